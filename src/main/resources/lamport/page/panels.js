// The cards beside a diagram. They are built from text nodes, so no text can become markup.
"use strict";
/* exported stepCard, channelsCard, processCard, comparisonCard */

/**
 * @param {string} name a tag, and optionally a class after a dot
 * @param {...(Node | string)} children
 */
function element(name, ...children) {
  const [tag, className] = name.split(".");
  const made = document.createElement(tag);
  if (className) {
    made.className = className;
  }
  made.append(...children);
  return made;
}

/**
 * @param {string} heading
 * @param {...(Node | string)} cells
 */
function row(heading, ...cells) {
  return element("tr", element("th", heading), ...cells.map((cell) => element("td", cell)));
}

/** @param {RunEvent} event */
function describe(event) {
  return event.text ? `${event.name}: ${event.text}` : event.name;
}

/**
 * @param {Run} run
 * @param {RunMessage} message
 */
function channelOf(run, message) {
  return `${run.processes[message.from].name} → ${run.processes[message.to].name}`;
}

/**
 * @param {Run} run
 * @param {number} step
 */
function stepCard(run, step) {
  const number = run.folded + step;
  const events = run.events
    .filter((event) => event.step === step)
    .map((event) => (event.name === `step ${number}` ? event.text : describe(event)));
  const losses = run.messages
    .filter((message) => message.fate === "lost" && message.leaves === step)
    .map((message) => `${message.label} is lost on ${channelOf(run, message)}`);
  const last = run.folded + run.lastStep;
  const title = number === 0 ? "At the start" : `After step ${number} of ${last}`;
  return [element("h4", title), ...[...events, ...losses].map((line) => element("p", line))];
}

/**
 * @param {Run} run
 * @param {number} step
 */
function channelsCard(run, step) {
  /** @type {Map<string, (Node | string)[]>} */
  const channels = new Map();
  const waiting = run.messages
    .filter((message) => message.enters <= step && step < message.leaves)
    .sort((a, b) => a.from - b.from || a.to - b.to);
  for (const message of waiting) {
    const label = message.label || `from ${run.events[message.send].name}`;
    const shown = message.enters === step ? element("mark", label) : label;
    const older = channels.get(channelOf(run, message));
    channels.set(channelOf(run, message), older ? [...older, ", ", shown] : [shown]);
  }
  const rows = [...channels].map(([name, labels]) => row(name, element("span", ...labels)));
  return rows.length === 0
    ? [element("h4", "Channels: all empty")]
    : [element("h4", "Channels, oldest first"), element("table", ...rows)];
}

/**
 * A process as it stands after a step, with what that step changed. Empty if nothing is known.
 *
 * @param {Run} run
 * @param {number} process
 * @param {number} step
 */
function processCard(run, process, step) {
  const { name, fields: initial } = run.processes[process];
  const past = run.events.filter((event) => event.process === process && event.step <= step);
  const earlier = past.filter((event) => event.step < step);
  const fields = past.findLast((event) => event.fields)?.fields ?? initial;
  const before = new Map(earlier.findLast((event) => event.fields)?.fields ?? initial);
  const phase = past.findLast((event) => event.phase)?.phase ?? "idle";
  const hasPhases = run.events.some((event) => event.phase && event.phase !== "idle");
  const printed = past
    .filter((event) => event.printed)
    .map(({ printed: text, step: at }) => element(at === step ? "mark" : "span", `${text}\n`));

  const card = element("div.card");
  if (hasPhases || fields.length > 0 || printed.length > 0) {
    const rows = fields.map(([field, value]) => row(field, changeOf(before.get(field), value)));
    card.append(element("h4", hasPhases ? `${name} is ${phase}` : name), element("table", ...rows));
    card.append(...(printed.length > 0 ? [element("pre", ...printed)] : []));
    card.classList.toggle("acting", past.length > earlier.length);
  }
  return card;
}

/**
 * @param {string | undefined} old
 * @param {string} value
 */
function changeOf(old, value) {
  return old === value
    ? value
    : element(
        "span",
        element("mark", value),
        " ",
        element("span.old", old === undefined ? "" : `was ${old}`),
      );
}

/**
 * @param {Run} run
 * @param {number[]} chosen none, one or two events
 * @param {number[]} chain
 */
function comparisonCard(run, chosen, chain) {
  if (chosen.length === 0) {
    const hint = "← and → step. Click an event for its past and future, then another to compare.";
    return [element("p.hint", hint)];
  }
  const stamps = chosen.map((id) => {
    const { stamp, vector } = run.events[id];
    return row(nameOf(run, id), stamp ?? "no tick", `(${vector.join(",")})`);
  });
  const hasCalls = run.messages.some((message) => message.fate === "call");
  const table = element(
    "table",
    row("", "Lamport", hasCalls ? "vector, with calls" : "vector"),
    ...stamps,
  );
  const [a, b] = chosen;
  if (chosen.length === 1) {
    const hint = element("p.hint", "Click another event to compare; Esc clears.");
    return [element("h4", describe(run.events[a])), element("p", coneOf(run, a)), table, hint];
  }
  const links = chain.map((id) => element("li", describe(run.events[id])));
  return [
    element("h4", relationOf(run, a, b)),
    table,
    element("p", chain.length > 0 ? "The chain:" : "No chain leads from either to the other."),
    element("ul", ...links),
  ];
}

/**
 * With its process, if another event has the same name.
 *
 * @param {Run} run
 * @param {number} id
 */
function nameOf(run, id) {
  const { name, process } = run.events[id];
  const isShared = run.events.filter((event) => event.name === name).length > 1;
  return isShared ? `${name} on ${run.processes[process].name}` : name;
}

/**
 * @param {Run} run
 * @param {number} id
 */
function coneOf(run, id) {
  const past = run.events.filter((_, other) => happenedBefore(run, other, id)).length;
  const future = run.events.filter((_, other) => happenedBefore(run, id, other)).length;
  const concurrent = run.events.length - 1 - past - future;
  return `${past} in its past (shaded), ${future} in its future (hatched), ${concurrent} concurrent.`;
}

/**
 * @param {Run} run
 * @param {number} a
 * @param {number} b
 */
function relationOf(run, a, b) {
  let relation = "is concurrent with";
  if (happenedBefore(run, a, b)) {
    relation = "happened before";
  } else if (happenedBefore(run, b, a)) {
    relation = "happened after";
  }
  return `${nameOf(run, a)} ${relation} ${nameOf(run, b)}`;
}

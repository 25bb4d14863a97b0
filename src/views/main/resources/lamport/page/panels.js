// The cards beside a diagram. They are built from text nodes, so no text can become markup.
"use strict";
/* exported stepCard, channelsCard, processCard, eventButton, onEventButton, scrollWithin */

/** A longer heading is put above its row, to leave room for the values. */
const LONGEST_HEADING_BESIDE = 16;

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
  const values = cells.map((cell) => element("td", cell));
  if (heading.length <= LONGEST_HEADING_BESIDE) {
    return element("tr", element("th", heading), ...values);
  }
  const above = element("th.above", heading);
  above.setAttribute("colspan", String(1 + cells.length));
  if (values.length === 1) {
    values[0].className = "below";
    values[0].setAttribute("colspan", "2");
  } else {
    values.unshift(element("th"));
  }
  return element("tbody", element("tr", above), element("tr", ...values));
}

/**
 * @param {number} id
 * @param {string} words
 */
function eventButton(id, words) {
  const button = element("button.link", words);
  button.dataset.target = String(id);
  return button;
}

/**
 * @param {HTMLElement} card
 * @param {(id: number) => void} action for a click on any event's button in it
 */
function onEventButton(card, action) {
  card.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.target) {
      action(Number(target.dataset.target));
    }
  });
}

/**
 * Scrolls a box, and never the page, so that a part of it comes first.
 *
 * @param {Element} box
 * @param {Element | null} part
 */
function scrollWithin(box, part) {
  if (part) {
    box.scrollTop += part.getBoundingClientRect().top - box.getBoundingClientRect().top;
  }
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
  const printed = run.events
    .filter((event) => event.step === step && event.printed)
    .map((event) => element("pre", event.printed));
  const lines = [...events, ...losses].map((line) => element("p", line));
  return [element("h4", title), ...lines, ...printed];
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

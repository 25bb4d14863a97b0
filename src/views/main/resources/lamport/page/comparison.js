// The card that describes the selected event, or compares the two selected events.
"use strict";
/* exported comparisonCard */

/**
 * Where an analyzed file and the rules differ on an event. Commentary.java writes it.
 *
 * @typedef {object} Correction
 * @property {string} stamp the right one
 * @property {string} claimedStamp empty if there is none
 * @property {string} claimedVector empty if there is none
 */

/**
 * @param {Run} run
 * @param {number[]} chosen none, one or two events
 * @param {number[]} chain
 * @param {Record<number, Correction>} corrections by event
 */
function comparisonCard(run, chosen, chain, corrections) {
  if (chosen.length === 0) {
    const hint = "← and → step. Click an event for its past and future, then another to compare.";
    return [element("p.hint", hint)];
  }
  const hasCalls = run.messages.some((message) => message.fate === "call");
  const table = element(
    "table.stamps",
    row("", "Lamport", hasCalls ? "vector, with calls" : "vector"),
    ...chosen.flatMap((id) => stampRows(run, id, corrections[id])),
  );
  const [a, b] = chosen;
  if (chosen.length === 1) {
    return [
      element("h4", describe(run.events[a])),
      element("p", coneOf(run, a)),
      table,
      ...predecessorList(run, a),
      element("p.hint", "Click another event to compare."),
    ];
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
 * @param {Run} run
 * @param {number} id
 * @param {Correction | undefined} correction
 */
function stampRows(run, id, correction) {
  const { stamp, vector } = run.events[id];
  const right = correction?.stamp ?? stamp ?? "none";
  const rows = [row(nameOf(run, id), right, breakable(`(${vector.join(",")})`))];
  if (correction?.claimedStamp || correction?.claimedVector) {
    rows.push(row("claimed", correction.claimedStamp, breakable(correction.claimedVector)));
    rows[1].className = "claimed";
  }
  return rows;
}

/**
 * A vector that may wrap after its commas.
 *
 * @param {string} vector
 */
function breakable(vector) {
  return element("span", ...vector.split(/(?<=,)/).flatMap((entry) => [entry, element("wbr")]));
}

/**
 * @param {Run} run
 * @param {number} id
 */
function predecessorList(run, id) {
  const latest = latestPredecessors(run, id);
  const items = latest.flatMap((earlier, process) => {
    if (earlier < 0) {
      return [];
    }
    const { name, text } = run.events[earlier];
    const owner = run.processes[process].name;
    const place =
      name.startsWith(`${owner}:`) || text.startsWith(`${owner} `) ? "" : ` on ${owner}`;
    return [element("li", eventButton(earlier, name), place, text && ` ${text}`)];
  });
  if (items.length === 0) {
    return [];
  }
  const without = run.processes.filter((_, process) => latest[process] < 0).map(({ name }) => name);
  if (without.length > 0) {
    items.push(element("li", `none on ${without.join(", ")}`));
  }
  return [
    element("p", "The latest before it on each process:"),
    element("ul.predecessors", ...items),
  ];
}

/**
 * Returns an event's name, with its process if another event has the same name.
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

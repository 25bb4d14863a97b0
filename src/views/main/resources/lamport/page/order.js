// Computes happened-before on a figure's data, which FigureJson.java writes.
"use strict";
/* exported happenedBefore, latestPredecessors, chainBetween */

/**
 * @typedef {[name: string, value: string][]} Fields
 *
 * @typedef {object} RunEvent
 * @property {number} process
 * @property {number} previous the event before it in its process, or -1
 * @property {number} step
 * @property {string} name
 * @property {string} text
 * @property {string} printed
 * @property {boolean} marked
 * @property {number[]} vector
 * @property {string} [stamp]
 * @property {string} [phase] absent if it stays as it was
 * @property {Fields} [fields] absent if they stay as they were
 *
 * @typedef {object} RunMessage
 * @property {number} id
 * @property {number} send
 * @property {number} receipt -1 if there is none
 * @property {number} from
 * @property {number} to
 * @property {string} label
 * @property {"delivered" | "undelivered" | "lost" | "dropped" | "duplicate" | "call"} fate
 * @property {number} enters the step after which it is in its channel
 * @property {number} leaves the step that takes it out
 *
 * @typedef {object} Run
 * @property {number} lastStep
 * @property {number} folded how many steps came before the first that is drawn
 * @property {{name: string, fields: Fields}[]} processes
 * @property {RunEvent[]} events each after all that happened before it
 * @property {RunMessage[]} messages in the order of sending
 * @property {number[]} compared the events to compare from the start
 * @property {number[]} chain the path between those
 */

/**
 * @param {Run} run
 * @param {number} a
 * @param {number} b
 */
function happenedBefore(run, a, b) {
  const { process, vector } = run.events[a];
  return a !== b && vector[process] <= run.events[b].vector[process];
}

/**
 * For each process, its last event that happened before the given one, or -1.
 *
 * @param {Run} run
 * @param {number} id
 */
function latestPredecessors(run, id) {
  const latest = run.processes.map(() => -1);
  run.events.forEach(({ process }, earlier) => {
    if (happenedBefore(run, earlier, id)) {
      latest[process] = earlier;
    }
  });
  return latest;
}

/**
 * A path from one event to another with the fewest messages; empty if there is none.
 *
 * @param {Run} run
 * @param {number} first
 * @param {number} last
 * @returns {number[]}
 */
function chainBetween(run, first, last) {
  if (!happenedBefore(run, first, last)) {
    return [];
  }
  /** @type {number[][]} */
  const sendsTo = run.events.map(() => []);
  for (const { send, receipt } of run.messages) {
    sendsTo[receipt]?.push(send);
  }
  const hops = run.events.map(() => Infinity);
  const cameFrom = run.events.map((event) => event.previous);
  hops[first] = 0;
  for (let event = first + 1; event <= last; event++) {
    hops[event] = hops[cameFrom[event]] ?? Infinity;
    for (const send of sendsTo[event]) {
      if (hops[send] < hops[event]) {
        hops[event] = hops[send] + 1;
        cameFrom[event] = send;
      }
    }
  }
  const path = [last];
  while (path[0] !== first) {
    path.unshift(cameFrom[path[0]]);
  }
  // Where the path stays on one process, keep only the first and the last event.
  const process = path.map((event) => run.events[event].process);
  return path.filter((_, i) => process[i - 1] !== process[i] || process[i + 1] !== process[i]);
}

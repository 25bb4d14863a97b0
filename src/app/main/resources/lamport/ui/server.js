// Asking the server. The types are the records of the same names in lamport.ui.
/* exported ask, inTurn, pollStatus, TOKEN */

/**
 * @typedef {{file: string, line: number, column: number, message: string, firstLine: number,
 *   lines: string[]}} FailurePlace
 * @typedef {{heading: string, places: FailurePlace[]}} Failure
 *
 * @typedef {{label: string, step: string}} Choice
 * @typedef {{label: string, receipt: string | null, faults: Choice[]}} InChannel
 * @typedef {{process: string, state: string, own: Choice[],
 *   channels: {from: string, messages: InChannel[]}[]}} Choices
 *
 * @typedef {{settings: Record<string, string>, defaults: Record<string, string>}} ScopeData
 * @typedef {{scope: ScopeData, steps: string[], loopStart: number, folded: number}} RunData
 * @typedef {{run: RunData, played: number, page: string, misfit: string, choices: Choices[],
 *   findings: {headline: string, isWitness: boolean}[], broken: string,
 *   settings: {name: string, help: string}[]}} PlayedRun
 * @typedef {{heading: string, lines: string[], run: RunData | null, broken: string}} SearchAhead
 * @typedef {{outcome: {page: string, runs: RunData[], grade: string}, notes: string[]}} Checked
 * @typedef {{scope: ScopeData | null, isWholePlan: boolean, keepsGoing: boolean}} CheckChoice
 * @typedef {{verdict: string, points: string, extent: string, endedEarly: boolean}} CheckSummary
 * @typedef {{revision: number, name: string, failure: Failure | null, summary: CheckSummary | null,
 *   choice: CheckChoice, task: string,
 *   advance: {stage: number, stages: number, title: string, amount: string} | null}} Status
 *
 * @typedef {{start: string, blank: string, figure1: string}} Sheets
 * @typedef {{page: string, order: {name: string, stamp: string, vector: number[]}[],
 *   warnings: string[], choices: Choices[], nextProcess: string}} Worked
 *
 * @typedef {{protocol?: Status, statesSearched?: number, sheets?: Sheets}} Poll
 */

/**
 * @template T
 * @typedef {{value?: T, failure?: Failure}} Answer both are absent if the files have changed
 */

const TOKEN = new URLSearchParams(location.search).get("token") ?? "";
const POLL_MILLIS = 200;
const SILENCE_MILLIS = 4000;
const NO_ANSWER = { heading: "The workbench does not answer.", places: [] };

/**
 * @param {string} name
 * @param {object} request
 * @returns {Promise<Answer<any> & {isGone?: boolean}>}
 */
async function ask(name, request) {
  try {
    const response = await fetch(name, {
      method: "POST",
      headers: { Authorization: `Bearer ${TOKEN}` },
      body: JSON.stringify(request),
    });
    if (!response.ok) {
      return { failure: { heading: await response.text(), places: [] }, isGone: true };
    }
    const answer = await response.json();
    return answer.stale ? {} : answer.failure ? { failure: answer.failure } : { value: answer };
  } catch {
    return { failure: NO_ANSWER, isGone: true };
  }
}

let lastJob = Promise.resolve();
let jobsWaiting = 0;

/**
 * Runs jobs one after the other, so that quick clicks and keys keep their order.
 *
 * @param {() => unknown} job
 */
function inTurn(job) {
  jobsWaiting++;
  document.body.ariaBusy = "true";
  lastJob = lastJob
    .then(job)
    .catch(reportError)
    .then(() => {
      document.body.ariaBusy = String(--jobsWaiting > 0);
    });
}

/**
 * Asks for the status until the server is gone. A browser slows the timers of a hidden tab, so it
 * asks at once when the tab is shown again.
 *
 * @param {(answer: Answer<Poll>) => void} onAnswer
 */
async function pollStatus(onAnswer) {
  let wake = () => {};
  document.addEventListener("visibilitychange", () => wake());
  for (;;) {
    // Report a server that has gone silent, as after Ctrl-Z, since it no longer watches the files.
    const silence = setTimeout(() => onAnswer({ failure: NO_ANSWER }), SILENCE_MILLIS);
    const answer = await ask("status", {});
    clearTimeout(silence);
    if (answer.isGone) {
      return;
    }
    onAnswer(answer);
    await new Promise((resolve) => {
      wake = () => resolve(undefined);
      setTimeout(resolve, POLL_MILLIS);
    });
  }
}

// The page of a protocol: the state of its files and its check, and which of two views is shown.
/* exported ProtocolPage */

/** @type {Status} */
const NOTHING_KNOWN = {
  revision: 0,
  name: "",
  failure: null,
  verdict: null,
  extent: "",
  advance: null,
};

class ProtocolPage {
  /** @param {Status} status */
  constructor(status) {
    this.status = status;
    /** @type {"run" | "check"} */
    this.view = sessionStorage.getItem("view") === "check" ? "check" : "run";
    /** The state that the view was last drawn from. It is redrawn when that changes. */
    this.basis = "";
    this.isStopped = false;
    this.editor = new RunEditor(this);
    this.choices = this.editor.choices;
    benchPart(".tabs").hidden = false;
    benchPart(".show-run").addEventListener("click", () => inTurn(() => this.switchTo("run")));
    for (const selector of [".show-check", ".check-verdict"]) {
      benchPart(selector).addEventListener("click", () => inTurn(() => this.switchTo("check")));
    }
  }

  /** @param {Answer<Poll>} answer */
  update({ value, failure }) {
    const status = value?.protocol ?? { ...NOTHING_KNOWN, failure: failure ?? null };
    const hasChanged = status.revision !== this.status.revision;
    this.status = status;
    if (hasChanged) {
      this.showWaiting("Reading the files…");
    }
    this.showBar();
    this.editor.showSearchProgress(value?.statesSearched ?? 0);
    if (this.basis !== this.presentBasis()) {
      this.basis = this.presentBasis();
      inTurn(() => this.show());
    }
  }

  /** Clears the page when the server has stopped, since the verdict may now be out of date. */
  stop() {
    this.status = NOTHING_KNOWN;
    this.isStopped = true;
    this.editor.clear();
    showInstead(element("p", "Start lamport ui again, and open the address that it prints."));
    benchPart(".tabs").hidden = benchPart(".dock").hidden = true;
  }

  /**
   * Sends a request, and drops the answer if the files have changed meanwhile.
   *
   * @param {string} name
   * @param {RunData | null} run
   * @returns {Promise<Answer<any>>}
   */
  async ask(name, run) {
    const { revision, name: protocol } = this.status;
    const answer = protocol ? await ask(name, { revision, run }) : {};
    return revision === this.status.revision ? answer : {};
  }

  presentBasis() {
    const { revision, name, failure, verdict } = this.status;
    const ofTheCheck = this.view === "check" || !name ? [failure, verdict] : [];
    return JSON.stringify([this.view, revision, name, ...ofTheCheck]);
  }

  showBar() {
    const { name, failure, verdict, extent, advance } = this.status;
    const [tone, word, words] = failure
      ? ["failed", "not checked", sentenceOf(failure.heading.split(/:?\n|:$/)[0])]
      : verdict
        ? [verdict, verdict.replace("-", " "), extent]
        : ["running", "checking", [advance?.title, advance?.amount].filter(Boolean).join(": ")];
    showStanding(tone, word, words);
    const progress = find(document, ".workbench-bar progress", HTMLProgressElement);
    progress.hidden = tone !== "running";
    progress.max = advance?.stages ?? 1;
    progress.value = advance ? advance.stage - 0.5 : 0;
    if (name) {
      setText(benchPart(".subject"), name);
    }
    document.title = `${benchPart(".subject").textContent}: ${word}`;
  }

  /** @param {"run" | "check"} view */
  switchTo(view) {
    this.view = view;
    this.basis = this.presentBasis();
    sessionStorage.setItem("view", view);
    return this.show();
  }

  async show() {
    if (this.isStopped) {
      return;
    }
    const { revision, name, failure, verdict } = this.status;
    document.body.dataset.view = this.view;
    benchPart(".dock").hidden = this.view !== "run" || (!name && failure !== null);
    benchPart(".show-run").ariaPressed = String(this.view === "run");
    benchPart(".show-check").ariaPressed = String(this.view === "check");
    if (name && this.view === "run") {
      await this.editor.show();
    } else if (failure) {
      this.editor.clear();
      const hint = revision > 0 ? "Save the file, and it is read again." : "";
      showInstead(failureView(failure), element("p.hint", hint));
    } else if (verdict) {
      await this.showCheck();
    } else {
      this.showWaiting(name ? "The check is under way…" : "Reading the files…");
    }
  }

  /** @param {string} words */
  showWaiting(words) {
    this.editor.clear();
    showInstead(element("p.hint", words));
  }

  async showCheck() {
    this.editor.clear();
    const { value, failure } = await this.ask("check", null);
    if (failure) {
      showInstead(failureView(failure));
    } else if (value) {
      /** @type {Checked} */
      const { outcome, notes } = value;
      showContent(outcome.page);
      const remarks = [outcome.grade, ...notes.map(sentenceOf)].filter(Boolean);
      benchPart("body > header").append(
        ...remarks.map((text) => element("pre.aside", text.trim())),
      );
      document
        .querySelectorAll("main .figure")
        .forEach((section, i) => this.addBranching(section, outcome.runs[i]));
      scrollTo(0, 0);
    }
  }

  /**
   * @param {Element} section
   * @param {RunData} run
   */
  addBranching(section, run) {
    const viewer = viewers.find((one) => one.section === section);
    const at = () => (viewer ? viewer.run.folded + viewer.step : run.steps.length);
    const tool = new Tool("branch", "", "B", async () => {
      this.editor.open(firstSteps(run, at()));
      await this.switchTo("run");
      this.choices.focus();
    });
    const relabel = () =>
      setText(tool.label, at() === 0 ? "Branch at the start" : `Branch after step ${at()}`);
    relabel();
    section.addEventListener("step", relabel);
    (section.querySelector(".options") ?? section).prepend(tool.button);
  }
}

/**
 * @param {string} tone
 * @param {string} word
 * @param {string} words
 */
function showStanding(tone, word, words) {
  benchPart(".check-verdict").dataset.tone = tone;
  setText(benchPart(".check-verdict"), word);
  setText(benchPart(".check-words"), words);
  benchPart(".check-words").title = words;
}

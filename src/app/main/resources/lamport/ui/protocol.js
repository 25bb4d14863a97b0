// The page of a protocol: the state of its files and its check, and which of two views is shown.
/* exported ProtocolPage */

/** It comes from the token, so a later workbench on the same port starts afresh. */
const VIEW_KEY = `${TOKEN.slice(0, 6)} view`;

/** @type {Status} */
const NOTHING_KNOWN = {
  revision: 0,
  name: "",
  failure: null,
  summary: null,
  choice: { scope: null, isWholePlan: true, keepsGoing: false },
  task: "",
  advance: null,
};

class ProtocolPage {
  /** @param {Status} status */
  constructor(status) {
    this.status = status;
    /** @type {"run" | "check"} */
    this.view = sessionStorage.getItem(VIEW_KEY) === "check" ? "check" : "run";
    /** The state that the view was last drawn from. It is redrawn when that changes. */
    this.basis = "";
    this.isStopped = false;
    /** The properties that the user's own run, or a search from it, has shown to be violated. */
    this.broken = "";
    this.bar = new CheckBar(this);
    this.editor = new RunEditor(this);
    this.choices = this.editor.choices;
    benchPart(".tabs").hidden = false;
    benchPart(".show-run").addEventListener("click", () => inTurn(() => this.switchTo("run")));
    for (const selector of [".show-check", ".check-verdict"]) {
      benchPart(selector).addEventListener("click", () => inTurn(() => this.switchTo("check")));
    }
    for (const type of ["pointerdown", "keydown"]) {
      const stay = () => sessionStorage.setItem(VIEW_KEY, this.view);
      benchPart(".dock").addEventListener(type, stay);
      benchPart(".check-tools").addEventListener(type, stay);
    }
  }

  /** @param {Answer<Poll>} answer */
  update({ value, failure }) {
    const status = value?.protocol ?? { ...NOTHING_KNOWN, failure: failure ?? null };
    const hasChanged = status.revision !== this.status.revision;
    if (hasChanged || JSON.stringify(status.choice) !== JSON.stringify(this.status.choice)) {
      this.broken = "";
    }
    this.status = status;
    if (hasChanged) {
      this.showWaiting("Reading the files…");
    }
    // A user who has not begun a run wants to see what is wrong.
    const isWrong = status.failure || status.summary?.verdict === "violated";
    const hasBegun = sessionStorage.getItem(VIEW_KEY) || this.editor.run()?.steps.length !== 0;
    if (value && isWrong && !hasBegun) {
      this.view = "check";
    }
    this.bar.show(status, this.broken);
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
    this.bar.hide();
  }

  /**
   * Sends a request, and drops the answer if the files have changed meanwhile.
   *
   * @param {string} name
   * @param {RunData | null} run
   * @param {CheckChoice} [choice]
   * @returns {Promise<Answer<any>>}
   */
  async ask(name, run, choice) {
    const { revision, name: protocol } = this.status;
    const answer = protocol ? await ask(name, { revision, run, choice }) : {};
    return revision === this.status.revision ? answer : {};
  }

  /**
   * Starts another check. Returns the failure if the choice is refused.
   *
   * @param {Partial<CheckChoice>} changes
   */
  async choose(changes) {
    const answer = await this.ask("choose", null, { ...this.status.choice, ...changes });
    if (answer.value) {
      if (changes.isWholePlan) {
        await this.editor.resetScope();
      }
      this.update(answer);
    }
    const unread = {
      heading: "The files are not read yet. Try again once they compile.",
      places: [],
    };
    return answer.value ? undefined : (answer.failure ?? unread);
  }

  /**
   * Has the browser download a run, and returns a notice of how that went.
   *
   * @param {RunData | null} run
   */
  async save(run) {
    const { value, failure } = await this.ask("save", run);
    if (!value) {
      return notice("bad", failure ? failureView(failure) : "The files have changed.");
    }
    download(value.name, value.text);
    const command = element("code", `lamport replay ${value.name}`);
    return notice("plain", "Your browser saves the run. Play it with ", command);
  }

  /**
   * A violation stays in the bar until the files or the check change, even if the run is undone.
   *
   * @param {string} names
   */
  showBroken(names) {
    this.broken = names || this.broken;
    if (!this.isStopped) {
      this.bar.show(this.status, this.broken);
    }
  }

  presentBasis() {
    const { revision, name, failure, summary, choice } = this.status;
    const ofTheCheck = this.view === "check" || !name ? [failure, summary] : [];
    return JSON.stringify([this.view, revision, name, choice, ...ofTheCheck]);
  }

  /** @param {"run" | "check"} view */
  switchTo(view) {
    this.view = view;
    this.basis = this.presentBasis();
    sessionStorage.setItem(VIEW_KEY, view);
    return this.show();
  }

  async show() {
    if (this.isStopped) {
      return;
    }
    const { revision, name, failure, summary } = this.status;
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
    } else if (summary) {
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
        .forEach((section, i) => this.addTools(section, outcome.runs[i]));
      scrollTo(0, 0);
    }
  }

  /**
   * @param {Element} section
   * @param {RunData} run
   */
  addTools(section, run) {
    const viewer = viewers.find((one) => one.section === section);
    const at = () => (viewer ? viewer.run.folded + viewer.step : run.steps.length);
    const tool = new Tool("branch", "", "B", async () => {
      this.editor.open(at() === run.steps.length ? run : firstSteps(run, at()));
      await this.switchTo("run");
      this.choices.focus();
    });
    const relabel = () =>
      setText(tool.label, at() === 0 ? "Branch at the start" : `Branch after step ${at()}`);
    relabel();
    section.addEventListener("step", relabel);
    const save = new Tool("save", "Save run", "", async () => {
      section.querySelector(":scope > .notice")?.remove();
      section.append(await this.save(run));
    });
    (section.querySelector(".options") ?? section).prepend(tool.button, save.button);
  }
}

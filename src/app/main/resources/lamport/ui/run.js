// The user's own run of a protocol: stepping, undoing, searching on, and saving.
/* exported RunEditor */

const NO_LOOP = -1;

/**
 * @typedef {object} OwnRun
 * @property {RunData | null} run null for the one that the command line gives
 * @property {boolean} isGiven whether it was loaded whole, so that undo removes one step at a time
 */

class RunEditor {
  /** @param {ProtocolPage} page */
  constructor(page) {
    this.page = page;
    /** @type {UndoHistory<OwnRun>} */
    this.history = new UndoHistory(/** @type {OwnRun} */ ({ run: null, isGiven: true }));
    /** @type {PlayedRun | undefined} */
    this.played = undefined;
    /** How many of the run's steps come before the one that the user takes next. */
    this.at = 0;
    /** Identifies the running search. Its result is dropped if this has changed by then. */
    this.searching = /** @type {object | undefined} */ (undefined);
    this.choices = new ChoicePanel(
      (step) => this.take(step),
      () => this.at === this.played?.played,
    );
    this.tools = {
      undo: new Tool("undo", "Undo", "U", () => this.undo()),
      redo: new Tool("redo", "Redo", "R", () => this.redo()),
      restart: new Tool("restart", "Start over", "", () => this.restart()),
      search: new Tool("search-ahead", "Search from here", "S", () => void this.search()),
      save: new Tool("save", "Save run", "", () => this.save()),
    };
    benchPart(".tools").append(...Object.values(this.tools).map((tool) => tool.button));
    document.addEventListener("step", () => this.played && inTurn(() => this.followViewer()));
  }

  /** Plays the run on the files as they are now. */
  async show() {
    this.searching = undefined;
    const { value, failure } = await this.page.ask("play", this.history.present.run);
    this.played = undefined;
    if (failure) {
      showInstead(failureView(failure));
      this.showDock([]);
    } else if (value) {
      /** @type {PlayedRun} */
      const played = value;
      showAgain(played.page);

      this.played = played;
      this.at = played.played;
      // The server has added the present defaults, which the run needs in order to follow an edit.
      this.history.replace({ ...this.history.present, run: played.run });
      this.showDock(played.choices);
      viewers[0]?.goTo(viewers[0].run.lastStep);
    }
  }

  /** Forgets what was played. The run itself is kept. */
  clear() {
    this.played = this.searching = undefined;
    this.showDock([]);
  }

  /** @param {RunData} run */
  open(run) {
    this.history.push({ run, isGiven: true });
  }

  /** @param {Choices[]} choices */
  showDock(choices) {
    const { history, played, tools } = this;
    this.choices.show(choices);
    this.showNotices();
    this.page.showBroken(played?.broken ?? "");
    tools.undo.enable(history.past.length > 0 || this.shortened() !== undefined);
    tools.redo.enable(history.future.length > 0);
    tools.restart.enable(Boolean(this.run()?.steps.length));
    tools.save.enable(Boolean(played?.played));
    tools.search.enable(played !== undefined);
  }

  /** @param {...Node} latest */
  showNotices(...latest) {
    const { played, at } = this;
    const lines = [];
    if (played) {
      for (const { headline, isWitness } of played.findings.slice(1)) {
        lines.push(notice(isWitness ? "good" : "bad", headline));
      }
      if (played.misfit) {
        lines.push(notice("odd", played.misfit));
      }
      if (at < played.played) {
        const place = at === 0 ? "at the start" : `after step ${at}`;
        lines.push(notice("plain", `You are ${place}. A step from here replaces the later ones.`));
      } else if (this.choices.steps.length === 0) {
        lines.push(notice("plain", "No step is possible."));
      } else if (at === 0 && latest.length === 0) {
        lines.push(notice("plain", "Click a step or a message to take it, or press its number."));
      }
    }
    benchPart(".notices").replaceChildren(...latest, ...lines);
    setText(this.tools.search.label, this.searching ? "Stop the search" : "Search from here");
  }

  /** Updates the choices to those after the step that the diagram now shows. */
  async followViewer() {
    const [viewer] = viewers;
    if (this.played && viewer && viewer.run.folded + viewer.step !== this.at) {
      this.at = viewer.run.folded + viewer.step;
      this.searching = undefined;
      const { value, failure } = await this.page.ask(
        "choices",
        firstSteps(this.played.run, this.at),
      );
      this.showDock(value ?? []);
      this.showFailure(failure);
    }
  }

  /** @param {Failure | undefined} failure */
  showFailure(failure) {
    if (failure) {
      this.showNotices(notice("bad", failureView(failure)));
    }
  }

  run() {
    return this.played?.run ?? this.history.present.run;
  }

  /** @param {RunData} run */
  change(run) {
    this.history.push({ run, isGiven: false });
    return this.show();
  }

  /** @param {string} step */
  take(step) {
    const here = this.played && firstSteps(this.played.run, this.at);
    return here && this.change({ ...here, steps: [...here.steps, step] });
  }

  /**
   * Returns a loaded run without its last step, for undo. Runs built by clicking use the history.
   */
  shortened() {
    const run = this.run();
    const length = this.played?.played ?? run?.steps.length ?? 0;
    return run && this.history.present.isGiven && length > 0
      ? { run: firstSteps(run, length - 1), isGiven: true }
      : undefined;
  }

  undo() {
    this.history.undo(this.shortened());
    return this.show();
  }

  redo() {
    this.history.redo();
    return this.show();
  }

  restart() {
    const run = this.run();
    return run && this.change(firstSteps(run, 0));
  }

  /** Gives the run the scope that a new tab's run has. */
  async resetScope() {
    const [run, { value }] = [this.run(), await this.page.ask("play", null)];
    if (run && value) {
      this.history.replace({ ...this.history.present, run: { ...run, scope: value.run.scope } });
    }
  }

  /**
   * Starts or stops a search. Other requests need not wait, since the server then ends the search.
   */
  async search() {
    if (this.searching) {
      await this.page.ask("stop", null);
    } else if (this.played) {
      const own = (this.searching = {});
      this.showNotices(notice("plain", element("span.search-count", "Searching…")));
      const { value, failure } = await this.page.ask(
        "search",
        firstSteps(this.played.run, this.at),
      );
      if (this.searching === own) {
        this.searching = undefined;
        this.showNotices(...(value ? [this.searchResult(value)] : []));
        this.showFailure(failure);
        this.page.showBroken(value?.broken ?? "");
      }
    }
  }

  /** @param {number} states */
  showSearchProgress(states) {
    const count = document.querySelector(".search-count");
    if (count && states > 0) {
      setText(count, `Searching: ${states.toLocaleString("en")} states`);
    }
  }

  /** @param {SearchAhead} found */
  searchResult({ heading, lines, run }) {
    const result = notice("plain", element("strong", heading));
    result.classList.add("search-result");
    if (run) {
      const go = () => result.isConnected && this.change(run);
      result.append(new Tool("go", "Go there", "G", go).button);
    }
    result.append(...lines.map((line) => element("span", line)));
    return result;
  }

  async save() {
    this.showNotices(await this.page.save(this.run()));
  }
}

/**
 * Returns a prefix of a run, without any loop.
 *
 * @param {RunData} run
 * @param {number} count
 * @returns {RunData}
 */
function firstSteps(run, count) {
  return { ...run, steps: run.steps.slice(0, count), loopStart: NO_LOOP };
}

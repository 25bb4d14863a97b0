// An execution that is built by hand. It is the text of a typed file, and a click adds a line.
/* exported SheetPage */

const TYPING_PAUSE_MILLIS = 250;

class SheetPage {
  /** @param {Sheets} sheets */
  constructor(sheets) {
    this.history = new UndoHistory(sheets.start);
    /** Whether the present text was typed, and not made by a click. */
    this.isTyped = false;
    /** @type {Worked | undefined} */
    this.worked = undefined;
    this.text = find(document, "#typed-text", HTMLTextAreaElement);
    this.choices = new ChoicePanel((line) => this.change(withLine(this.history.present, line)));
    this.tools = {
      undo: new Tool("undo", "Undo", "U", () => this.travel(() => this.history.undo())),
      redo: new Tool("redo", "Redo", "R", () => this.travel(() => this.history.redo())),
      add: new Tool("add-process", "Add a process", "", () => this.addProcess()),
      figure1: new Tool("figure1", "Start from Figure 1", "", () => this.startFrom(sheets.figure1)),
      restart: new Tool("restart", "Start over", "", () => this.startFrom(sheets.blank)),
      save: new Tool("save", "Save as a file", "", () => this.save()),
    };
    benchPart(".tools").append(...Object.values(this.tools).map(({ button }) => button));
    benchPart(".worksheet").hidden = benchPart(".dock").hidden = false;
    document.body.dataset.view = "sheet";
    document.title = "An execution";
    setText(benchPart(".subject"), "An execution");
    setText(benchPart(".check-words"), "Add events below. Click two of them to compare them.");
    this.listen();
    inTurn(() => this.travel(() => {}));
  }

  listen() {
    let pause = 0;
    const takeText = () => {
      clearTimeout(pause);
      const typed = this.text.value;
      inTurn(() => {
        if (typed !== this.history.present) {
          this.noteTyped(typed);
        }
        return this.show();
      });
    };
    this.text.addEventListener("input", () => {
      clearTimeout(pause);
      pause = setTimeout(takeText, TYPING_PAUSE_MILLIS);
    });
    this.text.addEventListener(
      "change",
      () => this.text.value !== this.history.present && takeText(),
    );
    document.addEventListener("choice", () => this.markChosen());
  }

  /**
   * One undo takes back a whole typed line, so a text that was only half typed is not kept.
   *
   * @param {string} typed
   */
  noteTyped(typed) {
    const [before, after] = [this.history.present, typed].map((one) => one.trim().split("\n"));
    if (this.isTyped && (!this.worked || before.length === after.length)) {
      this.history.replace(typed);
    } else {
      this.history.push(typed);
    }
    this.isTyped = true;
  }

  /**
   * Applies a change that was saved in an editor as one more edit, which can be undone. The file's
   * last known text is stored with the tab's, since it may change while the tab shows another page.
   *
   * @param {Answer<Poll>} answer
   */
  update({ value }) {
    const start = value?.sheets?.start;
    const key = `${this.history.key} file`;
    const known = sessionStorage.getItem(key);
    if (start && start !== known) {
      sessionStorage.setItem(key, start);
      inTurn(() => known !== null && this.change(start));
    }
  }

  /** Disables editing by clicks when the server has stopped. The text can still be saved. */
  stop() {
    this.choices.show([]);
    Object.values(this.tools).forEach((tool) => tool.enable(tool === this.tools.save));
  }

  /** @param {string} text */
  change(text) {
    return this.travel(() => this.history.push(text));
  }

  /** @param {string} text */
  startFrom(text) {
    viewers[0]?.compare([]);
    return this.change(text);
  }

  /**
   * Changes the history, and shows the text that is then current.
   *
   * @param {() => void} move makes the change
   */
  travel(move) {
    move();
    this.isTyped = false;
    this.text.value = this.history.present;
    this.text.scrollTop = this.text.scrollHeight;
    return this.show();
  }

  addProcess() {
    if (this.worked?.nextProcess) {
      const names = [...this.worked.choices.map((one) => one.process), this.worked.nextProcess];
      const line = `processes ${names.join(" ")}`;
      const listed = this.history.present.replace(/^processes\b[\w ,:]*$/im, () => line);
      return this.change(listed === this.history.present ? withLine(listed, line) : listed);
    }
  }

  save() {
    download("execution.txt", `${this.text.value.trimEnd()}\n`);
    const command = element("code", "lamport analyze execution.txt");
    benchPart(".notices").replaceChildren(
      notice("plain", "Your browser saves the file. Read it with ", command),
    );
  }

  async show() {
    /** @type {Answer<Worked>} */
    const { value: worked, failure } = await ask("sheet", { text: this.history.present });
    this.worked = worked;
    if (worked) {
      this.showDiagram(worked.page);
    } else if (failure) {
      showInstead(failureView(failure));
    }
    this.showOrder();
    this.choices.show(worked?.choices ?? []);
    benchPart(".notices").replaceChildren(
      ...(worked?.warnings ?? []).map((warning) => notice("odd", warning)),
    );
    this.tools.undo.enable(this.history.past.length > 0);
    this.tools.redo.enable(this.history.future.length > 0);
    this.tools.add.enable(Boolean(worked?.nextProcess));
    this.tools.save.enable(worked?.order.length !== 0);
  }

  /**
   * Shows the diagram at its newest event, and keeps the same events selected.
   *
   * @param {string} page
   */
  showDiagram(page) {
    const before = viewers[0]?.run.events.map((event) => event.name) ?? [];
    const chosen = viewers[0]?.chosen.map((id) => before[id]) ?? [];
    showAgain(page);
    const [viewer] = viewers;
    const { events, lastStep } = viewer.run;
    const kept = chosen.map((name) => events.findIndex((event) => event.name === name));
    viewer.compare(kept.filter((id) => id >= 0));
    viewer.goTo(events.findLast((event) => !before.includes(event.name))?.step ?? lastStep, false);
  }

  showOrder() {
    const processes = this.worked?.choices.map((one) => one.process) ?? [];
    setText(benchPart(".vector-heading"), `Vector (${processes.join(",")})`);
    const rows = (this.worked?.order ?? []).map(({ name, stamp, vector }) => {
      const button = element("button", name);
      const cells = [button, stamp, `(${vector.join(",")})`].map((cell) => element("td", cell));
      const line = element("tr", ...cells);
      line.dataset.name = name;
      line.addEventListener("click", () =>
        viewers[0].choose(viewers[0].run.events.findIndex((event) => event.name === name)),
      );
      return line;
    });
    benchPart(".total-order tbody").replaceChildren(...rows);
    this.markChosen();
    const newest = viewers[0]?.run.events.find((event) => event.step === viewers[0].step);
    const shown = rows.find((line) => line.dataset.name === newest?.name);
    const list = benchPart(".total-order");
    list.scrollTop = (shown?.offsetTop ?? 0) - list.clientHeight / 2;
  }

  markChosen() {
    const chosen = viewers[0]?.chosen.map((id) => viewers[0].run.events[id].name) ?? [];
    for (const button of benchPart(".total-order").querySelectorAll("button")) {
      button.ariaPressed = String(chosen.includes(button.textContent));
    }
  }
}

/**
 * @param {string} text
 * @param {string} line
 */
function withLine(text, line) {
  return `${text.trimEnd()}\n${line}\n`;
}

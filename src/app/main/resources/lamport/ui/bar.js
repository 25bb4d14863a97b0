// The bar on top of a protocol's page: the verdict, what it is about, and the means to change that.
/* exported CheckBar, showStanding */

/** @typedef {[tone: string, source: string, word: string, words: string]} Standing */

class CheckBar {
  /** @param {ProtocolPage} page */
  constructor(page) {
    this.scope = new ScopeForm(page);
    this.wholePlan = new Tool("whole-plan", "", "", () => {
      this.scope.close();
      return page.choose({ scope: null, isWholePlan: true });
    });
    this.keepGoing = new Tool("keep-going", "Keep going", "", () =>
      page.choose({ keepsGoing: !page.status.choice.keepsGoing }),
    );
    this.keepGoing.button.title = "After a violation, go on with the other properties.";
    const tools = [this.keepGoing, this.wholePlan, this.scope.tool];
    benchPart(".check-tools").append(...tools.map((tool) => tool.button));
  }

  /**
   * @param {Status} status
   * @param {string} broken what the user's own run has shown to be violated
   */
  show(status, broken) {
    const { name, summary, advance, choice, task } = status;
    const [tone, source, word, words] = standingOf(status, broken);
    showStanding(tone, source, word, words);
    const progress = find(document, ".workbench-bar progress", HTMLProgressElement);
    progress.hidden = tone !== "running";
    progress.max = advance?.stages ?? 1;
    progress.value = advance ? advance.stage - 0.5 : 0;
    if (name) {
      setText(benchPart(".subject"), name);
    }
    document.title = `${benchPart(".subject").textContent}: ${word}`;

    this.scope.tool.enable(Boolean(name));
    setText(this.wholePlan.label, task ? "Back to the exercise" : "Default plan");
    this.wholePlan.button.hidden = choice.isWholePlan;
    this.keepGoing.button.hidden = !choice.keepsGoing && !summary?.endedEarly;
    this.keepGoing.button.ariaPressed = String(choice.keepsGoing);

    const [title, ...lines] = task.split("\n");
    benchPart(".task").hidden = !task;
    setText(benchPart(".task summary"), title);
    setText(benchPart(".task p"), lines.join("\n").replace(/(?<=\S)\n(?=\p{L})/gu, " "));
  }

  hide() {
    benchPart(".check-tools").hidden = this.scope.form.hidden = true;
  }
}

/**
 * A run that breaks a property outranks a check that has not found it, such as one of other scopes.
 *
 * @param {Status} status
 * @param {string} broken
 * @returns {Standing}
 */
function standingOf({ failure, summary, advance, task }, broken) {
  if (failure) {
    return ["failed", "", "not checked", sentenceOf(failure.heading.split(/:?\n|:$/)[0])];
  } else if (broken && summary?.verdict !== "violated") {
    const check = summary ? "the check did not try such a run" : "the check is under way";
    return ["violated", "your run: ", "violated", `${broken} · ${check}`];
  } else if (!summary) {
    return [
      "running",
      "",
      "checking",
      [advance?.title, advance?.amount].filter(Boolean).join(": "),
    ];
  }
  const { verdict, points, extent } = summary;
  const source = task ? "not graded: " : "check: ";
  return [verdict, points ? "" : source, points || verdict.replace("-", " "), extent];
}

/**
 * @param {string} tone
 * @param {string} source whose verdict it is
 * @param {string} word
 * @param {string} words
 */
function showStanding(tone, source, word, words) {
  Object.assign(benchPart(".check-verdict").dataset, { tone, source });
  setText(benchPart(".check-verdict"), word);
  setText(benchPart(".check-words"), words);
  benchPart(".check-words").title = words;
}

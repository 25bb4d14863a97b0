// The steps that can come next: a column for each process, with the channels that lead to it.
/* exported ChoicePanel */

const MOST_KEYS = 9;

class ChoicePanel {
  /**
   * @param {(step: string) => unknown} take
   * @param {() => boolean} isAtEnd whether the choices are those after the diagram's last step
   */
  constructor(take, isAtEnd = () => true) {
    this.holder = benchPart(".choices");
    this.take = take;
    /** @type {string[]} */
    this.steps = [];
    /** @type {Choices[]} */
    this.all = [];
    benchPart("body > main").addEventListener(
      "click",
      (click) => isAtEnd() && this.clickDiagram(click),
      { capture: true },
    );
  }

  /**
   * A click on a message that is still on its way delivers it.
   *
   * @param {MouseEvent} click
   */
  clickDiagram(click) {
    const part = click.target instanceof Element && click.target.closest("[data-message]");
    if (!(part instanceof SVGElement) || viewers.length === 0) {
      return;
    }
    const { messages, lastStep, processes } = viewers[0].run;
    const waiting = messages.filter((message) => message.leaves > lastStep);
    const clicked = waiting.find(({ id }) => String(id) === part.dataset.message);
    if (clicked) {
      const channel = waiting.filter(({ from, to }) => from === clicked.from && to === clicked.to);
      const offered = this.all[clicked.to]?.channels.find(
        ({ from }) => from === processes[clicked.from].name,
      );
      const receipt = offered?.messages[channel.indexOf(clicked)]?.receipt;
      if (receipt) {
        click.stopPropagation();
        this.click(click, receipt);
      }
    }
  }

  /**
   * Ignores the second half of a double click, since another step may be under the pointer by then.
   *
   * @param {MouseEvent} click
   * @param {string} step
   */
  click(click, step) {
    if (click.detail <= 1) {
      inTurn(() => this.takeIfOffered(step));
    }
  }

  focus() {
    const first = this.holder.querySelector("button:enabled");
    if (first instanceof HTMLElement) {
      first.focus();
    }
  }

  /** @param {Choices[]} all */
  show(all) {
    this.all = all;
    const focused = [...this.holder.children].findIndex((column) =>
      column.contains(document.activeElement),
    );
    this.steps = [];
    const columns = all.map((choices) => this.column(choices));
    this.holder.replaceChildren(...columns);
    const next = columns[focused]?.querySelector("button:enabled");
    if (next instanceof HTMLElement) {
      next.focus();
    } else if (focused >= 0) {
      columns[focused]?.focus();
      this.focus();
    }
  }

  /**
   * Takes the step whose button shows this number.
   *
   * @param {number} number
   */
  takeNumber(number) {
    inTurn(() => this.takeIfOffered(this.steps[number - 1]));
  }

  /**
   * Takes a step if it is still offered. An earlier click in the queue may have disabled it.
   *
   * @param {string} step
   */
  takeIfOffered(step) {
    return this.steps.includes(step) && this.take(step);
  }

  /** @param {Choices} choices */
  column({ process, state, own, channels }) {
    const heading = element("h3", process, " ", element("span.phase", state));
    const column = element(
      "div.choices-of",
      element("div.choice-row", heading, ...own.map(({ label, step }) => this.button(label, step))),
      ...channels.map(({ from, messages }) =>
        element(
          "div.choice-row",
          element("span.channel-name", `from ${from}`),
          ...messages.map((message) => this.message(message)),
        ),
      ),
    );
    column.role = "group";
    column.ariaLabel = process;
    column.tabIndex = -1;
    column.dataset.state = state;
    return column;
  }

  /** @param {InChannel} message */
  message({ label, receipt, faults }) {
    return element(
      "span.in-channel",
      this.button(label || "message", receipt),
      ...faults.map((fault) => this.button(fault.label, fault.step)),
    );
  }

  /**
   * @param {string} label
   * @param {string | null} step null if it cannot be taken now
   */
  button(label, step) {
    const button = document.createElement("button");
    button.append(element("span", label));
    button.disabled = step === null;
    button.title = `${label}: ${step ?? "it cannot be received now"}`;
    if (step !== null) {
      const number = this.steps.push(step);
      button.dataset.take = step;
      button.addEventListener("click", (click) => this.click(click, step));
      if (number <= MOST_KEYS) {
        button.append(element("kbd", String(number)));
      }
    }
    return button;
  }
}

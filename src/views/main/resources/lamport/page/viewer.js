// The viewer of a figure, which tracks the current step and the selected events.
"use strict";

const MOST_OFFENDER_BUTTONS = 10;
const MOST_STEPS_TO_ENLARGE = 11;
// The fractions of the pane's height and width that stay visible around the current step.
const MARGIN_DOWN = 0.3;
const MARGIN_ACROSS = 0.12;

class Viewer {
  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    /** @type {Run} */
    this.run = JSON.parse(find(section, ".data", HTMLScriptElement).text);
    /** @type {Record<number, Correction>} */
    this.corrections = JSON.parse(section.dataset.corrections ?? "{}");
    this.pane = find(section, ".pane", HTMLElement);
    this.slider = find(section, ".slider", HTMLInputElement);
    this.ticks = find(section, ".show-ticks", HTMLInputElement);
    this.straighten = find(section, ".straighten", HTMLInputElement);
    this.drawings = [...this.pane.querySelectorAll("svg")]
      .filter((svg) => svg.matches(".body"))
      .map((svg) => new Drawing(this.run, svg));
    this.step = this.run.lastStep;
    this.chosen = this.run.compared;
    this.chain = this.run.chain;
    this.slider.max = String(this.run.lastStep);
    section.classList.toggle("short", this.run.lastStep <= MOST_STEPS_TO_ENLARGE);
    this.listen();
    this.addOffenders();
    this.showChoice();
    this.applySwitches();
    this.goTo(this.firstStepShown(), false);
  }

  /**
   * Returns the step to show first. For a protocol's run that is the last one. For a plain
   * execution it is that of the compared pair, the first marked event, or the start.
   */
  firstStepShown() {
    const { events, lastStep, compared } = this.run;
    if (events.some((event) => event.phase)) {
      return lastStep;
    }
    return (events[Math.max(...compared)] ?? events.find((event) => event.marked))?.step ?? 0;
  }

  listen() {
    /** @type {Record<string, () => number>} */
    const targets = {
      ".first": () => 0,
      ".back": () => this.step - 1,
      ".next": () => this.step + 1,
      ".last": () => this.run.lastStep,
    };
    for (const [selector, target] of Object.entries(targets)) {
      this.button(selector).addEventListener("click", () => this.goTo(target()));
    }
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber));
    this.ticks.addEventListener("change", () => {
      this.straighten.checked &&= this.ticks.checked;
      this.applySwitches();
    });
    this.straighten.addEventListener("change", () => {
      this.ticks.checked ||= this.straighten.checked;
      this.applySwitches();
    });
    this.pane.addEventListener("click", (click) => this.clickDiagram(click));
    onEventButton(find(this.section, ".comparison", HTMLElement), (event) => {
      this.compare([event]);
      this.goTo(this.run.events[event].step, false);
      this.pane.focus({ preventScroll: true });
    });
    new EventSearch(this);
    const matrices = this.section.querySelector(".matrices");
    if (matrices instanceof HTMLElement) {
      new MatrixCursor(this, matrices);
    }
  }

  addOffenders() {
    const marked = this.run.events.filter((event) => event.marked).map((event) => event.step);
    const losses = this.run.messages.filter((one) => one.fate === "lost").map((one) => one.leaves);
    const steps = [...new Set([...marked, ...losses])].sort((a, b) => a - b);
    const buttons = steps.slice(0, MOST_OFFENDER_BUTTONS).map((step) => {
      const button = element("button", String(this.run.folded + step));
      button.addEventListener("click", () => this.goTo(step, false));
      return button;
    });
    this.fill(".offenders", buttons.length > 0 ? ["Marked steps", ...buttons] : []);
  }

  /** @param {MouseEvent} click */
  clickDiagram(click) {
    const part =
      click.target instanceof Element && click.target.closest(".event, .row, [data-message]");
    const { event, step, message } =
      part instanceof SVGElement ? part.dataset : /** @type {DOMStringMap} */ ({});
    const clicked = this.run.messages.find(({ id }) => String(id) === message);
    if (event) {
      this.choose(Number(event));
    } else if (step) {
      this.goTo(Number(step));
    } else if (clicked) {
      this.showStep(clicked.leaves <= this.run.lastStep ? clicked.leaves : clicked.enters, false);
    } else {
      this.compare([]);
    }
  }

  /**
   * @param {string} key
   * @param {boolean} inPane whether the diagram has the focus, and so the keys that would scroll
   * @returns {boolean} whether the key did something
   */
  press(key, inPane) {
    /** @type {Record<string, (() => void) | false>} */
    const actions = {
      ArrowLeft: () => this.goTo(this.step - 1),
      ArrowRight: () => this.goTo(this.step + 1),
      ArrowUp: inPane && (() => this.goTo(this.step - 1)),
      ArrowDown: inPane && (() => this.goTo(this.step + 1)),
      Home: () => this.goTo(0),
      End: () => this.goTo(this.run.lastStep),
      Escape: () => this.compare([]),
      Enter: () => this.choose(this.run.events.findIndex((event) => event.step === this.step)),
    };
    const action = actions[key];
    if (action) {
      action();
    }
    return Boolean(action);
  }

  /**
   * Selects an event. If one other is selected, the two are compared. Selecting the same event
   * again clears the selection.
   *
   * @param {number} event
   */
  choose(event) {
    if (event < 0) {
      return;
    }
    if (this.chosen.length !== 1) {
      this.compare([event]);
    } else {
      this.compare(this.chosen[0] === event ? [] : [this.chosen[0], event]);
    }
    this.showStep(this.run.events[event].step, false);
  }

  /**
   * @param {number[]} events the events to select; an empty list restores the figure's initial pair
   */
  compare(events) {
    if (events.length === 0) {
      [this.chosen, this.chain] = [this.run.compared, this.run.chain];
    } else {
      this.chosen = events;
      this.chain = chainBetween(this.run, Math.min(...events), Math.max(...events));
    }
    this.showChoice();
  }

  showChoice() {
    const { run, chosen, chain } = this;
    this.drawings.forEach((drawing) => drawing.showChoice(chosen, chain));
    const card = comparisonCard(run, chosen, chain, this.corrections);
    this.fill(".comparison", chosen === run.compared ? card : [...card, this.resetButton()]);
    const headline = find(this.section, ".cause", HTMLElement);
    const { pairPrefix } = headline.dataset;
    if (pairPrefix !== undefined) {
      const [a, b] = chosen;
      const words =
        chosen.length === 2
          ? relationOf(run, a, b)
          : `Choose an event to compare with ${nameOf(run, a)}`;
      headline.textContent = `${pairPrefix}${words}.`;
    }
    this.announce("choice");
  }

  resetButton() {
    const names = this.run.compared.map((id) => nameOf(this.run, id));
    const words = names.length > 0 ? `Back to ${names.join(" and ")}` : "Clear";
    const button = element("button.reset", `${words} (Esc)`);
    button.addEventListener("click", () => this.compare([]));
    return button;
  }

  /** @param {number} step */
  goTo(step, fadesLater = true) {
    this.showStep(Math.max(0, Math.min(this.run.lastStep, step)), fadesLater);
    this.reveal();
  }

  /**
   * @param {number} step
   * @param {boolean} fadesLater
   */
  showStep(step, fadesLater) {
    this.step = step;
    this.slider.valueAsNumber = step;
    this.drawings.forEach((drawing) => drawing.showStep(step, fadesLater));
    this.fill(".now", stepCard(this.run, step));
    this.fill(".channels", channelsCard(this.run, step));
    this.fill(
      ".processes",
      this.run.processes.map((_, process) => processCard(this.run, process, step)),
    );
    this.button(".first").disabled = this.button(".back").disabled = step === 0;
    this.button(".last").disabled = this.button(".next").disabled = step === this.run.lastStep;
    this.announce("step");
    // Scroll last, since a listener may have resized the cards.
    const cards = find(this.section, ".processes", HTMLElement);
    for (const printed of cards.querySelectorAll("pre")) {
      scrollWithin(printed, printed.lastElementChild);
    }
    scrollWithin(cards, cards.querySelector(".acting"));
  }

  /**
   * Tells the rest of the page of a change. The event's detail is this viewer.
   *
   * @param {"step" | "choice"} change
   */
  announce(change) {
    this.section.dispatchEvent(new CustomEvent(change, { bubbles: true, detail: this }));
  }

  applySwitches() {
    this.section.classList.toggle("ticked", this.ticks.checked);
    this.section.classList.toggle("straight", this.straighten.checked);
    this.reveal();
  }

  /** Scrolls the diagram, and never the page, to the current step. */
  reveal() {
    const { svg } =
      this.drawings.find((drawing) => drawing.svg.clientHeight > 0) ?? this.drawings[0];
    const current = svg.querySelector(".event.current .ring") ?? svg.querySelector(".row.current");
    if (!current) {
      this.pane.scrollTop = this.step === 0 ? 0 : this.pane.scrollTop;
      return;
    }
    const [box, frame] = [current.getBoundingClientRect(), this.pane.getBoundingClientRect()];
    /** @type {(before: number, after: number, margin: number) => number} */
    const overhang = (before, after, margin) =>
      Math.min(0, before - margin) || Math.max(0, after + margin);
    this.pane.scrollBy(
      overhang(box.left - frame.left, box.right - frame.right, MARGIN_ACROSS * frame.width),
      overhang(box.top - frame.top, box.bottom - frame.bottom, MARGIN_DOWN * frame.height),
    );
  }

  /** @param {string} selector */
  button(selector) {
    return find(this.section, selector, HTMLButtonElement);
  }

  /**
   * @param {string} selector
   * @param {(Node | string)[]} content
   */
  fill(selector, content) {
    find(this.section, selector, HTMLElement).replaceChildren(...content);
  }
}

/** @type {Viewer[]} */
let viewers = [];

/** Gives each figure of the document a viewer. Call it again after figures were replaced. */
function attachViewers() {
  viewers = [...document.querySelectorAll("section")]
    .filter((section) => section.querySelector(".data"))
    .map((section) => viewers.find((one) => one.section === section) ?? new Viewer(section));
}

attachViewers();

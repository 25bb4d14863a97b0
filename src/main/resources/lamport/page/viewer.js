// Stepping and choosing: the state of each figure, and the controls that change it.
"use strict";

const MOST_OFFENDER_BUTTONS = 10;
const MOST_STEPS_TO_ENLARGE = 11;
/** The share of the pane that stays in view beyond the current step. */
const SCROLL_MARGIN = 0.3;

class Viewer {
  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    /** @type {Run} */
    this.run = JSON.parse(find(section, ".data", HTMLScriptElement).text);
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

  /** Where the cause is complete; else the start of a plain execution, or the end of a run. */
  firstStepShown() {
    const { events, lastStep, compared } = this.run;
    if (events.some((event) => event.phase)) {
      return lastStep;
    }
    return (events[Math.max(...compared)] ?? events.findLast((event) => event.marked))?.step ?? 0;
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
    for (const cells of this.section.querySelectorAll("rect")) {
      if (cells.dataset.order) {
        cells.addEventListener("click", (click) => this.clickMatrix(click, cells));
      }
    }
  }

  addOffenders() {
    const steps = new Set(this.run.events.filter((e) => e.marked).map((event) => event.step));
    const buttons = [...steps].slice(0, MOST_OFFENDER_BUTTONS).map((step) => {
      const button = element("button", String(this.run.folded + step));
      button.addEventListener("click", () => this.goTo(step, false));
      return button;
    });
    this.fill(".offenders", buttons.length > 0 ? ["Marked steps", ...buttons] : []);
  }

  /** @param {MouseEvent} click */
  clickDiagram(click) {
    const part = click.target instanceof Element && click.target.closest(".event, .row");
    const { event, step } =
      part instanceof SVGElement ? part.dataset : /** @type {DOMStringMap} */ ({});
    if (event) {
      this.choose(Number(event));
    } else if (step) {
      this.goTo(Number(step));
    } else {
      this.compare([]);
    }
  }

  /**
   * @param {MouseEvent} click
   * @param {SVGElement} cells
   */
  clickMatrix(click, cells) {
    const order = (cells.dataset.order ?? "").split(" ").map(Number);
    const box = cells.getBoundingClientRect();
    const shares = [(click.clientY - box.top) / box.height, (click.clientX - box.left) / box.width];
    const pair = shares.map((share) => order[Math.floor(share * order.length)]);
    if (pair.every((event) => event !== undefined)) {
      this.compare([...new Set(pair)]);
      this.goTo(this.run.events[pair[1]].step, false);
      this.section.scrollIntoView();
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
   * A first event, a second, or a new first. The same one again lets go.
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

  /** @param {number[]} events */
  compare(events) {
    this.chosen = events;
    this.chain =
      events.length === 2 ? chainBetween(this.run, Math.min(...events), Math.max(...events)) : [];
    this.showChoice();
  }

  showChoice() {
    this.drawings.forEach((drawing) => drawing.showChoice(this.chosen, this.chain));
    this.fill(".comparison", comparisonCard(this.run, this.chosen, this.chain));
    this.announce("choice");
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
    const cards = find(this.section, ".processes", HTMLElement);
    const acting = cards.querySelector(".acting");
    cards.scrollTop = acting instanceof HTMLElement ? acting.offsetTop : cards.scrollTop;
    this.button(".first").disabled = this.button(".back").disabled = step === 0;
    this.button(".last").disabled = this.button(".next").disabled = step === this.run.lastStep;
    this.announce("step");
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
    /** @type {(before: number, after: number, length: number) => number} */
    const overhang = (before, after, length) =>
      Math.min(0, before - SCROLL_MARGIN * length) || Math.max(0, after + SCROLL_MARGIN * length);
    this.pane.scrollBy(
      overhang(box.left - frame.left, box.right - frame.right, frame.width),
      overhang(box.top - frame.top, box.bottom - frame.bottom, frame.height),
    );
  }

  /** How much of the window the figure takes. */
  heightInView() {
    const { top, bottom } = find(this.section, ".view", HTMLElement).getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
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

// Keys go to the figure that has the focus, or else to the one that is most in view.
document.addEventListener("keydown", (press) => {
  const focus = document.activeElement;
  const inView = viewers
    .filter((viewer) => viewer.heightInView() > 0)
    .sort((a, b) => b.heightInView() - a.heightInView());
  const viewer = inView.find(({ section }) => section.contains(focus)) ?? inView[0];
  const isTaken =
    press.altKey ||
    press.ctrlKey ||
    press.metaKey ||
    (press.key === "Enter" && focus?.matches("a, button"));
  if (!isTaken && viewer?.press(press.key, focus === viewer.pane)) {
    press.preventDefault();
  }
});

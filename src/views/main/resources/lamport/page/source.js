// The protocol's source beside the diagram, from the data that SourceData.java writes.
"use strict";

/**
 * @typedef {"ran" | "entry" | "send" | "throw" | "culprit" | "goal"} MarkKind
 * @typedef {[step: number, file: number, line: number, kind: MarkKind, words: string]} SourceMark
 *
 * @typedef {object} RunSource
 * @property {{name: string, lines: string[]}[]} files those of which the run has run a line
 * @property {number} named the file of the class that is being checked, or -1
 * @property {SourceMark[]} marks by step; within one, first the plain ones in the order of running
 */

/** How many lines stay in view above the first that is marked. */
const LINES_OF_CONTEXT = 3;

/** The file whose tab the reader chose. It stays open from step to step, and from run to run. */
let chosenFile = "";

class SourcePane {
  /**
   * @param {HTMLElement} holder
   * @param {RunSource} source
   */
  constructor(holder, source) {
    this.source = source;
    /** @type {SourceMark[]} */
    this.marks = [];
    this.file = 0;
    this.step = 0;
    this.stepName = "";
    this.tabs = source.files.map(({ name }, file) => {
      const tab = element("button", name);
      tab.title = "Keep this file open. Click again to follow the run.";
      tab.addEventListener("click", () => {
        chosenFile = chosenFile === name ? "" : name;
        this.showFile(chosenFile ? file : this.fileToShow());
      });
      return tab;
    });
    this.listing = element("ol.listing");
    this.listing.tabIndex = 0;
    this.status = element("p.status");
    holder.replaceChildren(element("div.files", ...this.tabs), this.listing, this.status);
    holder.hidden = false;
  }

  /**
   * Marks the lines that a step ran.
   *
   * @param {number} step
   * @param {string} name what the page calls the step
   */
  showStep(step, name) {
    this.step = step;
    this.stepName = name;
    this.marks = this.source.marks.filter(([at]) => at === step);
    this.tabs.forEach((tab, file) => tab.classList.toggle("ran", this.isMarked(file)));
    this.showFile(this.fileToShow());
  }

  /** @param {number} file */
  isMarked(file) {
    return this.marks.some(([, at]) => at === file);
  }

  /** The reader's choice, the line at fault, the class that was named, or the latest line. */
  fileToShow() {
    const { files, named, marks } = this.source;
    return (
      [
        files.findIndex(({ name }) => name === chosenFile),
        this.marks.find(([, , , kind]) => /throw|culprit|goal/.test(kind))?.[1] ?? -1,
        this.isMarked(named) ? named : -1,
        marks.findLast(([at]) => at <= this.step)?.[1] ?? -1,
      ].find((file) => file >= 0) ?? 0
    );
  }

  /** @param {number} file */
  showFile(file) {
    const { name, lines } = this.source.files[file];
    if (file !== this.file || this.listing.childElementCount === 0) {
      this.listing.replaceChildren(...lines.map((line) => element("li", element("code", line))));
      this.listing.setAttribute("aria-label", name);
    }
    this.file = file;
    this.tabs.forEach((tab, at) => tab.setAttribute("aria-pressed", String(at === file)));
    this.listing.querySelectorAll(".deed").forEach((deed) => deed.remove());
    this.listing.querySelectorAll("li[class]").forEach((line) => line.removeAttribute("class"));
    /** @type {HTMLElement[]} */
    const marked = [];
    for (const [, , number, kind, words] of this.marks.filter(([, at]) => at === file)) {
      // A source on the source path may be older than its classes, and shorter.
      const line = this.listing.children[number - 1];
      if (line instanceof HTMLElement) {
        line.classList.add(kind, ...(/culprit|goal/.test(kind) ? [] : ["ran"]));
        line.append(...(words ? [element("span.deed", words)] : []));
        marked.push(line);
      }
    }
    const ran = this.listing.querySelectorAll(".ran").length;
    this.status.textContent =
      ran === 0
        ? `${this.stepName} ran no line of ${name}.`
        : `${this.stepName} ran the shaded ${ran === 1 ? "line" : "lines"}.`;
    // With nothing to mark, scroll to the line that ran most recently.
    const latest = this.source.marks.findLast(([at, own]) => at <= this.step && own === file);
    const line = latest && marked.length === 0 && this.listing.children[latest[2] - 1];
    this.reveal(line instanceof HTMLElement ? [line] : marked);
  }

  /**
   * Scrolls the listing, and never the page, to the last of some lines and as many others as fit.
   *
   * @param {HTMLElement[]} lines
   */
  reveal(lines) {
    const last = lines.at(-1);
    if (!last) {
      return;
    }
    const { listing } = this;
    const context = LINES_OF_CONTEXT * parseFloat(getComputedStyle(listing).lineHeight);
    const margin = Math.min(context, listing.clientHeight / 5);
    const bottom = last.offsetTop + last.offsetHeight + margin;
    const tops = lines.map((line) => line.offsetTop - margin);
    const top = Math.min(
      last.offsetTop - margin,
      ...tops.filter((one) => bottom - one <= listing.clientHeight),
    );
    const end = Math.max(...lines.map((line) => line.offsetTop + line.offsetHeight));
    if (
      top < listing.scrollTop ||
      Math.max(bottom, end) > listing.scrollTop + listing.clientHeight
    ) {
      listing.scrollTop = top;
    }
  }
}

/** @type {WeakMap<Viewer, SourcePane>} */
const sourcePanes = new WeakMap();

document.addEventListener("step", (event) => {
  /** @type {Viewer} */
  const viewer = /** @type {CustomEvent} */ (event).detail;
  const { source, folded } = /** @type {Run & {source?: RunSource}} */ (viewer.run);
  if (source && source.files.length > 0) {
    const pane =
      sourcePanes.get(viewer) ??
      new SourcePane(find(viewer.section, ".source", HTMLElement), source);
    sourcePanes.set(viewer, pane);
    const number = folded + viewer.step;
    pane.showStep(viewer.step, number === 0 ? "The start" : `Step ${number}`);
  }
});

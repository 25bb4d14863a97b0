// The protocol's source beside the diagram, from the data that SourceData.java writes.
"use strict";

/**
 * @typedef {"ran" | "entry" | "send" | "throw"} MarkKind
 * @typedef {[step: number, file: number, line: number, kind: MarkKind, words: string]} SourceMark
 *
 * @typedef {object} RunSource
 * @property {{name: string, lines: string[]}[]} files those of which the run has run a line
 * @property {SourceMark[]} marks by step; within one, first the plain ones in the order of running
 */

/** How many lines stay in view above the first that is marked. */
const LINES_OF_CONTEXT = 3;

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
    this.tabs = source.files.map(({ name }, file) => {
      const tab = element("button", name);
      tab.addEventListener("click", () => this.showFile(file));
      return tab;
    });
    this.listing = element("ol.listing");
    this.listing.tabIndex = 0;
    this.status = element("p.status");
    holder.replaceChildren(element("div.files", ...this.tabs), this.listing, this.status);
    holder.hidden = false;
  }

  /**
   * Marks the lines that a step ran, and opens the file of its last mark.
   *
   * @param {number} step
   * @param {string} name what the page calls the step
   */
  showStep(step, name) {
    this.marks = this.source.marks.filter(([at]) => at === step);
    const lines = new Set(this.marks.map(([, file, line]) => `${file}:${line}`)).size;
    this.status.textContent =
      lines === 0
        ? `${name} has no line to mark.`
        : `${name} ran the shaded ${lines === 1 ? "line" : "lines"}.`;
    this.tabs.forEach((tab, file) =>
      tab.classList.toggle(
        "ran",
        this.marks.some(([, at]) => at === file),
      ),
    );
    const latest = this.source.marks.findLast(([at]) => at <= step);
    this.showFile(latest?.[1] ?? this.file);
    // If the step ran no line, scroll to the line that ran most recently.
    const line = latest && lines === 0 && this.listing.children[latest[2] - 1];
    this.reveal(line instanceof HTMLElement ? [line] : []);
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
        line.classList.add("ran", kind);
        line.append(...(words ? [element("span.deed", words)] : []));
        marked.push(line);
      }
    }
    this.reveal(marked);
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

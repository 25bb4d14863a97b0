// A cursor on the cells of the matrices that Matrices.java has drawn, for the mouse and the keys.
"use strict";
/* exported MatrixCursor */

/** @type {Record<string, [down: number, right: number]>} */
const CURSOR_MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

class MatrixCursor {
  /**
   * @param {Viewer} viewer
   * @param {HTMLElement} matrices
   */
  constructor(viewer, matrices) {
    this.viewer = viewer;
    this.matrices = matrices;
    /** The events of the rows, and of the columns. */
    this.order = (matrices.dataset.order ?? "").split(" ").map(Number);
    this.row = 0;
    this.column = 0;
    for (const cells of matrices.querySelectorAll("rect")) {
      if (cells.matches(".cells")) {
        cells.addEventListener("focus", () => this.moveTo(this.row, this.column));
        cells.addEventListener("keydown", (press) => this.press(press));
        cells.addEventListener("mousemove", (move) => this.follow(move, cells));
        cells.addEventListener("click", (click) => {
          this.follow(click, cells);
          this.compare();
        });
      }
    }
  }

  /** @param {KeyboardEvent} press */
  press(press) {
    const move = CURSOR_MOVES[press.key];
    if (isShortcut(press)) {
      return;
    } else if (move) {
      this.moveTo(this.row + move[0], this.column + move[1]);
      press.preventDefault();
    } else if (press.key === "Enter" || press.key === " ") {
      this.compare();
      press.preventDefault();
    }
  }

  /**
   * @param {MouseEvent} mouse
   * @param {Element} cells
   */
  follow(mouse, cells) {
    const box = cells.getBoundingClientRect();
    this.moveTo(
      Math.floor(((mouse.clientY - box.top) / box.height) * this.order.length),
      Math.floor(((mouse.clientX - box.left) / box.width) * this.order.length),
    );
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  moveTo(row, column) {
    [this.row, this.column] = [row, column].map((at) =>
      Math.max(0, Math.min(this.order.length - 1, at)),
    );
    for (const cursor of this.matrices.querySelectorAll(".cursor")) {
      cursor.setAttribute("d", `M${this.column} ${this.row}h1v1h-1z`);
    }
    const { run } = this.viewer;
    const [a, b] = [this.order[this.row], this.order[this.column]];
    for (const reading of this.matrices.querySelectorAll(".reading")) {
      reading.textContent = a === b ? `${nameOf(run, a)} and itself` : relationOf(run, a, b);
    }
  }

  compare() {
    const { viewer } = this;
    const [a, b] = [this.order[this.row], this.order[this.column]];
    viewer.compare([...new Set([a, b])]);
    viewer.goTo(viewer.run.events[b].step, false);
    viewer.section.scrollIntoView();
    viewer.pane.focus({ preventScroll: true });
  }
}

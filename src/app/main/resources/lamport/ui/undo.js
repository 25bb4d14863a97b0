// A tab's own run or execution, with the earlier ones to go back to.
/* exported UndoHistory */

/** A browser gives a tab a few megabytes. */
const MOST_CHARACTERS_KEPT = 1_000_000;

/** @template T */
class UndoHistory {
  /** @param {T} first unless the tab had one before it was reloaded */
  constructor(first) {
    // Another workbench on the same port has another token.
    this.key = TOKEN.slice(0, 6);
    const kept = sessionStorage.getItem(this.key);
    /** @type {T} */
    this.present = kept === null ? first : JSON.parse(kept);
    /** @type {T[]} */
    this.past = [];
    /** @type {T[]} */
    this.future = [];
  }

  /** @param {T} next */
  push(next) {
    this.past.push(this.present);
    this.future = [];
    this.replace(next);
  }

  /** @param {T | undefined} earlier by default, the one before */
  undo(earlier = this.past.pop()) {
    if (earlier !== undefined) {
      this.future.push(this.present);
      this.replace(earlier);
    }
  }

  redo() {
    const later = this.future.pop();
    if (later !== undefined) {
      this.past.push(this.present);
      this.replace(later);
    }
  }

  /** @param {T} other */
  replace(other) {
    this.present = other;
    const text = JSON.stringify(other);
    if (text.length <= MOST_CHARACTERS_KEPT) {
      sessionStorage.setItem(this.key, text);
    } else {
      sessionStorage.removeItem(this.key);
    }
  }
}

// The undo history of a tab's run or execution. The current entry survives a reload.
/* exported UndoHistory */

/** Longer entries are not stored, because sessionStorage holds only a few megabytes. */
const MOST_CHARACTERS_KEPT = 1_000_000;

/** @template T */
class UndoHistory {
  /** @param {T} first the initial entry, unless one was stored before a reload */
  constructor(first) {
    // The key comes from the token, so a later workbench on the same port starts afresh.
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

// Sends each key to the figure that the reader is looking at.
"use strict";

// The fraction of a figure that must be visible for it to receive keys, and to keep receiving them.
const SHARE_TO_TAKE_KEYS = 0.2;
const SHARE_TO_KEEP_KEYS = 0.6;
const TEXT_FIELDS =
  "textarea, select, [contenteditable], input:not([type=range], [type=checkbox], [type=button])";

/**
 * The element that was last clicked or focused. The focus itself is unreliable, because a step
 * button loses it when it is disabled at the end of a run.
 *
 * @type {EventTarget | null}
 */
let lastUsed = null;

/** @param {KeyboardEvent} press */
function isShortcut(press) {
  return press.altKey || press.ctrlKey || press.metaKey;
}

/** @param {Viewer} viewer */
function shareInView(viewer) {
  const stage = find(viewer.section, ".stage", HTMLElement).getBoundingClientRect();
  const inView = Math.min(stage.bottom, innerHeight) - Math.max(stage.top, 0);
  return inView / Math.min(stage.height, innerHeight);
}

/** The figure that was last used, while most of it is in view; else the one that is most in view. */
function viewerForKeys() {
  const inView = viewers
    .filter((viewer) => shareInView(viewer) >= SHARE_TO_TAKE_KEYS)
    .sort((a, b) => shareInView(b) - shareInView(a));
  const used = inView.find(({ section }) => lastUsed instanceof Node && section.contains(lastUsed));
  return used && shareInView(used) >= SHARE_TO_KEEP_KEYS ? used : inView.at(0);
}

document.addEventListener("pointerdown", ({ target }) => (lastUsed = target));
document.addEventListener("focusin", ({ target }) => (lastUsed = target));
addEventListener("hashchange", () => (lastUsed = document.querySelector(":target")));

document.addEventListener("keydown", (press) => {
  const focus = document.activeElement;
  const isTaken =
    press.defaultPrevented ||
    isShortcut(press) ||
    focus?.matches(TEXT_FIELDS) ||
    (press.key === "Enter" && focus?.matches("a, button, summary"));
  const viewer = isTaken ? undefined : viewerForKeys();
  if (viewer?.press(press.key, focus === viewer.pane)) {
    press.preventDefault();
  }
});

// Creates the page that matches the server's status, and handles the keyboard shortcuts.

/** @type {ProtocolPage | SheetPage | undefined} */
let openPage;

/**
 * Finds the button for a shortcut key, first in the active figure and then in the dock.
 *
 * @param {string} key
 */
function toolFor(key) {
  return [viewerForKeys()?.section, document.querySelector(".dock:not([hidden])")]
    .flatMap((part) => [...(part?.querySelectorAll("button") ?? [])])
    .find((button) => button.ariaKeyShortcuts === key);
}

/** @param {KeyboardEvent} press */
function pressWorkbenchKey(press) {
  const key = press.key.toUpperCase();
  const isCommand = press.ctrlKey || press.metaKey;
  const undoKey = { Z: press.shiftKey ? "R" : "U", Y: "R" }[key];
  const tool = press.altKey ? undefined : toolFor(isCommand ? (undoKey ?? "") : key);
  if (tool) {
    press.preventDefault();

    tool.click();
  } else if (/^[1-9]$/.test(key) && !isCommand && !press.altKey) {
    openPage?.choices.takeNumber(Number(key));
  }
}

document.body.id = "workbench";
document.addEventListener("keydown", (press) => {
  if (!press.defaultPrevented && !document.activeElement?.matches(TEXT_FIELDS)) {
    pressWorkbenchKey(press);
  }
});

pollStatus((answer) => {
  const { protocol, sheets } = answer.value ?? {};
  openPage ??= protocol ? new ProtocolPage(protocol) : sheets && new SheetPage(sheets);
  if (openPage) {
    openPage.update(answer);
  } else if (answer.failure) {
    showInstead(failureView(answer.failure));
  }
}).then(() => {
  openPage?.stop();
  showStanding("stopped", "", "stopped", "The workbench no longer runs.");
  benchPart(".workbench-bar progress").hidden = true;
  document.title = "Lamport Check: stopped";
});

// Makes the page that the server's status calls for, and hands it the keys.

/** @type {ProtocolPage | SheetPage | undefined} */
let openPage;

/**
 * Of the buttons that have a key, the one nearest to the top of what is in view.
 *
 * @param {string} key
 */
function toolFor(key) {
  return [...document.querySelectorAll("button")].find(
    (button) => button.ariaKeyShortcuts === key && button.getBoundingClientRect().top > 0,
  );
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
  const { target } = press;
  if (!(target instanceof Element && target.matches("input[type=search], input[type=text]"))) {
    pressWorkbenchKey(press);
  }
});
// What is typed in a field steps neither the diagram nor the run.
for (const selector of [".scope-form", "#typed-text"]) {
  benchPart(selector).addEventListener("keydown", (press) => press.stopPropagation());
}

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
  showStanding("unknown", "stopped", "The workbench no longer runs.");
  benchPart(".workbench-bar progress").hidden = true;
  document.title = "Lamport Check: stopped";
});

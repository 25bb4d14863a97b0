// Helpers and controls that the protocol page and the execution page share.
/* exported benchPart, showContent, showAgain, showInstead, notice, setText, download, sentenceOf, Tool */

/** @param {string} selector */
function benchPart(selector) {
  return find(document, selector, HTMLElement);
}

/**
 * Sets an element's text only if it differs, so that a selection survives and a screen reader does
 * not repeat it.
 *
 * @param {Element} holder
 * @param {string} text
 */
function setText(holder, text) {
  if (holder.textContent !== text) {
    holder.textContent = text;
  }
}

/**
 * Capitalizes the first word of a message.
 *
 * @param {string} message worded as on the command line
 */
function sentenceOf(message) {
  return message.replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1));
}

/**
 * Shows a report's header and sections. The server has already escaped the protocol's text.
 *
 * @param {string} html
 */
function showContent(html) {
  const report = new DOMParser().parseFromString(html, "text/html");
  for (const selector of ["body > header", "body > main"]) {
    benchPart(selector).replaceChildren(...find(report, selector, HTMLElement).childNodes);
  }
  attachViewers();
}

/**
 * Like showContent, but keeps the checkboxes and the scroll position.
 *
 * @param {string} html
 */
function showAgain(html) {
  const main = benchPart("body > main");
  const boxes = () => [...main.querySelectorAll("input")].filter((box) => box.type === "checkbox");
  const switched = new Map(
    boxes()
      .filter((box) => box.checked !== box.defaultChecked)
      .map((box) => [box.className, box.checked]),
  );
  const { scrollTop } = main;
  showContent(html);
  for (const box of boxes()) {
    if (switched.get(box.className) === !box.checked) {
      box.click();
    }
  }
  main.scrollTop = scrollTop;
}

/** @param {...Node} content what stands in the place of a report */
function showInstead(...content) {
  benchPart("body > header").replaceChildren();
  benchPart("body > main").replaceChildren(element("div.instead", ...content));
  attachViewers();
}

/**
 * A line above the choices.
 *
 * @param {"plain" | "good" | "odd" | "bad"} tone
 * @param {...(Node | string)} content
 */
function notice(tone, ...content) {
  const line = element("div.notice", ...content);
  line.classList.add(tone);
  return line;
}

/**
 * Has the browser download a text as a file.
 *
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** A toolbar button with an optional keyboard shortcut. */
class Tool {
  /**
   * @param {string} name its CSS class
   * @param {string} label
   * @param {string} key empty for none
   * @param {() => unknown} action is queued on a click, and runs if the button is still enabled
   */
  constructor(name, label, key, action) {
    this.label = element("span", label);
    this.button = document.createElement("button");
    this.button.type = "button";
    this.button.className = name;
    this.button.append(this.label);
    this.button.addEventListener("click", () => inTurn(() => this.isOn() && action()));
    if (key) {
      const shown = element("kbd", key);
      shown.ariaHidden = "true";
      this.button.ariaKeyShortcuts = key;
      this.button.append(shown);
    }
  }

  isOn() {
    return this.button.ariaDisabled !== "true";
  }

  /**
   * Uses aria-disabled, because a button that is really disabled loses the focus.
   *
   * @param {boolean} isOn
   */
  enable(isOn) {
    this.button.ariaDisabled = String(!isOn);
  }
}

// The parts of the window, and the controls that a protocol and an execution both have.
/* exported benchPart, showContent, showAgain, showInstead, notice, setText, download, sentenceOf, Tool */

/** @param {string} selector */
function benchPart(selector) {
  return find(document, selector, HTMLElement);
}

/**
 * Leaves text alone that is the same, so that it can be selected and is not read out again.
 *
 * @param {Element} holder
 * @param {string} text
 */
function setText(holder, text) {
  if (holder.textContent !== text) {
    holder.textContent = text;
  }
}

/** @param {string} message as the command line words it */
function sentenceOf(message) {
  return message.replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1));
}

/**
 * Shows a report's header and sections. The server has made a protocol's words text in them.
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
 * The same for a run that has changed: the reader's switches and place on the page are kept.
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
 * The browser saves it, and never over another file unasked.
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

/** A button that a letter presses too. */
class Tool {
  /**
   * @param {string} name its class
   * @param {string} label
   * @param {string} key empty for none
   * @param {() => unknown} action done in its turn, if the button is then enabled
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
   * Unlike a disabled button it keeps the focus.
   *
   * @param {boolean} isOn
   */
  enable(isOn) {
    this.button.ariaDisabled = String(!isOn);
  }
}

// An error in the user's code, shown among the lines that it is about.
/* exported failureView */

/** @param {Failure} failure */
function failureView({ heading, places }) {
  const [first, ...rest] = heading.split("\n");
  const view = element("div.failure", element("h2", sentenceOf(first).replace(/:$/, "")));
  view.role = "alert";
  if (rest.length > 0) {
    view.append(element("pre", rest.join("\n")));
  }
  view.append(...places.map(failurePlace));
  return view;
}

/** @param {FailurePlace} place */
function failurePlace({ file, line, column, message, firstLine, lines }) {
  const reason = element("pre.failure-reason", message);
  const listing = lines.flatMap((text, i) => {
    const number = element("span.failure-number", String(firstLine + i));
    return firstLine + i === line
      ? [element("div.failure-line", number, withMarkAt(column, text)), reason]
      : [element("div", number, element("code", text))];
  });
  return element(
    "div.failure-place",
    element("h3", `${file}, line ${line}`),
    element("div.failure-listing", ...(lines.length > 0 ? listing : [reason])),
  );
}

/**
 * Marks the word that starts in a column, or else the one character.
 *
 * @param {number} column
 * @param {string} text
 */
function withMarkAt(column, text) {
  if (column < 0) {
    return element("code", text);
  }
  const word = /^[\p{L}\p{N}_$]+|^./u.exec(text.slice(column))?.[0] ?? " ";
  return element(
    "code",
    text.slice(0, column),
    element("mark", word),
    text.slice(column + word.length),
  );
}

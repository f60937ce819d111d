// What an element says of its widget.

/**
 * @param {Node} node
 * @returns {string}
 */
function wordsIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? "";
  return /** @type {Element} */ (node).matches?.("[data-fallback]") ? "" : Array.from(node.childNodes, wordsIn).join("");
}

/**
 * Its attributes, the items of its list as `captions`, one a line, and a question's own words as `text`.
 * Only their text is read.
 * @param {Element} widget
 * @returns {Record<string, string>}
 */
export function attributesOf(widget) {
  const captions = Array.from(widget.querySelectorAll("ol > li"), (item) => item.textContent.replace(/\s+/g, " ")).join("\n");
  const text = widget.localName === "nim-question" ? wordsIn(widget).replace(/\s+/g, " ") : "";
  return { captions, text, ...Object.fromEntries(Array.from(widget.attributes, ({ name, value }) => [name, value])) };
}

// Style sheets to adopt, each parsed once for a document.

/**
 * A sheet can be used only in the document that made it.
 * @type {WeakMap<Document, Record<string, CSSStyleSheet>>}
 */
const sheets = new WeakMap();

/**
 * @param {Document} owner
 * @param {string} css
 */
export function styleSheet(owner, css) {
  const known = sheets.get(owner) ?? {};
  sheets.set(owner, known);
  if (!known[css]) {
    known[css] = new (/** @type {typeof globalThis} */ (owner.defaultView)).CSSStyleSheet();
    known[css].replaceSync(css);
  }
  return known[css];
}

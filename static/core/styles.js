// Gives the later parts' styles to the site's document, and to each widget's shadow root.
import parts from "generated:parts";
import { styleSheet } from "../sheets.js";

/** @typedef {{ site: string, widgets?: string }} Styles */

/** @type {Record<string, Styles | undefined>} */
const loaded = {};
/** @type {Map<Element, keyof Styles>} Where Yew draws. Widgets reuse their roots, so these are few. */
const roots = new Map();

/**
 * @param {Element} root
 * @param {keyof Styles} user
 */
export function keepStyled(root, user) {
  roots.set(root, user);
  const holder = root.getRootNode();
  if (!("adoptedStyleSheets" in holder) || !root.ownerDocument.defaultView) return;
  // In the order of the parts, whichever came first.
  const ours = Object.keys(parts).flatMap((name) => loaded[name]?.[user] ?? []).map((css) => styleSheet(root.ownerDocument, css));
  const held = /** @type {CSSStyleSheet[]} */ (holder.adoptedStyleSheets);
  if (ours.some((sheet) => !held.includes(sheet))) holder.adoptedStyleSheets = [...held.filter((sheet) => !ours.includes(sheet)), ...ours];
}

/**
 * @param {string} part
 * @param {Styles} styles
 */
export function addStyles(part, styles) {
  loaded[part] = styles;
  for (const [root, user] of roots) keepStyled(root, user);
}

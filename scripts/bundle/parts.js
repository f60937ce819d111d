// The English and the styles of the later parts, and the module that tells the core where each part is.
import { englishOf } from "./locale.js";
import { compileStyles } from "./styles.js";

/** @typedef {Record<string, { wasm: string, js?: string }>} Parts Each part's files, by its name. */

/**
 * Each part draws pieces of those before it, so a part's words and styles go with the code that they all load.
 * @type {Record<string, { site: string, widgets?: string } | undefined>}
 */
const STYLES = {
  "course-figures-tools": { site: "for-site-figures.css", widgets: "for-figures.css" },
  "course-tools": { site: "for-course.css", widgets: "for-lesson-widgets.css" },
  tools: { site: "for-tools.css" },
};

/**
 * A part's English and styles, if it has any. They are a module for the same reason as a catalogue.
 * @param {string} name
 */
export function partModule(name) {
  if (!STYLES[name]) return undefined;
  const styles = Object.entries(STYLES[name]).map(([user, file]) => [user, compileStyles(`static/css/${file}`)]);
  return `export default ${JSON.stringify({ english: englishOf(name), styles: Object.fromEntries(styles) })};\n`;
}

/**
 * The source of `generated:parts`.
 * @param {Parts} parts
 * @param {boolean} isOneFile Then each is at a data: address in the page.
 */
export function partsModule(parts, isOneFile) {
  // In the order in which their styles apply.
  const entries = [...new Set([...Object.keys(STYLES), ...Object.keys(parts)])].map((name) => {
    const files = parts[name];
    if (!files) throw new Error(`No wasm is named ${name}, so its English and styles would never load.`);
    const address = (/** @type {"wasm" | "js"} */ kind) => (isOneFile ? `document.getElementById("part-${name}").dataset.${kind}` : `"./${files[kind]}"`);
    const extras = files.js && `{ load: () => import(${address("js")}), file: ${isOneFile ? undefined : `"${files.js}"`} }`;
    return `"${name}": { wasm: () => ${address("wasm")}, extras: ${extras} }`;
  });
  return `export default { ${entries.join(", ")} };`;
}

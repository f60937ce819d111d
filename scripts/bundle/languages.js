// The modules that tell the core and the start-up script where each translation is.
import { Sentences, joinCatalogue, readLanguages } from "./locale.js";

/** @typedef {Record<string, string>} Files Each translation's file name, by its code. */

const NOTICES = { loading: "site-loading", needsWasm: "site-needs-wasm", needsNewerBrowser: "site-needs-newer-browser", loadFailed: "site-load-failed" };

/** Every language but English, which is part of the core. */
export const translations = () => readLanguages().map(({ code }) => code).filter((code) => code !== "en");

/**
 * A catalogue is a module, since that is what a script on another site and every bundler can load.
 * @param {string} code
 */
export const catalogueModule = (code) => `export default ${JSON.stringify(joinCatalogue(`locales/${code}`))};\n`;

/**
 * The source of `generated:translations`. Without files, it finds their data: addresses in the one-file page.
 * @param {Files} [files]
 */
export function translationsModule(files) {
  const address = (/** @type {string} */ code) => (files ? `"./${files[code]}"` : `document.getElementById("catalogue-${code}").dataset.js`);
  const entry = (/** @type {string} */ code) => `"${code}": { load: () => import(${address(code)}), file: ${JSON.stringify(files?.[code])} }`;
  return `export default { ${translations().map(entry).join(", ")} };`;
}

/** The source of `generated:languages`. */
export const languagesModule = () => `export default ${JSON.stringify(readLanguages())};`;

/**
 * The source of `generated:starts`.
 * @param {Files} [catalogues]
 * @param {Files} [firstScreens]
 */
export function startsModule(catalogues, firstScreens) {
  const english = new Sentences("locales/en/start.ftl");
  const starts = readLanguages().map(({ code }) => {
    const sentences = new Sentences(`locales/${code}/start.ftl`);
    const notices = Object.entries(NOTICES).map(([name, id]) => [name, (sentences.has(id) ? sentences : english).get(id)]);
    return [code, { notices: Object.fromEntries(notices), catalogue: catalogues?.[code], firstScreen: firstScreens?.[code] }];
  });
  return `export default ${JSON.stringify(Object.fromEntries(starts))};`;
}

// Imports what the core fetches later: translations, and the English and styles of each part.
import { unlessStalled } from "../download.js";

/**
 * @template T
 * @typedef {{ load: () => Promise<{ default: T }>, file?: string }} LaterModule
 */

/**
 * Each module is fetched once, however many widgets ask for it, and afresh after a failure.
 * @param {(url: string) => Promise<{ default: unknown }>} [importAfresh]
 */
export function moduleFetcher(importAfresh) {
  /** @type {Map<object, Promise<unknown>>} */
  const downloads = new Map();
  /** @type {Map<object, number>} */
  const failures = new Map();

  /** @param {LaterModule<unknown>} module */
  async function download(module) {
    const [{ load, file }, failed] = [module, failures.get(module) ?? 0];
    const fetchModule = failed && file && importAfresh ? () => importAfresh(new URL(file, import.meta.url).href) : load;
    try {
      return (await unlessStalled(failed, fetchModule)).default;
    } catch (error) {
      failures.set(module, failed + 1);
      downloads.delete(module);
      throw error;
    }
  }

  /**
   * @template T
   * @param {LaterModule<T>} module
   */
  function fetchOnce(module) {
    if (!downloads.has(module)) downloads.set(module, download(module));
    return /** @type {Promise<T>} */ (downloads.get(module));
  }
  return fetchOnce;
}

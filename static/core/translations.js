// Fetches each translation once, however many widgets ask for it, and afresh after a failure.
import translations from "generated:translations";
import { unlessStalled } from "../download.js";

/**
 * @param {(url: string) => Promise<{ default: string }>} [importAfresh]
 * @returns {(code: string) => Promise<string>} From a language's code to its Fluent source.
 */
export function translationFetcher(importAfresh) {
  /** @type {Record<string, Promise<string> | undefined>} */
  const sources = {};
  /** @type {Record<string, number>} */
  const failures = {};

  /** @param {string} code */
  async function download(code) {
    const [{ load, file }, failed] = [translations[code], failures[code] ?? 0];
    const fetchModule = failed && file && importAfresh ? () => importAfresh(new URL(file, import.meta.url).href) : load;
    try {
      return (await unlessStalled(failed, fetchModule)).default;
    } catch (error) {
      failures[code] = failed + 1;
      sources[code] = undefined;
      throw error;
    }
  }
  return (code) => (sources[code] ??= download(code));
}

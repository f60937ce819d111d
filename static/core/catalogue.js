// Turns a message's id and arguments into a sentence, with the browser's own plural rules.
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

/** @typedef {(id: string, args?: Record<string, string | number>) => string} Fill An id is `message` or `message.attribute`. */

/** Selects a plural like any number, but prints as plain digits, as heaps do in every language. */
class PlainNumber extends FluentNumber {
  toString() {
    return String(this.value);
  }
}

/**
 * @param {string} id
 * @param {unknown} problem
 */
const report = (id, problem) => console.error(`Nimsum catalogue: ${id}: ${problem}`);

/**
 * @param {string} locale
 * @param {string} source The text of the locale's Fluent files.
 * @param {Fill} [fallback] For a message that the locale lacks.
 */
export function catalogue(locale, source, fallback) {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  const add = (/** @type {string} */ more) => void bundle.addResource(new FluentResource(more));
  add(source);

  /** @type {Fill} A fault is logged, and gives the best text that there is. */
  const fill = (id, args = {}) => {
    const [name, attribute] = id.split(".");
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (pattern === undefined || pattern === null) {
      if (fallback) return fallback(id, args);
      report(id, "no such message");
      return id;
    }
    /** @type {Record<string, string | PlainNumber>} */
    const values = {};
    for (const [key, value] of Object.entries(args)) {
      values[key] = typeof value === "number" ? new PlainNumber(value) : value;
    }
    /** @type {Error[]} */
    const errors = [];
    const text = bundle.formatPattern(pattern, values, errors);
    for (const error of errors) report(id, error);
    return text;
  };
  return { fill, add };
}

// Reads the Fluent files: a language's catalogue for the core, and single sentences for what loads it.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Junk, Message, Resource, Term, lineOffset, parse, serialize } from "@fluent/syntax";

/** The files whose sentences the build writes into the page and its loaders. */
const INLINED = ["loading.ftl", "start.ftl"];

/**
 * A file's messages and terms, without their comments.
 * @param {string} path
 */
function readEntries(path) {
  const source = readFileSync(path, "utf8");
  const { body } = parse(source, {});
  const [fault] = body.flatMap((entry) => (entry instanceof Junk ? entry.annotations : []));
  if (fault) throw new Error(`${path}:${lineOffset(source, fault.span?.start ?? 0) + 1}: ${fault.message}`);
  const entries = body.filter((entry) => entry instanceof Message || entry instanceof Term);
  for (const entry of entries) entry.comment = null;
  return entries;
}

/** The languages of locales/languages.txt, each a line of code, direction and name. */
export function readLanguages() {
  return readFileSync("locales/languages.txt", "utf8").trim().split(/\r?\n/).map((line) => {
    const [code, direction] = line.split(" ");
    return { code, direction };
  });
}

/**
 * The entries of a folder's Fluent files.
 * @param {string} folder
 * @param {string[]} skipped
 */
export function readCatalogue(folder, skipped) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".ftl") && !skipped.includes(file)).sort();
  return files.flatMap((file) => readEntries(`${folder}/${file}`));
}

/**
 * A folder's catalogue, as one source.
 * @param {string} folder
 * @param {string[]} [skipped]
 */
export function joinCatalogue(folder, skipped = []) {
  const source = serialize(new Resource(readCatalogue(folder, [...INLINED, ...skipped])), {});
  const [repeated] = new FluentBundle("en").addResource(new FluentResource(source));
  if (repeated) throw new Error(`${folder}: ${repeated.message}`);
  return source;
}

/**
 * The English of a later part, as locales/parts.txt lists it, or else the English that loads first.
 * @param {string} [part]
 */
export function englishOf(part) {
  const lines = readFileSync("locales/parts.txt", "utf8").trim().split(/\r?\n/).map((line) => line.split(" "));
  const partOf = (/** @type {string} */ file) => lines.find((line) => line.includes(file))?.[0];
  return joinCatalogue("locales/en", readdirSync("locales/en").filter((file) => partOf(file) !== part));
}

/** The sentences of one file, for the build to write into others. */
export class Sentences {
  #path;
  #bundle = new FluentBundle("en", { useIsolating: false });
  #unused;

  /** @param {string} path */
  constructor(path) {
    const entries = existsSync(path) ? readEntries(path) : [];
    this.#path = path;
    this.#bundle.addResource(new FluentResource(serialize(new Resource(entries), {})));
    this.#unused = new Set(entries.filter((entry) => entry instanceof Message).map(({ id }) => id.name));
  }

  /** @param {string} id */
  has(id) {
    return this.#bundle.hasMessage(id);
  }

  /** @param {string} id */
  get(id) {
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${this.#path} has no message "${id}".`);
    this.#unused.delete(id);
    return this.#bundle.formatPattern(pattern);
  }

  /**
   * Replaces each `{{ id }}` in a template.
   * @param {string} template
   * @param {(text: string) => string} escape
   */
  fill(template, escape) {
    return template.replace(/\{\{ *([\w-]+) *\}\}/g, (_, id) => escape(this.get(id)));
  }

  checkAllUsed() {
    if (this.#unused.size > 0) throw new Error(`${this.#path} has unused messages: ${[...this.#unused].join(", ")}.`);
  }
}

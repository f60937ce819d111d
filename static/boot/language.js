// The language, from before the first paint. Once the wasm runs, it sets `lang` and `dir` itself.
import languages from "generated:languages";
import { isBare, parameter } from "./link.js";
import { stored } from "./stored.js";

/** @param {string | undefined} tag */
const find = (tag) => languages.find(({ code }) => code === tag?.toLowerCase().split(/[-_]/)[0]);

function choose() {
  const [english] = languages;
  if (parameter("lang")) return find(parameter("lang")) ?? english;
  // A frame follows its host, not what was chosen on the site.
  return [isBare() ? undefined : stored("nimsum.language"), ...navigator.languages].map(find).find(Boolean) ?? english;
}

export const language = choose();

/** Also fetches the catalogue beside the wasm, and not after it. */
export function applyLanguage() {
  Object.assign(document.documentElement, { lang: language.code, dir: language.direction });
  if (language.file) document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: `./${language.file}` }));
}

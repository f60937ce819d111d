// The language, from before the first paint.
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

// The theme, from before the first paint. Once the wasm runs, it sets `data-theme` itself.
import { isBare, parameter } from "./link.js";
import { stored } from "./stored.js";

const THEMES = ["auto", "light", "dark"];
const root = document.documentElement;

const pageColour = () => getComputedStyle(root).getPropertyValue("--page").trim();

export function applyTheme() {
  // A frame follows its host, not what was chosen on the site.
  const choices = [parameter("theme"), isBare() ? undefined : stored("nimsum.theme")];
  root.dataset.theme = choices.find((theme) => THEMES.includes(theme ?? "")) ?? "auto";
}

const meta = Object.assign(document.createElement("meta"), { name: "theme-color" });

/** Gives the browser's own bars the page's colour. */
export const updateThemeColour = () => void (meta.content = pageColour());

export function followThemeColour() {
  document.head.append(meta);
  new MutationObserver(updateThemeColour).observe(root, { attributeFilter: ["data-theme"] });
  matchMedia("(prefers-color-scheme: dark)").onchange = updateThemeColour;
}

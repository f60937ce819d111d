// What the first paint depends on. Once the wasm runs, it sets the language and the theme itself.
import { isFront } from "./front.js";
import { language } from "./language.js";
import { isBare, outlineShape, parameter } from "./link.js";
import { stored } from "./stored.js";

const THEMES = ["auto", "light", "dark"];

export function prepare() {
  const root = document.documentElement;
  // A frame follows its host, not what was chosen on the site.
  const themes = [parameter("theme"), isBare() ? undefined : stored("nimsum.theme")];
  root.dataset.theme = themes.find((theme) => THEMES.includes(theme ?? "")) ?? "auto";
  root.dataset.loading = outlineShape();
  Object.assign(root, { lang: language.code, dir: language.direction });
  root.toggleAttribute("data-framed", isBare());
  // The page holds the first screen in English only.
  root.toggleAttribute("data-front", isFront() && language.code === "en");
}

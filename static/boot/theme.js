/** Keeps the browser's own bars in the page's colour. */
export function followThemeColour() {
  const [root, meta] = [document.documentElement, Object.assign(document.createElement("meta"), { name: "theme-color" })];
  const update = () => void (meta.content = getComputedStyle(root).getPropertyValue("--page").trim());
  update();
  document.head.append(meta);
  new MutationObserver(update).observe(root, { attributeFilter: ["data-theme"] });
  matchMedia("(prefers-color-scheme: dark)").onchange = update;
}

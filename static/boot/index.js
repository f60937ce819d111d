// Starts the site, or says why it cannot. It runs in the page's head, before the first paint.
import { loadCore } from "../download.js";
import { styleSheet } from "../sheets.js";
import { isInThePage, repeatEarlyPresses, showFirstScreen } from "./first-screen.js";
import { applyLanguage, language } from "./language.js";
import { isBare, outlineShape } from "./link.js";
import { keepForOffline } from "./offline.js";
import { applyTheme, followThemeColour, updateThemeColour } from "./theme.js";

/** After a failure the wait doubles, from this. */
const FIRST_WAIT_MS = 3000;

const root = document.documentElement;
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Why this browser cannot run the site, if it cannot. */
function obstacle() {
  // The last features that the oldest supported browsers gained.
  const isRecent = "adoptedStyleSheets" in document && CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!isRecent) return language.needsNewerBrowser;
  return typeof WebAssembly === "object" ? undefined : language.needsWasm;
}

/** @param {string} text */
function explain(text) {
  byId("start-notice").textContent = text;
  delete root.dataset.loading;
}

/**
 * Keeps trying until the core has loaded, and says so once that is taking a while.
 * @param {string} js
 * @param {string} wasm
 */
async function load(js, wasm) {
  for (let failures = 0; ; failures++) {
    try {
      return await loadCore(js, wasm, failures);
    } catch (error) {
      console.error(error);
      const hasStalled = error instanceof DOMException && error.name === "AbortError";
      if (failures || hasStalled) explain(language.loadFailed);
      // A first failure may be only the cache's, so the second try follows at once.
      if (failures) await new Promise((waited) => setTimeout(waited, FIRST_WAIT_MS * 2 ** (failures - 1)));
    }
  }
}

async function start() {
  const [site, styles] = [byId("site"), /** @type {HTMLStyleElement} */ (byId("styles"))];
  showFirstScreen(site, Boolean(styles.sheet));
  const cause = obstacle();
  if (cause) return explain(cause);
  // A Content-Security-Policy that forbids inline styles still allows adopted ones.
  if (!styles.sheet) document.adoptedStyleSheets = [styleSheet(document, styles.textContent ?? "")];
  updateThemeColour();
  byId("loading-text").textContent = language.loading;
  const { js = "", wasm = "", offered, worker } = byId("files").dataset;
  const core = await load(js, wasm);
  await core.mountSite(site, offered?.split(" ") ?? []);
  delete root.dataset.loading;
  delete root.dataset.front;
  repeatEarlyPresses(site);
  // Many contexts forbid a worker. Without one, the site only needs the network.
  if (worker) keepForOffline(worker).catch(() => {});
}

root.dataset.loading = outlineShape();
root.toggleAttribute("data-front", isInThePage);
root.toggleAttribute("data-framed", isBare());
applyLanguage();
applyTheme();
followThemeColour();
document.addEventListener("DOMContentLoaded", () => start().catch((error) => {
  console.error(error);
  explain(language.loadFailed);
}));

// Starts the site, or says why it cannot.
import starts from "generated:starts";
import { loadCore } from "../download.js";
import { styleSheet } from "../sheets.js";
import { repeatEarlyPresses, showFirstScreen } from "./first-screen.js";
import { language } from "./language.js";
import { keepForOffline } from "./offline.js";
import { prepare } from "./prepare.js";
import { followThemeColour } from "./theme.js";

/** After a failure the wait doubles, from this. */
const FIRST_WAIT_MS = 3000;

const root = document.documentElement;
const { notices, catalogue, firstScreen } = starts[language.code];
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Why this browser cannot run the site, if it cannot. */
function obstacle() {
  // The last features that the oldest supported browsers gained.
  const isRecent = "adoptedStyleSheets" in document && CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!isRecent) return notices.needsNewerBrowser;
  return typeof WebAssembly === "object" ? undefined : notices.needsWasm;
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
      if (failures || hasStalled) explain(notices.loadFailed);
      // A first failure may be only the cache's, so the second try follows at once.
      if (failures) await new Promise((waited) => setTimeout(waited, FIRST_WAIT_MS * 2 ** (failures - 1)));
    }
  }
}

async function start() {
  const [site, styles] = [byId("site"), /** @type {HTMLStyleElement} */ (byId("styles"))];
  showFirstScreen(site, Boolean(styles.sheet), firstScreen);
  site.hidden = false;
  const cause = obstacle();
  if (cause) return explain(cause);
  // A Content-Security-Policy that forbids inline styles still allows adopted ones.
  if (!styles.sheet) document.adoptedStyleSheets = [styleSheet(document, styles.textContent ?? "")];
  followThemeColour();
  Object.assign(byId("loading-text"), { lang: language.code, textContent: notices.loading });
  // Beside the wasm, and not after it.
  if (catalogue) document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: `./${catalogue}` }));
  const { js = "", wasm = "", offered, worker } = byId("files").dataset;
  const core = await load(js, wasm);
  await core.mountSite(site, offered?.split(" ") ?? []);
  delete root.dataset.loading;
  delete root.dataset.front;
  repeatEarlyPresses(site);
  // Many contexts forbid a worker. Without one, the site only needs the network.
  if (worker) keepForOffline(worker).catch(() => {});
}

// nimsum.html has no other script, and a host may forbid index.html's inline one.
if (!root.dataset.loading) prepare();
document.addEventListener("DOMContentLoaded", () => start().catch((error) => {
  console.error(error);
  explain(notices.loadFailed);
}));

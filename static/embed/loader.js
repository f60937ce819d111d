// The entry of nimsum.js, which may be loaded as a classic script or as a module.
import failedElsewhere from "sentence:widget-load-failed-elsewhere";
import { loadCore, unlessStalled } from "../download.js";
import { defineNimsum } from "./define.js";
import { shared } from "./release.js";

// A module has no currentScript, and a classic script may not mention import.meta. Every browser
// starts a stack trace with this file's address, followed by a line and a column.
const tag = /** @type {HTMLScriptElement | null} */ (document.currentScript ?? document.querySelector("script[src*=nimsum][data-folder]"));
const script = tag?.src || new Error().stack?.match(/\w+:\/\/.*(?=:\d+:\d+)/)?.[0];
// Some hosts move this script or inline it, and it is then told where its files are.
const folder = tag?.dataset.folder?.replace(/\/?$/, "/");
const base = folder ? new URL(folder, document.baseURI).href : script;
const beside = (/** @type {string} */ file) => new URL(file, base).href;
const isElsewhere = !base?.startsWith(`${location.origin}/`);

defineNimsum(shared(async (failures) => {
  // File names come from the server afresh, so a cached copy of this script finds a newer release.
  /** @type {{ js: string, wasm: string, styles: string }} */
  const { js, wasm, styles } = await unlessStalled(failures, async (get) => (await get(beside("nimsum.json"), "no-cache")).json());
  return { core: await loadCore(beside(js), beside(wasm), failures), styles };
}, isElsewhere ? failedElsewhere : undefined));

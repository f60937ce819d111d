// Defines the elements and `Nimsum`, round one download for the whole page.
import loadFailed from "sentence:widget-load-failed";
import needsWasm from "sentence:widget-needs-wasm";
import { widgetClass } from "./element.js";
import { addProperties } from "./properties.js";

/** @typedef {import("./element.js").Release} Release */

const GAME_SETTINGS = "variant heaps layout mode moves at opponent first hints binary controls ring edges tokens theme max-take takes max-heaps stacks";
/** The settings of the elements that have no methods. */
const SETTINGS = {
  "nim-replay": `${GAME_SETTINGS} captions`,
  "nim-table": "variant positions open-row mode theme max-take takes max-heaps stacks",
  "nim-sum": "heaps layout moves at view sum revealed labels highlight theme",
  "nim-lesson": "lesson step theme",
};

/**
 * @param {(failures: number) => Promise<Release>} download Told how often it has failed before.
 * @param {string} [failure] What to say when it fails.
 */
export function defineNimsum(download, failure = loadFailed) {
  if (customElements.get("nim-game")) return;
  /** @type {Promise<Release> | undefined} */
  let loading;
  let failures = 0;

  async function load() {
    const refusal = (/** @type {string} */ text, /** @type {unknown} */ cause) => (
      Object.assign(new Error(text, { cause }), { code: "load-failed" })
    );
    if (typeof WebAssembly !== "object") throw refusal(needsWasm, undefined);
    return (loading ??= download(failures).catch((cause) => {
      // The next widget or call tries again.
      loading = undefined;
      failures++;
      throw refusal(failure, cause);
    }));
  }

  const Widget = widgetClass(load);
  for (const [tag, settings] of Object.entries(SETTINGS)) customElements.define(tag, addProperties(class extends Widget {}, settings));
  customElements.define("nim-game", addProperties(class extends Widget {
    /** @param {string} move */
    move(move) { return Widget.run(this, "move", String(move)); }
    undo() { return Widget.run(this, "undo"); }
    reset() { return Widget.run(this, "reset"); }
  }, GAME_SETTINGS));
  globalThis.Nimsum = {
    analyze: async (settings) => (await load()).core.analyze(settings),
    svg: async (element, settings) => (await load()).core.svg(element, settings),
  };
}

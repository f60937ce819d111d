// Defines the elements and `Nimsum`, round one download for the whole page.
import loadFailed from "sentence:widget-load-failed";
import needsWasm from "sentence:widget-needs-wasm";
import { widgetClass } from "./element.js";
import { ATTRIBUTES } from "./names.js";
import { addProperties } from "./properties.js";

/** @typedef {import("./element.js").Release} Release */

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
  const { "nim-game": gameAttributes, ...withoutMethods } = ATTRIBUTES;
  for (const [tag, names] of Object.entries(withoutMethods)) customElements.define(tag, addProperties(class extends Widget {}, names));
  customElements.define("nim-game", addProperties(class extends Widget {
    /** @param {string} move */
    move(move) { return Widget.run(this, "move", String(move)); }
    undo() { return Widget.run(this, "undo"); }
    reset() { return Widget.run(this, "reset"); }
  }, gameAttributes));
  globalThis.Nimsum = {
    analyze: async (settings) => (await load()).core.analyze(settings),
    svg: async (element, settings) => (await load()).core.svg(element, settings),
  };
}

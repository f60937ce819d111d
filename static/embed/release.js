// One download of the core for everything that needs it, and the functions that need no element.
import loadFailed from "sentence:widget-load-failed";
import needsWasm from "sentence:widget-needs-wasm";

/** @typedef {import("./element.js").Release} Release */

/**
 * @param {(failures: number) => Promise<Release>} download Told how often it has failed before.
 * @param {string} [failure] What to say when it fails.
 */
export function shared(download, failure = loadFailed) {
  /** @type {Promise<Release> | undefined} */
  let loading;
  let failures = 0;
  const refusal = (/** @type {string} */ text, /** @type {unknown} */ cause) => (
    Object.assign(new Error(text, { cause }), { code: "load-failed" })
  );
  return async () => {
    if (typeof WebAssembly !== "object") throw refusal(needsWasm, undefined);
    return (loading ??= download(failures).catch((cause) => {
      // The next widget or call tries again.
      loading = undefined;
      failures++;
      throw refusal(failure, cause);
    }));
  };
}

/**
 * @param {() => Promise<Release>} load
 * @returns {typeof Nimsum}
 */
export const solverOf = (load) => ({
  analyze: async (settings) => (await load()).core.analyze(settings),
  svg: async (element, settings) => (await load()).core.svg(element, settings),
});

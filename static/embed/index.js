// The entry of the npm package. The wasm is in a module, as text, because that is the one kind of
// file that every bundler and dev server follows from inside a dependency.
import { defineNimsum } from "./define.js";

// Server-side rendering imports this too, and has no elements to define.
if (typeof customElements === "object") {
  defineNimsum(async () => {
    const [core, { styles, binaries }] = await Promise.all([import("./nimsum-web.js"), import("./assets.js")]);
    const fetchBinary = async (/** @type {string} */ file) => (
      Uint8Array.from(atob((await binaries[file]()).default), (byte) => byte.charCodeAt(0))
    );
    await core.default({ module_or_path: await fetchBinary("./nimsum-web_bg.wasm"), fetchBinary });
    return { core, styles };
  });
}

/** @type {typeof import("./nimsum.js").analyze} */
export const analyze = (settings) => globalThis.Nimsum.analyze(settings);

/** @type {typeof import("./nimsum.js").svg} */
export const svg = (element, settings) => globalThis.Nimsum.svg(element, settings);

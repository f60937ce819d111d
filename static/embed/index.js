// The entry of the npm package, written so that a bundler can find and copy the wasm.
import { defineNimsum } from "./elements.js";

// Server-side rendering imports this too, and has no elements to define.
if (typeof customElements === "object") {
  defineNimsum(async () => {
    const [core, styles] = await Promise.all([import("./nimsum-web.js"), import("./styles.js")]);
    await core.default({ module_or_path: new URL("./nimsum-web_bg.wasm", import.meta.url) });
    return { core, styles: styles.default };
  });
}

/** @type {typeof import("./nimsum.js").analyze} */
export const analyze = (settings) => globalThis.Nimsum.analyze(settings);

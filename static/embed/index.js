// The entry of the npm package. The wasm is in a module, as text, because that is the one kind of
// file that every bundler and dev server follows from inside a dependency, and that Node reads as they do.
import { defineNimsum } from "./define.js";
import { shared, solverOf } from "./release.js";

const load = shared(async () => {
  const [core, { styles, binaries }] = await Promise.all([import("./nimsum-web.js"), import("./assets.js")]);
  const fetchBinary = async (/** @type {string} */ file) => (
    Uint8Array.from(atob((await binaries[file]()).default), (byte) => byte.charCodeAt(0))
  );
  await core.default({ module_or_path: await fetchBinary("./nimsum-web_bg.wasm"), fetchBinary });
  return { core, styles };
});

// Node has no elements to define.
if (typeof customElements === "object") defineNimsum(load);

export const { analyze, svg } = solverOf(load);

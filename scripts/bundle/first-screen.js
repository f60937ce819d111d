// Runs the built site in a stand-in for a browser, and prints its front page in each language, as JSON.
// Usage: node scripts/bundle/first-screen.js CORE WASM
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { GlobalRegistrator } from "@happy-dom/global-registrator";
import { readLanguages } from "./locale.js";

const [js, wasm] = process.argv.slice(2);

GlobalRegistrator.register({ url: "https://nimsum.invalid/" });
// web-sys asks whether the global object is a `Window`.
Object.assign(globalThis, { Window: globalThis.constructor });
Object.assign(document, { fullscreenEnabled: true });
// happy-dom would drop the parts of a style that it cannot parse.
for (const { prototype } of [HTMLElement, SVGElement]) {
  Object.defineProperty(prototype, "style", {
    set(text) {
      if (text) this.setAttribute("style", text);
    },
  });
}
// A site that is already drawn would write its own language back to the address.
const setAddress = history.replaceState.bind(history, null, "");
history.replaceState = () => {};
// So that a fault of the catalogue fails the build.
console.error = (problem) => {
  throw new Error(problem);
};

const core = await import(pathToFileURL(js).href);
await core.default({ module_or_path: readFileSync(wasm) });

/** @type {Record<string, string>} */
const screens = {};
for (const { code } of readLanguages()) {
  setAddress(`?lang=${code}`);
  const root = document.createElement("div");
  await core.mountSite(root, []);
  if (!root.querySelector(".board")) throw new Error(`The front page in ${code} has no board.`);
  screens[code] = root.innerHTML;
}
// The site's timers would keep this running.
process.stdout.write(JSON.stringify(screens), () => process.exit());

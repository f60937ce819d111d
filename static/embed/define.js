// Defines the elements and `Nimsum`.
import { widgetClass } from "./element.js";
import { ATTRIBUTES } from "./names.js";
import { addProperties } from "./properties.js";
import { solverOf } from "./release.js";

/** @param {() => Promise<import("./element.js").Release>} load */
export function defineNimsum(load) {
  if (customElements.get("nim-game")) return;
  const Widget = widgetClass(load);
  const { "nim-game": gameAttributes, ...withoutMethods } = ATTRIBUTES;
  for (const [tag, names] of Object.entries(withoutMethods)) customElements.define(tag, addProperties(class extends Widget {}, names));
  customElements.define("nim-game", addProperties(class extends Widget {
    /** @param {string} move */
    move(move) { return Widget.run(this, "move", String(move)); }
    undo() { return Widget.run(this, "undo"); }
    reset() { return Widget.run(this, "reset"); }
  }, gameAttributes));
  globalThis.Nimsum = solverOf(load);
}

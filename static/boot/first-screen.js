// The front page as the build drew it, which stands in for the site until the wasm has loaded.
import { isFront } from "./front.js";

const CONTROLS = "a, button";

const root = document.documentElement;
const controlsIn = (/** @type {Element} */ parent) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(CONTROLS)]);

/** The last stone and the last other control that were pressed, and the one with the focus, by their places. */
const early = { stone: -1, other: -1, focused: -1 };

/** @param {HTMLElement} screen */
function listenTo(screen) {
  const controls = controlsIn(screen);
  screen.addEventListener("focusin", ({ target }) => (early.focused = controls.indexOf(/** @type {HTMLElement} */ (target))));
  screen.addEventListener("click", (event) => {
    const pressed = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(CONTROLS));
    if (!pressed || pressed.ariaDisabled || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const [place, isStone] = [controls.indexOf(pressed), pressed.matches(".stone")];
    early[isStone ? "stone" : "other"] = place;
    controls.forEach((control, at) => {
      if (isStone) control.classList.toggle("going", at >= place && control.parentNode === pressed.parentNode);
      else control.classList.toggle("pending", at === place);
    });
  });
}

/**
 * Shows it if it is what this visitor will see, and otherwise leaves the outline.
 * @param {HTMLElement} site
 * @param {boolean} isAllowed Whether the host allows its inline styles.
 * @param {string} [file] The module that holds it in the visitor's language, if that is not English.
 */
export async function showFirstScreen(site, isAllowed, file) {
  const screen = document.getElementById("first-screen");
  if (screen && isAllowed && "front" in root.dataset) return listenTo(screen);
  screen?.remove();
  delete root.dataset.front;
  if (!screen || !isAllowed || !file || !isFront()) return;
  const html = (await import(new URL(file, location.href).href).catch(() => {}))?.default;
  // The wasm may have come first.
  if (!html || !site.querySelector(".outline")) return;
  screen.innerHTML = html;
  site.prepend(screen);
  root.dataset.front = "";
  listenTo(screen);
}

/**
 * Presses in the site what was pressed in its stand-in, which had the same controls in the same order.
 * @param {Element} site
 */
export function repeatEarlyPresses(site) {
  const controls = controlsIn(site);
  // With a count of 1 it is a tap, which picks a stone and does not play it.
  const tap = (/** @type {number} */ place) => controls[place]?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  tap(early.stone);
  controls[early.focused]?.focus({ preventScroll: true });
  // Once the page has written its address, which would otherwise replace that of a link.
  setTimeout(() => tap(early.other));
}

// A seeded run of random actions, checked against invariants.js. It runs inside the page, to be quick.
// The page's clock must be paused, and `window.pass(ms)` must move it on, so that a seed fixes the run.

export async function monkey({ seed, actions }) {
  const random = (below) => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32 * below | 0;
  const any = (items) => items[random(items.length)];
  /** Printing and files would open the browser's own dialogs, and the invariants read English. */
  const AVOIDED = ".screen-only, .progress, .languages, [inert]";
  const reachable = (selector) => [...(document.querySelector("dialog") ?? document).querySelectorAll(selector)].filter((element) => !element.closest(AVOIDED));
  const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown", "Escape", "Enter"];
  const TEXTS = ["", "0", "4", "7", "30", "1 2 3", "40 15 0 127", "1,1,1", "2\n6 6", "ab bc ca de", "-1", "<b>", "18446744073709551615", "１２"];
  const pointer = (target, type, pointerType) => target.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, detail: 1, pointerType }));
  const press = (target, device = any(["mouse", "touch"])) => {
    pointer(target, "pointerdown", device);
    target.focus?.();
    pointer(target, "click", device);
  };
  const type = (target) => {
    target.value = any(TEXTS);
    target.dispatchEvent(new InputEvent("input", { bubbles: true }));
  };
  const ACTIONS = [
    { weight: 40, on: ".board .target", act: press },
    { weight: 12, on: ".controls .button", act: press },
    { weight: 5, on: ".board .target", act: (target) => pointer(target, "pointermove", "mouse") },
    { weight: 15, on: ".board [tabindex='0'], textarea", act: (target) => target.dispatchEvent(new KeyboardEvent("keydown", { key: any(KEYS), bubbles: true, cancelable: true })) },
    { weight: 25, on: "main button", act: (target) => target.click() },
    { weight: 4, on: "input[type=radio], summary", act: (target) => target.click() },
    { weight: 3, on: "textarea, input:not([type=radio], [type=file])", act: type },
    { weight: 1, on: "a[href^='?']", act: (target) => target.click(), leaves: true },
  ].flatMap((action) => Array(action.weight).fill(action));
  /** Mostly the next action comes while the computer is still thinking. */
  const PAUSES = [50, 50, 50, 400, 2000];

  const [checked, screens] = [new Set(), []];
  async function judge(done) {
    await window.pass(any(PAUSES));
    while (document.querySelector(".part-notice")) await window.pass(0);
    // The computer may have moved as the pause ended, and the address follows a frame later.
    if (window.findFault(checked)) await window.pass(50);
    const fault = window.findFault(checked);
    if (fault) throw new Error(`After ${done} actions, ${fault}: ${location.search}`);
    screens.push(document.querySelector("main").textContent);
  }

  // Junk in a field can leave a page with nothing to judge from then on.
  await judge(0);
  for (let done = 0; done < actions;) {
    const { on, act, leaves } = any(ACTIONS);
    const target = any(reachable(on));
    if (!target || (leaves && done < actions / 2)) continue;
    act(target);
    await judge(++done);
  }
  return { checked: [...checked], screens };
}

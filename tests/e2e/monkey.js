// A seeded run of random actions. It runs inside the page, so that 10,000 of them are quick.

export async function monkey({ seed, actions, avoid }) {
  const random = (below) => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32 * below | 0;
  const any = (items) => items[random(items.length)];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => !element.closest(avoid));
  const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown", "Escape", "Enter", "b", "c"];
  const TEXTS = ["", "0", "4", "7", "30", "1 2 3", "40 15 0 127", "1,1,1", "ab bc ca de", "-1", "<b>", "18446744073709551615", "１２"];
  const pointer = (target, type, pointerType) => target.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, detail: 1, pointerType }));
  const press = (target, device = any(["mouse", "touch"])) => {
    pointer(target, "pointerdown", device);
    target.focus?.();
    pointer(target, "click", device);
  };
  const ACTIONS = [
    [40, ".board [data-target]", press],
    [10, ".take button", press],
    [5, ".board [data-target]", (target) => pointer(target, "pointermove", "mouse")],
    [15, ".board [tabindex='0'], textarea", (target) => target.dispatchEvent(new KeyboardEvent("keydown", { key: any(KEYS), bubbles: true, cancelable: true }))],
    [25, "main button", (target) => target.click()],
    [4, "input[type=radio], summary", (target) => target.click()],
    [3, "textarea, input:not([type=radio])", (target) => {
      target.value = any(TEXTS);
      target.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }],
    [1, "a[href^='?']", (target) => target.click()],
  ].flatMap((action) => Array(action[0]).fill(action));

  /** What is wrong with the game on the Play page, judged from the page and its address alone. */
  function fault() {
    const query = new URLSearchParams(location.search);
    const status = document.querySelector("[role=status]")?.textContent;
    if (query.has("page") || !status) return;
    const digits = (row) => parseInt([...row.querySelectorAll(".digit")].map((digit) => digit.textContent).join(""), 2);
    const sum = document.querySelector(".sum:has(.digit)");
    if (sum && query.get("variant") !== "fibonacci") {
      const rows = [...document.querySelectorAll(".heap:has(.digit), .parts .row")];
      if (rows.reduce((total, row) => total ^ digits(row), 0) !== digits(sum)) return "the columns do not add up";
    }
    if (document.querySelectorAll(".board [tabindex='0']").length !== (/wins?$/.test(status) ? 0 : 1)) return "the board is not one tab stop";
    if (!query.has("heaps")) return;
    const heaps = query.get("heaps").split(",").map(Number);
    for (const move of query.get("moves")?.split(",").slice(0, query.get("at") ?? undefined) ?? []) heaps[move.charCodeAt(0) - 65] -= move.slice(1);
    if (status.match(/(?<=has )\d+/g)?.join() !== heaps.join()) return "the board is not what the address says";
  }

  const seen = new Set();
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  for (let done = 0; done < actions;) {
    const [, selector, act] = any(ACTIONS);
    const target = any(all(selector));
    if (!target) continue;
    act(target);
    // Mostly the next action comes at once, while the computer is still thinking.
    await (++done % 8 ? Promise.resolve().then(() => {}) : pause(0));
    // Yew may spread a render over several tasks, so a fault counts only if it stays.
    for (let tries = 0; fault(); tries++) {
      if (tries === 20) throw new Error(`After ${done} actions, ${fault()}: ${location.search}`);
      await pause(20);
    }
    const query = new URLSearchParams(location.search);
    seen.add(query.get("page") ?? query.get("variant") ?? "nim");
  }
  return [...seen].sort();
}

/** Runs before the page. Seeds its chance, and shortens the computer's pauses to a few actions. */
export function hurry(seed) {
  Math.random = () => (seed = (Math.imul(seed, 22695477) + 1) >>> 0) / 2 ** 32;
  const setTimeout = window.setTimeout;
  window.setTimeout = (run, ms) => setTimeout(run, ms > 100 ? ms / 200 : ms);
}

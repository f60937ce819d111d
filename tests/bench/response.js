// From an input to the end of the frame that shows it, against Nimatron, beside a one-button app.
import { serve } from "../e2e/server.js";
import { BARE_PAGE, freshPage, median, row, section } from "./support.js";

const SLOWDOWN = 4;
const ROUNDS = 15;
const LARGEST = Array(12).fill(127);

/** Runs in the page. Each input is sent as a frame begins, so no time is spent waiting for one. */
function installStopwatch() {
  window.rest = (ms = 500) => new Promise((resolve) => setTimeout(resolve, ms));
  window.toPaint = (input, isShown) => new Promise((resolve, reject) => {
    requestAnimationFrame(() => {
      window.began = performance.now();
      input();
    });
    // A second callback, so that Yew's render has run by the time it is checked for.
    requestAnimationFrame(() => {
      if (!isShown()) reject(new Error("The input missed its frame."));
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - window.began);
      port2.postMessage(null);
    });
  });
}

/** Runs in the page: a tap that previews, then the button that plays, then Undo. */
async function playRounds(rounds) {
  const { rest, toPaint } = window;
  const find = (selector) => document.querySelector(selector);
  const tap = (target, where) => {
    target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
    target.dispatchEvent(new PointerEvent("click", { bubbles: true, pointerType: "touch", detail: 1, ...where }));
  };
  const times = { preview: [], move: [] };
  for (let round = 0; round < rounds; round++) {
    const targets = document.querySelectorAll(".heap .target:not(.tick)");
    const target = targets[(round * 5) % targets.length];
    const { x, y, width, height } = target.getBoundingClientRect();
    const where = { clientX: x + width / 3, clientY: y + height / 2 };
    await rest();
    times.preview.push(await toPaint(() => tap(target, where), () => find(".confirm")));
    await rest();
    times.move.push(await toPaint(() => find(".confirm").click(), () => !find(".status.waiting")));
    await rest(450);
    find("[aria-label=Undo]").click();
  }
  return times;
}

async function clickRounds(rounds) {
  const [times, button] = [[], document.querySelector("button")];
  for (let round = 1; round <= rounds; round++) {
    await window.rest();
    times.push(await window.toPaint(() => button.click(), () => button.textContent === String(round)));
  }
  return times;
}

async function measure(browser, address, rounds) {
  const page = await freshPage(browser);
  await page.addInitScript(installStopwatch);
  await page.goto(address);
  // The later parts load meanwhile.
  await page.waitForTimeout(4000);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const times = await page.evaluate(rounds, ROUNDS);
  await page.close();
  return times;
}

async function inTheBareApp(browser, rounds) {
  const yardstick = await serve({ root: "target/yardsticks" });
  const times = await measure(browser, yardstick.add(BARE_PAGE), rounds);
  yardstick.close();
  return times;
}

/** A game on the largest heaps, with this many single stones taken, evenly from all of them. */
function afterMoves(count) {
  const moves = Array.from({ length: count }, (_, move) => `${"ABCDEFGHIJKL"[move % 12]}1`);
  return `heaps=${LARGEST}&moves=${moves}`;
}

export async function response(browser, site) {
  section(`Input to paint, CPU slowed ${SLOWDOWN} times`, "median", "times a bare click", "slowest");
  const clicks = await inTheBareApp(browser, clickRounds);
  const report = (name, times) => (
    row(name, `${median(times).toFixed(1)} ms`, (median(times) / median(clicks)).toFixed(1), `${Math.max(...times).toFixed(1)} ms`)
  );
  report("A click in a one-button Yew app", clicks);
  for (const [name, query] of [["3 4 5", "heaps=3,4,5"], ["12 heaps of 127", `heaps=${LARGEST}`]]) {
    const { preview, move } = await measure(browser, `${site.url}?${query}`, playRounds);
    report(`A preview on ${name}`, preview);
    report(`A move on ${name}`, move);
  }
  for (const played of [14, 1498]) {
    const { move } = await measure(browser, `${site.url}?${afterMoves(played)}`, playRounds);
    report(`Move ${(played + 1).toLocaleString("en")} on 12 heaps of 127`, move);
  }
}

/** Runs in the page: the gaps between frames from a move to the end of Nimatron's reply, if there is a game. */
async function frameGaps() {
  const gaps = [];
  for (let round = 0; round < 5; round++) {
    document.querySelector(".stone")?.click();
    await new Promise(requestAnimationFrame);
    const began = await new Promise(requestAnimationFrame);
    for (let last = began; last < began + 2100; last += gaps.at(-1)) gaps.push((await new Promise(requestAnimationFrame)) - last);
    document.querySelector("[aria-label=Undo]")?.click();
    await window.rest();
  }
  return gaps;
}

export async function motion(browser, site) {
  section(`Frames, CPU slowed ${SLOWDOWN} times`, "a second", "late");
  const report = (name, gaps) => {
    const [seconds, late] = [gaps.reduce((sum, gap) => sum + gap) / 1000, gaps.filter((gap) => gap > 25).length];
    row(name, (gaps.length / seconds).toFixed(0), `${(100 * late / gaps.length).toFixed(1)}%`);
  };
  report("A one-button Yew app, at rest", await inTheBareApp(browser, frameGaps));
  report("A move and Nimatron's reply on 3 4 5", await measure(browser, site.url, frameGaps));
  report("The same on 13 14 15", await measure(browser, `${site.url}?heaps=13-14-15`, frameGaps));
}

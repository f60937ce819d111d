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
async function playRound(round) {
  const { rest, toPaint } = window;
  const find = (selector) => document.querySelector(selector);
  const targets = document.querySelectorAll(".heap .target:not(.tick)");
  const target = targets[(round * 5) % targets.length];
  const { x, y, width, height } = target.getBoundingClientRect();
  const tap = () => {
    target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
    target.dispatchEvent(new PointerEvent("click", { bubbles: true, pointerType: "touch", detail: 1, clientX: x + width / 3, clientY: y + height / 2 }));
  };
  await rest();
  const preview = await toPaint(tap, () => find(".confirm"));
  await rest();
  const move = await toPaint(() => find(".confirm").click(), () => !find(".status.waiting"));
  await rest(450);
  find("[aria-label=Undo]").click();
  await rest();
  return { preview, move };
}

async function clickRound(round) {
  const button = document.querySelector("button");
  await window.rest();
  return { click: await window.toPaint(() => button.click(), () => button.textContent === String(round + 1)) };
}

/** Gives a way to run a function in the page. The CPU is slowed only meanwhile, since slowing it keeps a core busy. */
async function open(browser, address) {
  const page = await freshPage(browser);
  await page.addInitScript(installStopwatch);
  await page.goto(address);
  // The later parts load meanwhile.
  await page.waitForTimeout(4000);
  const session = await page.context().newCDPSession(page);
  async function run(action, argument) {
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const result = await page.evaluate(action, argument);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return result;
  }
  return { run, close: () => page.close() };
}

async function openBareApp(browser) {
  const yardstick = await serve({ root: "target/yardsticks" });
  const app = await open(browser, yardstick.add(BARE_PAGE));
  yardstick.close();
  return app;
}

/** A game on the largest heaps, with this many single stones taken, evenly from all of them. */
function afterMoves(count) {
  const moves = Array.from({ length: count }, (_, move) => `${"ABCDEFGHIJKL"[move % 12]}1`);
  return `heaps=${LARGEST}&moves=${moves}`;
}

export async function response(browser, site) {
  const game = async (query, rows) => ({ app: await open(browser, `${site.url}?${query}`), play: playRound, rows, rounds: [] });
  const bare = { app: await openBareApp(browser), play: clickRound, rows: { click: "A click in a one-button Yew app" }, rounds: [] };
  const subjects = [
    bare,
    await game("heaps=3,4,5", { preview: "A preview on 3 4 5", move: "A move on 3 4 5" }),
    await game(`heaps=${LARGEST}`, { preview: "A preview on 12 heaps of 127", move: "A move on 12 heaps of 127" }),
    await game(afterMoves(14), { move: "Move 15 on 12 heaps of 127" }),
    await game(afterMoves(1498), { move: "Move 1,499 on 12 heaps of 127" }),
  ];
  // In turns, since the machine's speed drifts from minute to minute.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { app, play, rounds } of subjects) rounds.push(await app.run(play, round));
  }
  section(`Input to paint, CPU slowed ${SLOWDOWN} times`, "median", "times a bare click", "slowest");
  const bareClick = median(bare.rounds.map(({ click }) => click));
  for (const { app, rows, rounds } of subjects) {
    for (const [input, name] of Object.entries(rows)) {
      const times = rounds.map((round) => round[input]);
      row(name, `${median(times).toFixed(1)} ms`, (median(times) / bareClick).toFixed(1), `${Math.max(...times).toFixed(1)} ms`);
    }
    await app.close();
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
  const report = async (name, app) => {
    const gaps = await app.run(frameGaps);
    await app.close();
    const [seconds, late] = [gaps.reduce((sum, gap) => sum + gap) / 1000, gaps.filter((gap) => gap > 25).length];
    row(name, (gaps.length / seconds).toFixed(0), `${(100 * late / gaps.length).toFixed(1)}%`);
  };
  await report("A one-button Yew app, at rest", await openBareApp(browser));
  await report("A move and Nimatron's reply on 3 4 5", await open(browser, site.url));
  await report("The same on 13 14 15", await open(browser, `${site.url}?heaps=13-14-15`));
}

// How long the solvers and the computer take in the largest games, and how much memory they use.
import { freshPage, median, row, section } from "./support.js";

const RUNS = 7;
const edges = (text) => text.split(" ").join(",");
const LARGEST = {
  "Nim, 12 heaps of 127": `heaps=${Array(12).fill(127)}`,
  "Subtraction, 12 heaps of 127": `variant=subtraction&max-take=100&heaps=${Array(12).fill(127)}`,
  "12 takes, 12 heaps of 127": `variant=subtraction&takes=3,8,21,34,40,55,71,89,101,110,119,127&heaps=${Array(12).fill(127)}`,
  "Wythoff, 127 and 126": "variant=wythoff&heaps=127,126",
  "Moore, 3 at once of 12 heaps": "variant=moore&max-heaps=3&heaps=127,126,125,124,123,122,121,120,119,118,117,64",
  "Greedy, 12 heaps of 127": `variant=greedy&heaps=${Array(12).fill(127)}`,
  "Fibonacci, 127": "variant=fibonacci&heaps=127",
  "Circular, 30, misère": "variant=circular&ring=30&mode=misere",
  "Graph, a star of 15 and an edge": `variant=graph&edges=${edges("ab ac ad ae af ag ah ai aj ak al am an ao ap bc")}`,
  "Graph, a cycle of 16, misère": `variant=graph&mode=misere&edges=${edges("ab bc cd de ef fg gh hi ij jk kl lm mn no op pa")}`,
  "Building, 40 on 7": "variant=building&tokens=40&stacks=7",
  "Candy, 3 of 63": "variant=candy&heaps=63,63,63",
  "Candy, 5 of 20": "variant=candy&heaps=20,20,20,20,20",
  "Candy, 6 of 15": "variant=candy&heaps=15,15,15,15,15,15",
  "Candy, 8 with 64": "variant=candy&heaps=20,13,9,7,6,4,3,2",
};

const HUGE = 2n ** 64n - 1n;
/** The limits of Analyze, which are far past the board's. */
const BEYOND_THE_BOARD = {
  "Nim, 3 4 5, for comparison": "heaps=3,4,5",
  "Wythoff, two heaps near 2⁶⁴": `variant=wythoff&heaps=${HUGE},${HUGE - 12345678901234567n}`,
  "Moore, 3 at once of 16 heaps near 10¹⁸": `variant=moore&max-heaps=3&heaps=${Array.from({ length: 16 }, (_, heap) => 10n ** 18n - 7n ** BigInt(heap + 5))}`,
  "Takes of 1, 3 or 4, a heap of 2⁶⁴ − 1": `variant=subtraction&takes=1,3,4&heaps=${HUGE}`,
  "12 takes with no period found, a heap of 131,071": "variant=subtraction&takes=34,49,90,110,136,141,144,168,170,205,229,245&heaps=131071",
};

/** Runs in the page. It times Analyze's verdicts in both modes, and its working, each to the end of the frame that shows it. */
function timeAnalyze(query) {
  const began = performance.now();
  history.replaceState(null, "", `?page=analyze&${query}`);
  dispatchEvent(new PopStateEvent("popstate"));
  return Promise.all([".analyze-verdict strong", ".analyze-figure :is(p, .digit)"].map(async (selector) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    const { port1, port2 } = new MessageChannel();
    await new Promise((painted) => ((port1.onmessage = painted), port2.postMessage(null)));
    return performance.now() - began;
  }));
}

/** Runs in the page. Each later turn has two waits: for your winning move and the board's update,
 * and for the choice of a lost Nimatron, which has the most to think about and does so in a timer. */
async function measure(query) {
  const settings = Object.fromEntries(new URLSearchParams(query));
  await window.Nimsum.analyze({});
  const began = performance.now();
  const { moverWins } = await window.Nimsum.analyze(settings);
  const first = performance.now() - began;

  const setTimeout = window.setTimeout;
  const [game, moves, later] = [document.createElement("nim-game"), [], []];
  window.setTimeout = (run, ms, ...args) => setTimeout(() => {
    const due = performance.now();
    run(...args);
    later.push(performance.now() - due);
  }, ms / 15);
  for (const [name, value] of Object.entries({ ...settings, first: moverWins ? "you" : "computer" })) game.setAttribute(name, value);
  game.addEventListener("nim-move", ({ detail }) => moves.push(detail.move));
  await document.body.appendChild(game).reset();
  for (let turn = 0; turn < 8; turn++) {
    while (moves.length < 2 * turn + !moverWins) await new Promise(requestAnimationFrame);
    const [winning] = (await window.Nimsum.analyze({ ...settings, moves })).winningMoves;
    if (!winning) break;
    await new Promise(requestAnimationFrame);
    const asked = performance.now();
    await game.move(winning);
    later.push(performance.now() - asked);
    if (game.shadowRoot.querySelector(".status.over")) break;
  }
  return { first, later: Math.max(...later), memory: window.wasmMemory.buffer.byteLength / 2 ** 20 };
}

export async function solvers(browser, site) {
  section("Largest games", "first answer", "longest wait in the next 8 turns", "wasm memory");
  for (const [name, query] of Object.entries(LARGEST)) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await freshPage(browser);
      await page.goto(site.add(`<script src="${site.url}nimsum.js"></script>`));
      runs.push(await page.evaluate(measure, query));
      await page.close();
    }
    const [first, later, memory] = ["first", "later", "memory"].map((key) => median(runs.map((run) => run[key])));
    row(name, `${first.toFixed(0)} ms`, `${later.toFixed(0)} ms`, `${memory.toFixed(1)} MB`);
  }
}

export async function analyze(browser, site) {
  section("At the limits of Analyze", "first answer", "its working");
  for (const [name, query] of Object.entries(BEYOND_THE_BOARD)) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await freshPage(browser);
      await page.goto(`${site.url}?page=markbook`);
      await page.getByRole("heading", { level: 1 }).waitFor();
      await page.waitForTimeout(500);
      runs.push(await page.evaluate(timeAnalyze, query));
      await page.close();
    }
    row(name, ...[0, 1].map((stage) => `${median(runs.map((run) => run[stage])).toFixed(0)} ms`));
  }
}

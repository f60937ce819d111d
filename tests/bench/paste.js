// From a paste of 100,000 heaps into Analyze to the end of the frame that answers it.
import { freshPage, median, row, section } from "./support.js";

const RUNS = 7;
const heaps = Array.from({ length: 100_000 }, (_, index) => BigInt.asUintN(64, BigInt(index + 1) * 0x9e3779b97f4a7c15n));
const casesOf = (size) => Array.from({ length: heaps.length / size }, (_, index) =>
  `${size}\n${heaps.slice(index * size, (index + 1) * size).join(" ")}`).join("\n");

const TEXTS = {
  "a column": () => heaps.join("\n"),
  "a count, then one line": () => casesOf(heaps.length),
  "10,000 cases of 10": () => casesOf(10),
};

/** Runs in the page. */
async function watchNextPaste(text) {
  await navigator.clipboard.writeText(text);
  const isAnswered = () => document.querySelector("[role=status]").textContent.includes("100000 heaps");
  window.answered = new Promise((resolve) => addEventListener("paste", async () => {
    const began = performance.now();
    do await new Promise(requestAnimationFrame);
    while (!isAnswered());
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - began);
    port2.postMessage(null);
  }, true));
}

async function timePaste(browser, site, text) {
  const page = await freshPage(browser, { viewport: { width: 1280, height: 800 }, permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(`${site.url}?page=analyze`);
  await page.getByRole("textbox", { name: "Heaps" }).click();
  await page.evaluate(watchNextPaste, text);
  await page.waitForTimeout(1000);
  await page.keyboard.press("ControlOrMeta+v");
  const time = await page.evaluate(() => window.answered);
  await page.close();
  return time;
}

export async function paste(browser, site) {
  section("Pasting 100,000 heaps of up to 2⁶⁴ − 1", "median", "slowest");
  for (const [name, write] of Object.entries(TEXTS)) {
    const [text, times] = [write(), []];
    for (let run = 0; run < RUNS; run++) times.push(await timePaste(browser, site, text));
    row(name, `${median(times).toFixed(0)} ms`, `${Math.max(...times).toFixed(0)} ms`);
  }
}

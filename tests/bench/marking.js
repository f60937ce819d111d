// From a paste of 300 results into the markbook to the end of the frame that shows their slips and the grid's first rows.
import { freshPage, median, row, section } from "./support.js";

const [RUNS, PUPILS] = [7, 300];

function results(questions) {
  const pairs = Array.from({ length: questions }, (_, index) => [index + 3, 2 * index + 6]);
  const items = pairs.map((pair) => `xor.3.${pair.join("-")}`).join("_");
  const answers = (pupil) => pairs.map(([a, b], index) => [a ^ b, a | b, a + b][(pupil + index) % 3]).join("-");
  return Array.from({ length: PUPILS }, (_, pupil) => `https://school.example/#page=assignment&name=Pupil+${pupil}&answers=${answers(pupil)}&items=${items}`).join("\n");
}

/** Runs in the page. */
async function watchNextPaste([text, pupils]) {
  await navigator.clipboard.writeText(text);
  const isShown = () => document.querySelector("[role=status]").textContent.includes(`table: ${pupils}.`);
  window.shown = new Promise((resolve) => addEventListener("paste", () => {
    const began = performance.now();
    const check = () => (isShown() ? setTimeout(() => resolve(performance.now() - began)) : requestAnimationFrame(check));
    requestAnimationFrame(check);
  }, true));
}

export async function marking(browser, site) {
  section("Marking 300 results, two thirds of the answers wrong", "median", "slowest");
  for (const questions of [10, 30, 60]) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await freshPage(browser, { viewport: { width: 1366, height: 768 }, permissions: ["clipboard-read", "clipboard-write"] });
      await page.goto(`${site.url}?page=markbook`);
      await page.getByLabel("Results").click();
      await page.evaluate(watchNextPaste, [results(questions), PUPILS]);
      await page.keyboard.press("ControlOrMeta+v");
      times.push(await page.evaluate(() => window.shown));
      await page.close();
    }
    row(`${questions} questions`, `${median(times).toFixed(0)} ms`, `${Math.max(...times).toFixed(0)} ms`);
  }
}

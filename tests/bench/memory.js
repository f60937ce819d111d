// Whether memory stays flat over many games and many widgets.
import { freshPage, row, section } from "./support.js";

/** Each round ends on a frame, since work that waits for a paint is held until there is one. */
const WORK = {
  async games(rounds) {
    const game = document.querySelector("nim-game");
    for (let round = 0; round < rounds; round++) {
      await game.reset();
      for (const move of ["A2", "C5", "B4", "A1"]) await game.move(move);
      await new Promise(requestAnimationFrame);
    }
  },
  async widgets(rounds) {
    for (let round = 0; round < rounds; round++) {
      const game = document.body.appendChild(document.createElement("nim-game"));
      await game.move("A1");
      game.remove();
      await new Promise(requestAnimationFrame);
    }
  },
};

export async function memory(browser, site) {
  section("Memory after 200, then after 1,000 more", "wasm", "JavaScript heap", "DOM nodes", "listeners");
  for (const [name, work] of Object.entries(WORK)) {
    const page = await freshPage(browser);
    await page.goto(site.add(`<script src="${site.url}nimsum.js"></script><nim-game opponent="human"></nim-game>`));
    const devtools = await page.context().newCDPSession(page);
    const after = async (rounds) => {
      await page.evaluate(work, rounds);
      await page.waitForTimeout(1000);
      await devtools.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      const bytes = [await page.evaluate(() => window.wasmMemory.buffer.byteLength), (await devtools.send("Runtime.getHeapUsage")).usedSize];
      return [...bytes.map((used) => `${(used / 2 ** 20).toFixed(2)} MB`), nodes, jsEventListeners];
    };
    const [warm, later] = [await after(200), await after(1000)];
    row(name, ...warm.map((figure, index) => `${figure}, ${later[index]}`));
    await page.close();
  }
}

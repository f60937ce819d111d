import { fileURLToPath } from "node:url";
import { button, expect, expectHeaps, openPaused, seedChance, stone, test } from "./fixtures.js";
import { monkey } from "./monkey.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const PAGES = ["learn&lesson=find-the-move", "learn&lesson=sprague-grundy", "learn&lesson=parity", "learn&lesson=secret-message", "practice", "analyze", "embed", "ladder&level=choose-three", "daily"].map((page) => `page=${page}`);
const GAMES = ["nim", "subtraction", "greedy", "fibonacci", "circular", "graph", "building", "candy", "wythoff", "moore", "subtraction&takes=2,5"].map((name) => `variant=${name}`);
const ACTIONS = 100;

async function randomRun(page, start, seed) {
  await page.addInitScript(seedChance, seed);
  await page.addInitScript({ path: fileURLToPath(new URL("invariants.js", import.meta.url)) });
  await page.exposeFunction("pass", (ms) => page.clock.runFor(ms));
  await openPaused(page, `?${start}`);
  await button(page, "Menu").waitFor();
  return page.evaluate(monkey, { seed, actions: ACTIONS });
}

for (const [seed, start] of [...PAGES, ...GAMES, "page=analyze&variant=greedy"].entries()) {
  test(`${ACTIONS} random actions from ${start} cause no error and no false statement`, async ({ page }) => {
    const { checked, screens } = await randomRun(page, start, seed);
    expect(checked, "the page's own invariant had something to judge").toContain(start.match(/page=(\w+)/)?.[1] ?? "play");
    // A day has only five puzzles, with one try at each.
    expect(new Set(screens).size, "the actions changed the page").toBeGreaterThan(start === "page=daily" ? 5 : ACTIONS / 20);
  });
}

test("a seed fixes a random run", async ({ page, browser, baseURL }) => {
  const twin = await browser.newPage({ baseURL, reducedMotion: "reduce", serviceWorkers: "block" });
  const [one, other] = await Promise.all([page, twin].map((each) => randomRun(each, "page=ladder&level=any-three", 99)));
  await twin.close();
  expect(one.screens).toEqual(other.screens);
});

test("a megabyte of junk in a link is refused", async ({ page }) => {
  await page.goto("./");
  await expectHeaps(page, 3, 4, 5);
  // Servers turn such an address away themselves, so it is reached through the history.
  await page.evaluate(() => {
    history.replaceState(null, "", `?heaps=${"9,".repeat(500_000)}`);
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await expect(page.getByRole("alert")).toHaveText("The link is too long: the limit is 8 KB.");
});

for (const record of ["nimsum 2\nsomething new", "\u0000damaged"]) {
  test(`stored data that can't be read is kept: ${JSON.stringify(record)}`, async ({ page }) => {
    await page.goto("./");
    await page.evaluate((text) => (localStorage["nimsum.progress"] = text), record);
    await page.goto("?page=learn&lesson=rules");
    await stone(page, 3, "A").click();
    await expect(button(page, "Step 1, done")).toBeVisible();
    expect(await page.evaluate(() => localStorage["nimsum.progress"])).toBe(record);
  });
}

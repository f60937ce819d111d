import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { button, expect, expectHeaps, stone, test } from "./fixtures.js";
import { hurry, monkey } from "./monkey.js";
import { DIST } from "./server.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const NEVER = ".screen-only";
const PAGES = ["learn&lesson=find-the-move", "learn&lesson=sprague-grundy", "practice", "analyze", "embed"].map((page) => `page=${page}`);
const GAMES = ["nim", "subtraction", "greedy", "fibonacci", "circular", "graph", "building", "candy"].map((name) => `variant=${name}`);

for (const [seed, start] of [...PAGES, ...GAMES].entries()) {
  test(`800 random actions from ${start} cause no error and no illegal state`, async ({ page }) => {
    await page.addInitScript(hurry, seed);
    await page.goto(`?${start}`);
    await page.getByLabel("Auto", { exact: true }).waitFor();
    const seen = await page.evaluate(monkey, { seed, actions: 800, avoid: NEVER });
    expect(seen).toContain(start.match(/=(\w+)/)[1]);
  });
}

test.describe("the wasm in two parts", () => {
  const isSplit = readdirSync(DIST).some((file) => file.endsWith("-first.wasm"));
  test.skip(!isSplit && !process.env.CI, "This build was made without wasm-split.");

  test("classic Nim never needs the second part of the wasm", async ({ page }) => {
    await page.route("**/*-rest.wasm", () => {});
    await page.addInitScript(hurry, 99);
    await page.goto("?heaps=3,-4");
    await page.getByRole("textbox").fill("3 4 50");
    await button(page, "Try again").click();
    await expectHeaps(page, 3, 4, 50);
    expect(await page.evaluate(monkey, { seed: 99, actions: 3000, avoid: "a, .picker" })).toEqual(["nim"]);
  });

  test("a click that needs the second part waits for it, and survives one failure", async ({ page }) => {
    await page.route("**/*-rest.wasm", (route) => route.abort(), { times: 1 });
    await page.goto("./");
    await page.getByRole("link", { name: "Learn" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Learn to win");
  });

  test("going Back to a page that needs it too soon starts over with the whole wasm", async ({ context, site }) => {
    // A page of its own, since the trap is reported as an error before it is mended.
    const page = await context.newPage();
    await page.route("**/*-rest.wasm", () => {});
    await page.goto(site.url);
    await expectHeaps(page, 3, 4, 5);
    await page.evaluate(() => {
      history.replaceState(null, "", "?page=learn");
      history.pushState(null, "", "?");
      history.back();
    });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Learn to win");
  });

  test("a first visit stays within its size", async () => {
    const files = readdirSync(DIST).filter((file) => /^index\.html$|^nimsum-web-.*(\.js|first\.wasm)$/.test(file));
    const sizes = await Promise.all(files.map(async (file) => gzipSync(await readFile(`${DIST}/${file}`), { level: 9 }).length));
    expect(sizes).toHaveLength(3);
    expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(186_000);
  });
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

test("two tabs keep each other's progress", async ({ page, context, site }) => {
  const other = await context.newPage();
  await page.goto("?page=learn&lesson=rules");
  await other.goto(`${site.url}?page=learn&lesson=mirror&step=level`);
  await stone(page, 3, "A").click();
  await expect.poll(() => other.evaluate(() => localStorage["nimsum.progress"])).toContain("rules");
  await stone(other, 4, "A").click();
  await expect.poll(() => page.evaluate(() => localStorage["nimsum.progress"])).toBe("nimsum 1\ndone rules/last-stone\ndone mirror/level\n");
});

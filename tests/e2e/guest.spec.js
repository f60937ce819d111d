// A widget is a good guest in someone else's page.
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { button, computerMoves, expect, expectHeaps, openPaused, status, stone, test } from "./fixtures.js";
import { DIST } from "./server.js";

const VARIANTS = ["subtraction", "greedy", "fibonacci", "circular", "graph", "building", "candy"];
const height = async (element) => (await element.boundingBox()).height;

test("the loader is at most 3 KB gzipped", async () => {
  expect(gzipSync(await readFile(`${DIST}/nimsum.js`)).length).toBeLessThanOrEqual(3000);
});

test("twenty widgets are independent and share one download, even with two scripts", async ({ page, post, site }) => {
  const downloads = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && downloads.push(request));
  await post(`<script src="${site.url}nimsum.js"></script>${`<nim-game heaps="20" opponent="human"></nim-game>`.repeat(20)}`);
  const games = page.locator("nim-game");
  await games.evaluateAll((all) => Promise.all(all.map((game, index) => game.move(`A${index + 1}`))));
  for (let index = 0; index < 20; index++) await expectHeaps(games.nth(index), 19 - index);
  expect(downloads).toHaveLength(1);
});

test("far down a post it waits to load, then leaves the host's scroll, focus, keys and history alone", async ({ page, post }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await post(`<input aria-label="Comment"><div style="height: 4000px"></div><nim-game first="computer"></nim-game>`);
  await page.getByLabel("Comment").focus();
  const host = () => page.evaluate(() => [scrollY, location.href, document.title, history.length, localStorage.length, sessionStorage.length, document.activeElement.tagName]);
  const before = await host();
  await page.waitForLoadState("networkidle");
  expect(fetched.filter((url) => /wasm|json/.test(url))).toEqual([]);
  await page.locator("nim-game").evaluate((game) => game.reset());
  await expect(status(page)).toContainText("Nimatron took");
  await page.keyboard.type("ab");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("c");
  await expect(page.getByLabel("Comment")).toHaveValue("acb");
  expect(await host()).toEqual(before);
});

for (const width of [280, 700]) {
  for (const settings of [`heaps="3 4 5"`, `heaps="1 3 5 7" mode="misere"`, `heaps="40 17" hints="off"`, ...VARIANTS.map((name) => `variant="${name}" first="you"`)]) {
    test(`it fits ${width} px and keeps one height from loading to the end: ${settings}`, async ({ page, post }) => {
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route("**/nimsum.json", (route) => released.then(() => route.continue()));
      await openPaused(page, "about:blank");
      await post(`<div style="width: ${width}px"><nim-game ${settings}></nim-game></div>`);
      const game = page.locator("nim-game");
      await expect(game.getByText("Loading")).toBeVisible();
      const heights = [await height(game)];
      release();
      const why = button(game, "Show me why");
      while (!/wins?$/.test(await status(game).textContent())) {
        heights.push(await height(game));
        if (await why.count()) await why.click();
        await game.locator(".board [tabindex='0']").press(settings.includes("graph") ? "ArrowLeft" : "PageUp");
        heights.push(await height(game));
        const spill = await game.locator(".widget, .dock > p").evaluateAll((all) => all.map((box) => Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight)));
        expect(Math.max(...spill)).toBeLessThanOrEqual(1);
        await page.keyboard.press("Enter");
        await computerMoves(page);
      }
      expect([...new Set([...heights, await height(game)])]).toEqual([heights[0]]);
    });
  }
}

test("styles leak neither way, and the custom properties theme it", async ({ page, post }) => {
  await post(`<style>html { font-size: 8px; --c: red; --ink: red } body { letter-spacing: 9px; text-align: right } button { display: none !important }
    #themed { --nimsum-background: #fafaf0; --nimsum-text: #102030; --nimsum-accent: #803000; --nimsum-border: #010203; --nimsum-font: serif; --nimsum-radius: 2px }</style>
    <p class="card">Host</p><nim-game id="themed"></nim-game>`);
  const widget = page.locator(".widget");
  for (const [property, value] of Object.entries({
    "letter-spacing": "normal", "text-align": "start", "font-size": "16px", "background-color": "rgb(250, 250, 240)",
    color: "rgb(16, 32, 48)", "border-top-color": "rgb(1, 2, 3)", "font-family": "serif", "border-radius": "2px",
  })) await expect(widget).toHaveCSS(property, value);
  await expect(widget.locator(".switch").first()).toHaveCSS("background-color", "rgb(128, 48, 0)");
  await expect(page.getByText("Host")).toHaveCSS("border-top-width", "0px");
});

test("it keeps its game when moved or put back, and runs no timer while removed", async ({ page, post }) => {
  await openPaused(page, "about:blank");
  await post(`<nim-game></nim-game><aside></aside>`);
  const game = await page.locator("nim-game").elementHandle();
  await stone(page, 1, "A").click();
  await game.evaluate((element) => document.querySelector("aside").append(element));
  await expectHeaps(page, 2, 4, 5);
  await game.evaluate((element) => {
    element.addEventListener("nim-move", () => (element.dataset.moved = "yes"));
    element.remove();
  });
  await computerMoves(page);
  expect(await game.getAttribute("data-moved")).toBe(null);
  await game.evaluate((element) => document.body.append(element));
  await expectHeaps(page, 2, 4, 5);
  await computerMoves(page);
  await expectHeaps(page, 1, 4, 5);
});

test("adding and removing widgets leaves no listeners or nodes behind @chromium", async ({ page, post }) => {
  await post("");
  const devtools = await page.context().newCDPSession(page);
  const churn = async () => {
    await page.evaluate(async () => {
      for (let round = 0; round < 100; round++) {
        const game = document.body.appendChild(document.createElement("nim-game"));
        await game.move("A1");
        game.remove();
      }
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    });
    await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  };
  const [warm, later] = [await churn(), await churn()];
  expect(later.jsEventListeners).toBeLessThanOrEqual(warm.jsEventListeners);
  expect(later.nodes).toBeLessThan(warm.nodes + 100);
});

// What the page shows while the wasm is on its way.
import { expect, stone, test } from "./fixtures.js";

const holdWasm = (page) => page.route("**/*.wasm", () => {});
const open = (page, link) => page.goto(link, { waitUntil: "domcontentloaded" });
const storeTheme = (page, record) => page.addInitScript((text) => (localStorage["nimsum.theme"] = text), record);

/** The colour that the browser's bars are asked to take, and the page's own, in the same notation. */
const colours = (page) => page.evaluate(() => {
  const { style } = document.createElement("div");
  style.color = document.querySelector("meta[name=theme-color]").content;
  return { bars: style.color, page: getComputedStyle(document.documentElement).backgroundColor };
});

test("any address but the front page has an outline of its own, and a line of text", async ({ page }) => {
  await holdWasm(page);
  const shapes = new Set();
  const links = ["?heaps=1-2", "?page=learn", "?page=learn&lesson=xor", "?page=practice", "?PAGE=+Analyze", "?page=embed"];
  for (const link of links) {
    await open(page, link);
    await expect(page.locator(".outline-header")).toBeVisible();
    expect((await page.locator("body").innerText()).trim()).toBe("Loading Nimsum…");
    shapes.add(await page.locator(".outline-page").evaluate((outline) => getComputedStyle(outline).gridTemplateRows));
  }
  expect(shapes.size).toBe(links.length);
  await open(page, "?page=learn&lang=de");
  await expect(page.getByText("Nimsum wird geladen")).toBeVisible();
});

test("a frame's outline has no header and no background", async ({ page }) => {
  await holdWasm(page);
  await open(page, "?bare=on");
  await expect(page.locator(".outline-page")).toBeVisible();
  await expect(page.locator(".outline-header")).toBeHidden();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

for (const [link, record, scheme] of [
  ["./", "nimsum 1\ndark", "dark"],
  ["nimsum.html", "nimsum 1\ndark", "dark"],
  ["?theme=Light", "nimsum 1\ndark", "light"],
  ["?theme=auto", "nimsum 1\ndark", "light dark"],
  ["?bare=on", "nimsum 1\ndark", "light dark"],
  ["?bare=on&theme=dark", "nimsum 1\nlight", "dark"],
  ["./", "nimsum 2\ndark", "light dark"],
]) {
  test(`${link} with ${JSON.stringify(record)} stored is ${scheme} before anything is drawn`, async ({ page }) => {
    await storeTheme(page, record);
    await page.addInitScript(() => new MutationObserver((_, observer) => {
      if (!document.body) return;
      window.firstScheme = getComputedStyle(document.documentElement).colorScheme;
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true }));
    await open(page, link);
    expect(await page.evaluate(() => window.firstScheme)).toBe(scheme);
  });
}

test("theme-color is the page's colour, as the theme or the system changes", async ({ page }) => {
  await storeTheme(page, "nimsum 1\ndark");
  await page.goto("./");
  await expect(stone(page, 2, "A")).toBeVisible();
  const dark = await colours(page);
  expect(dark.bars).toBe(dark.page);

  await page.evaluate(() => (document.documentElement.dataset.theme = "auto"));
  const light = await colours(page);
  expect(light.bars).toBe(light.page);
  expect(light).not.toEqual(dark);

  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => colours(page)).toEqual(dark);
});

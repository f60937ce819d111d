// Still pictures, Markdown tables and the snippets' fallback. What they hold is tested natively.
import { button, expect, expectAccessible, saved, test } from "./fixtures.js";

const save = (page, format) => saved(page, `Save as ${format}`);
const openMenu = (page) => page.getByText("As a picture or a table").click();

/** The colour of a pixel in a PNG's top margin. */
const marginColour = (page, png) => page.evaluate(async (bytes) => {
  const context = new OffscreenCanvas(100, 100).getContext("2d");
  context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
  return [...context.getImageData(90, 20, 1, 1).data];
}, [...png]);

test("Share leads to a picture of the game as it stands, light or dark, with its alt text", async ({ page }) => {
  await page.goto("?opponent=human&moves=A2");
  await button(page, "Share").click();
  await page.getByRole("link", { name: "Embed this game in a post" }).click();
  await openMenu(page);
  const svg = await save(page, "SVG");
  expect(svg.name).toBe("nim-game-light.svg");
  expect(String(svg.bytes)).toContain("<title>Nim. Heap A has 1, B has 4, C has 5.");
  await expect(page.locator(".still-panel").getByText("Nim. Heap A has 1, B has 4, C has 5.")).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Widget theme").selectOption({ label: "Always dark" });
  const png = await save(page, "PNG");
  expect(png.name).toBe("nim-game-dark.png");
  expect(png.bytes.readUInt32BE(16)).toBe(3 * String(svg.bytes).match(/width="(\d+)"/)[1]);
  expect(await marginColour(page, png.bytes)).toEqual([0x1e, 0x21, 0x2b, 0xff]);
});

test("the Embed page copies the edited figure as Markdown, or shows it if it can't", async ({ page }) => {
  await page.goto("?page=embed&widget=nim-sum&heaps=3,4");
  await openMenu(page);
  await page.getByRole("textbox", { name: "Heap B" }).fill("6");
  await page.evaluate(() => { navigator.clipboard.writeText = async (text) => { window.copied = text; }; });
  await button(page, "Copy as Markdown").click();
  await expect.poll(() => page.evaluate(() => window.copied)).toContain("| B | 6 | **1** | 1 | 0 |");

  await page.evaluate(() => { navigator.clipboard.writeText = () => Promise.reject(new Error("blocked")); });
  await button(page, "Copy as Markdown").click();
  await expect(page.getByText("| B | 6 | **1** | 1 | 0 |")).toBeVisible();

  await page.getByRole("textbox", { name: "Heap B" }).fill("x");
  await expect(page.getByText("| B | 6 |")).toBeHidden();
  await expect(button(page, "Save as SVG")).toHaveCount(0);
});

test("a PNG that the browser can't make is reported", async ({ page }) => {
  await page.goto("?page=embed");
  await openMenu(page);
  await page.evaluate(() => { HTMLCanvasElement.prototype.toBlob = (done) => done(null); });
  await button(page, "Save as PNG").click();
  await expect(page.getByRole("alert")).toContainText("Save it as SVG");
});

test("Nimsum.svg gives a file whose text fits it, and rejects as analyze does", async ({ page, post }) => {
  await post("");
  const drawn = await page.evaluate(async () => {
    const figures = [
      ["nim-game", { variant: "graph" }],
      ["nim-game", { variant: "wythoff", heaps: [20, 9] }],
      ["nim-game", { variant: "moore", lang: "ar" }],
      ["nim-table", { variant: "subtraction", takes: [1, 3, 4], positions: ["7", "9-12"], lang: "hi" }],
      ["nim-replay", { lang: "zh" }],
      ["nim-replay", { lang: "ru" }],
      ["nim-game", { variant: "candy", heaps: [60, 7], theme: "dark" }],
      ["nim-replay", { moves: ["A2", "C2"], captions: ["", "W".repeat(200) + ", <b>\n\0"] }],
      ["nim-table", { positions: ["1-2-3", "4-5"], mode: "misere" }],
      ["nim-sum", { heaps: [6, 5], labels: ["W".repeat(24), "&"], highlight: 2 }],
      ["nim-sum", { heaps: [3, 4, 4, 2], view: "moves", lang: "de" }],
      ["nim-sum", { view: "heaps" }],
      ["nim-question", { ask: "missing", text: "W".repeat(90) }],
      ["nim-sum", { heaps: [25, 2n ** 63n], view: "pairs" }],
    ];
    const check = async ([tag, settings]) => {
      const file = new DOMParser().parseFromString(await window.Nimsum.svg(tag, settings), "image/svg+xml");
      const svg = document.body.appendChild(file.documentElement);
      const { left, right } = svg.getBoundingClientRect();
      const isCut = (text) => text.getBoundingClientRect().left < left || text.getBoundingClientRect().right > right;
      return [svg.localName, svg.querySelector("parsererror"), ...[...svg.querySelectorAll("text")].filter(isCut).map((text) => text.textContent)];
    };
    return Promise.all(figures.map(check));
  });
  for (const result of drawn) expect(result).toEqual(["svg", null]);

  const codes = await page.evaluate(() => Promise.all(
    [["nim-lesson"], [], ["nim-sum", { heap: 3 }], ["nim-game", { heaps: "x" }], ["nim-sum", { heaps: [2 ** 53] }]]
      .map((call) => window.Nimsum.svg(...call).catch((error) => error.code)),
  ));
  expect(codes).toEqual(["bad-value", "bad-value", "unknown-setting", "bad-number", "unsafe-integer"]);
});

test("with no script, a pasted snippet shows its numbers", async ({ page, browser, site }) => {
  await page.goto("?page=embed&widget=nim-sum&heaps=25,30");
  const post = site.add(`<!doctype html><meta charset="utf-8">${await page.locator("code").textContent()}`);
  const reader = await browser.newPage({ javaScriptEnabled: false });
  await reader.goto(post);
  await expect(reader.locator("nim-sum").getByRole("row").last().getByRole("cell")).toHaveText(["Nim-sum", "7", "0", "0", "1", "1", "1"]);
  await reader.close();
});

test("while a widget loads, a tall fallback takes no more room than none does", async ({ page, post }) => {
  await page.route("**/nimsum.json", () => {});
  await post(`<nim-sum></nim-sum><nim-sum><table>${"<tr><td>1</td></tr>".repeat(40)}</table></nim-sum>`);
  const [bare, full] = await page.locator("nim-sum").evaluateAll((widgets) => widgets.map((widget) => widget.offsetHeight));
  expect(bare).toBeGreaterThan(100);
  expect(full).toBe(bare);
});

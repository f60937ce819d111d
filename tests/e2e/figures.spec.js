// A figure shows every row and column of its sum, however many there are and however narrow it is.
import { button, expect, expectAccessible, stone, test } from "./fixtures.js";

const LARGEST = "18446744073709551615";

/** Whatever is outside its figure's panel, is cut off by a box round it, or runs over its own column. */
const hiddenParts = (page) => page.locator(":is(.figure, .pairs, .parts) :is(.digit, .weight > span, .size, .chip, .total)").evaluateAll((parts) => {
  if (parts.length === 0) return ["There is no figure."];
  const isInside = (inner, outer, sides) => {
    const [one, other] = [inner, outer].map((element) => element.getBoundingClientRect());
    return sides.every(([start, end]) => one[start] >= other[start] - 1 && one[end] <= other[end] + 1);
  };
  const [across, down] = [["left", "right"], ["top", "bottom"]];
  const isWhole = (part) => {
    for (let box = part.parentElement; box; box = box.parentElement) {
      if (getComputedStyle(box).overflowY !== "visible" && !isInside(part, box, [across, down])) return false;
    }
    return isInside(part, part.closest(".bit") ?? part.parentElement, [across]) && isInside(part, part.closest(".sum-figure, .figure, .board"), [across]);
  };
  return parts.filter((part) => !part.isConnected || !isWhole(part)).map((part) => part.outerHTML);
});

/** The digits under the line, through every band. */
const sumOnScreen = async (page) => BigInt(`0b${(await page.locator(".figure .sum .digit").allTextContents()).join("")}`);

for (const width of [320, 390, 1280]) {
  test.describe(`${width} px wide`, () => {
    test.use({ viewport: { width, height: 664 } });

    test("Analyze shows up to 64 columns, or their bundles", async ({ page }) => {
      for (const heaps of [[255, 3], [1000, 2023, 511], [1_000_000, 7], [LARGEST, 25, 30]]) {
        await page.goto(`?page=analyze&heaps=${heaps}`);
        await expect.poll(() => hiddenParts(page), String(heaps)).toEqual([]);
        expect(await sumOnScreen(page)).toBe(heaps.map(BigInt).reduce((sum, size) => sum ^ size));
        await expectAccessible(page);
        await page.goto(`?page=analyze&heaps=${heaps}&view=pairs`);
        await expect.poll(() => hiddenParts(page), `${heaps} in pairs`).toEqual([]);
      }
    });

    test("bands keep within a page that runs from the right", async ({ page }) => {
      await page.goto(`?page=analyze&heaps=${LARGEST},7&lang=ar`);
      await expect(page.locator(".grid.wrapped")).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    });

    test("a box keeps the focus, and the figure its columns, as a huge size is typed", async ({ page }) => {
      await page.goto("?page=analyze&heaps=3,4,5");
      const box = page.getByRole("textbox", { name: "Heap A" });
      await box.selectText();
      for (const key of LARGEST) {
        await page.keyboard.type(key);
        await expect.poll(() => hiddenParts(page)).toEqual([]);
      }
      await expect(box).toHaveValue(LARGEST);
      await page.getByRole("button", { name: /^1s bit of heap A/ }).click();
      await expect(box).toHaveValue(String(BigInt(LARGEST) - 1n));
    });

    test("so do the other games' workings, and a post's figures", async ({ page, post }) => {
      for (const game of ["moore&heaps=1000000000000000000,5,9", "fibonacci&heaps=1500", "subtraction&heaps=9999,123456&max-take=70000", "subtraction&heaps=10000,777&takes=1,20,300"]) {
        await page.goto(`?page=analyze&variant=${game}`);
        await expect.poll(() => hiddenParts(page), game).toEqual([]);
      }
      for (const view of ["columns", "pairs"]) {
        await post(`<nim-sum view="${view}" heaps="${LARGEST} 2023" labels="The first message, The secret key"></nim-sum>`);
        await expect.poll(() => hiddenParts(page), view).toEqual([]);
      }
      await post(`<nim-table positions="127 100 64"></nim-table>`);
      await page.locator(".disclosure").click();
      await expect.poll(() => hiddenParts(page)).toEqual([]);
    });

    test("a graph or a ring has a row in view for every part", async ({ page }) => {
      const everyOtherStone = Array.from({ length: 15 }, (_, index) => `${2 * index + 1}x1`);
      for (const [game, parts] of [["graph&edges=ab,cd,ef,gh,gi", 4], [`circular&ring=30&moves=${everyOtherStone}`, 15]]) {
        await page.goto(`?opponent=human&variant=${game}`);
        await expect(page.locator(".parts .row")).toHaveCount(parts);
        expect(await hiddenParts(page)).toEqual([]);
      }
    });
  });
}

test("heaps on one board are drawn to one scale", async ({ page }) => {
  await page.goto("?heaps=23,58,3&opponent=human&binary=off");
  await expect(page.locator(".block")).toHaveCount(3);
  const widths = await page.locator(".block").evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  [23, 58, 3].forEach((size, heap) => expect(58 * widths[heap] / widths[1]).toBeCloseTo(size, 0));
  await stone(page, 38, "B").click();
  await expect(page.locator(".stone")).toHaveCount(0);
});

test("in Wythoff's game, the slider keeps a take from both heaps", async ({ page }) => {
  await page.goto("?variant=wythoff&heaps=40,60&opponent=human");
  await page.locator(".bar").first().press("Space");
  await page.locator(".choice").click();
  await expect(button(page, "Take 1 from both")).toBeVisible();
  await button(page, "Take more").click();
  await expect(button(page, "Take 2 from both")).toBeVisible();
  await page.getByRole("slider").press("Home");
  await expect(button(page, "Take 40 from both")).toBeVisible();
});

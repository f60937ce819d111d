import { PHONE, expect, expectAccessible, expectHeaps, openPaused, stone, test } from "./fixtures.js";
import { SCREENS } from "./screens.js";

test.describe("on a light phone and a dark desktop", () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });
  for (const [screen, [link, prepare]] of Object.entries(SCREENS)) {
    test(`${screen} passes axe and fits`, async ({ page }) => {
      await page.goto(link);
      await page.locator("main > :not(.part-notice)").first().waitFor();
      await prepare?.(page);
      await expectAccessible(page);
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.emulateMedia({ colorScheme: "dark" });
      // The other rules judge the markup, which is the same.
      await expectAccessible(page, ["color-contrast", "target-size", "scrollable-region-focusable"]);
    });
  }
});

test("a screen reader's click, which has no pointer, plays at once", async ({ page }) => {
  await page.goto("?opponent=human");
  await expect(page.getByRole("group", { name: "Heap C, 5 stones" }).getByRole("img")).toHaveAccessibleName("binary 1 0 1, which is 4 + 1");
  await stone(page, 2, "A").dispatchEvent("click");
  await expectHeaps(page, 1, 4, 5);
});

test("Nimatron's stones go out one by one under its hand, unless motion is reduced", async ({ page }) => {
  await openPaused(page, "?heaps=3&first=computer");
  await expectHeaps(page, 3);
  await page.clock.runFor(600);
  const starts = () => page.locator(".hand").evaluateAll((hands) => hands.map((hand) => getComputedStyle(hand))
    .filter(({ animationName }) => animationName !== "none").map(({ animationDelay }) => animationDelay));
  await expect.poll(starts).toEqual(["0.5s", "0.25s", "0s"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await starts()).toEqual([]);
});

test("stones stay visible in forced colours", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.goto("./");
  await expect(stone(page, 1, "B")).toBeVisible();
  const fill = await stone(page, 1, "B").evaluate((one) => getComputedStyle(one, "::before").backgroundColor);
  await expect(page.locator("h1")).toHaveCSS("color", fill);
});

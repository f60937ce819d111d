import { button, expect, expectHeaps, openPaused, stone, test } from "./fixtures.js";
import { completeStep } from "./learner.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the whole course can be finished, and wins the coin", async ({ page }) => {
  test.setTimeout(300_000);
  await openPaused(page, "?page=learn");
  const onward = page.getByRole("link", { name: /^(Start the first|Continue)/ });
  for (const part of ["core", "going further"]) {
    await onward.click();
    while (page.url().includes("step=")) {
      await completeStep(page);
      await page.locator(".dock .primary").click();
    }
    await expect(page.locator(".badge.done")).toHaveCount(part === "core" ? 7 : await page.getByRole("listitem").count());
  }
  await page.reload();
  await expect(page.getByRole("img", { name: "The Nim Champ coin" })).toBeVisible();
});

test("a wrong move is refuted on the board, and hints come one at a time", async ({ page }) => {
  await page.goto("?page=learn&lesson=safe-positions");
  await stone(page, 1, "B").click();
  await expect(page.getByText("Nimatron would take 4 from B")).toBeVisible();
  await expect(page.locator(".stone.going")).toHaveCount(4);
  await button(page, "Try again").click();
  await expectHeaps(page, 2, 5, 2);
  await button(page, "Hint").click();
  await expect(page.getByText("Two of these heaps are equal.")).toBeVisible();
  await button(page, "Hint").click();
  await expect(stone(page, 5, "B")).toHaveAccessibleName(/winning move/);
});

test("each step has a link, and Back returns to the one before", async ({ page }) => {
  await page.goto("?page=learn&lesson=cancel-pairs");
  await completeStep(page);
  await button(page, "Next").click();
  await expect(page).toHaveURL(/lesson=cancel-pairs&step=three-of-a-kind$/);
  await expect(page.getByText("Here one size comes up three times.")).toBeFocused();
  await page.goBack();
  await expect(button(page, "Step 1, done")).toHaveAttribute("aria-current", "step");
});

test("progress is stored by name, and the next person starts fresh in one click", async ({ page }) => {
  const stored = () => page.evaluate(() => localStorage["nimsum.progress"]);
  await page.goto("?page=learn&lesson=rules");
  await stone(page, 3, "A").click();
  await page.getByRole("link", { name: "All lessons" }).click();
  expect(await stored()).toBe("nimsum 1\ndone rules/last-stone\n");
  await button(page, "Start fresh").click();
  await expect(page.getByRole("link", { name: "Start the first lesson" })).toBeVisible();
  expect(await stored()).toBe("nimsum 1\n");
  await button(page, "Bring my progress back").click();
  expect(await stored()).toContain("last-stone");
});

test("a finished game invites you to learn or to play unaided, and Play remembers the game", async ({ page }) => {
  await page.goto("?heaps=2&moves=A2");
  await page.getByRole("link", { name: "Learn why" }).click();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await button(page, "Try without hints").click();
  await expect(page).toHaveURL(/\?heaps=2&hints=off$/);
});

import { button, expect, expectAccessible, link, openPaused, test } from "./fixtures.js";
import { completeStep, expectAllInView } from "./learner.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the third right answer counts at once, and a level's rise and fall are said and listed", async ({ page }) => {
  await openPaused(page, "?page=practice&skill=nim-sum");
  for (const count of [1, 2, 3]) {
    await completeStep(page);
    await expect(page.getByText(`${count} of 3 in a row`)).toBeVisible();
    if (count < 3) await button(page, "Next").click();
  }
  await expect(page.getByText("Up to level 2")).toBeVisible();
  await page.reload();
  await button(page, "Skill and level").click();
  await expect(link(page, "Find the nim-sum, level 2, your level")).toBeVisible();
  await button(page, "Close").click();
  for (const name of ["Next", "Skip", "Skip"]) await button(page, name).click();
  await expect(page.getByText("Back to level 1")).toBeVisible();
});

test("a typed nim-sum may be in binary, and a slip is shown in its column", async ({ page }) => {
  await page.goto("?page=practice&skill=nim-sum&level=3&questions=6-3");
  const field = page.getByRole("textbox");
  await expect(field).toHaveAttribute("inputmode", "numeric");
  await field.pressSequentially("7\n");
  await expect(page.getByText("which is called")).toBeVisible();
  await expect(page.locator(".weight.pointed-at")).toHaveText("2");
  await expectAccessible(page);
  await field.clear();
  await field.pressSequentially("0101\n");
  await expect(page.getByText("In binary, 101 is 5. 6 ⊕ 3 = 5.")).toBeVisible();
});

test("the largest questions fit a small phone, after a wrong answer too", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await openPaused(page, "?page=practice");
  for (const [skill, heaps] of Object.entries({
    "nim-sum": "63-45-27-50", move: "15-14-13-9", count: "15-14-13-11-9", misere: "1-15-1-13-1",
    decimal: "127", missing: "31-20-9-14", parity: "127", xor: "31-20-9", key: "63-45", gates: "100-86-50",
  })) {
    await page.goto(`?page=practice&skill=${skill}&level=4&questions=${heaps}`);
    await completeStep(page, page, { blunder: true, onLook: expectAllInView });
  }
});


import { button, expect, openPaused, test } from "./fixtures.js";
import { completeStep } from "./learner.js";

test("three clean answers raise the level, which is remembered", async ({ page }) => {
  await openPaused(page, "?page=practice&skill=nim-sum");
  for (let question = 0; question < 7; question++) {
    await completeStep(page);
    await button(page, "Next").click();
  }
  await page.reload();
  await expect(page.getByText("Find the nim-sum · level 3 of 4")).toBeVisible();
});

test("a slip is named, and shown in its column", async ({ page }) => {
  await page.goto("?page=practice&skill=nim-sum&level=3&questions=6-3");
  await page.getByRole("textbox").fill("7");
  await page.keyboard.press("Enter");
  await expect(page.getByText("which is OR")).toBeVisible();
  await expect(page.locator(".weight.pointed-at")).toHaveText("2");
});

test("a class set gives everyone the same questions, and scores them", async ({ page }) => {
  await openPaused(page, "?page=practice&skill=misere&level=3");
  await page.getByText("For teachers").click();
  await button(page, "Make a class set").click();
  await expect(page).toHaveURL(/&questions=([\d-]+,){9}[\d-]+$/);
  const first = await page.getByRole("status").textContent();
  await page.goto(await page.locator("code").textContent());
  await expect(page.getByRole("status")).toHaveText(first);
  await expect(page.getByText("For teachers")).toHaveCount(0);
  await button(page, "Skip").click();
  for (let question = 1; question < 10; question++) {
    await completeStep(page);
    await button(page, "Next").click();
  }
  await expect(page.getByText("9 of 10 right first time.")).toBeVisible();
});

test("a worksheet prints its answer key on a page of its own @chromium", async ({ page }) => {
  await page.goto("?page=practice&skill=move&questions=3-4-5&worksheet=on");
  await expect(page.locator(".key li").first()).toHaveText("A = 3, B = 4, C = 5Take 2 from A");
  await page.goto("?page=practice&skill=count&level=4");
  await page.getByText("For teachers").click();
  await button(page, "Make a class set").click();
  await page.getByRole("link", { name: "Worksheet and answer key" }).click();
  await expect(page.locator(".key li")).toHaveCount(10);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});

import { button, expect, expectAccessible, link, openPaused, test } from "./fixtures.js";
import { completeStep, expectAllInView } from "./learner.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const SET = "?page=practice&skill=safe&level=1&questions=1-2-3,3-4-5,2-4-6,1-4-5";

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
    decimal: "127", missing: "31-20-9-14", parity: "127",
  })) {
    await page.goto(`?page=practice&skill=${skill}&level=4&questions=${heaps}`);
    await completeStep(page, page, { blunder: true, onLook: expectAllInView });
  }
});

test("a class set keeps its place and score through double taps, reloads and Back", async ({ page }) => {
  const expectPlace = (number) => expect(page.getByText(`Question ${number} of 4`)).toBeVisible();
  await page.goto(SET);
  await button(page, "Safe").click();
  await button(page, "Next").dblclick();
  await expectPlace(2);
  await button(page, "Skip").dblclick();
  await expectPlace(3);
  await button(page, "Not safe").click();
  await page.reload();
  await button(page, "They are mine").click();
  await expect(page.getByText("Not quite")).toBeVisible();
  await button(page, "Skill and level").click();
  await link(page, "Find a move, level 2").click();
  await expect(page.getByText("Find a move · level 2")).toBeVisible();
  await page.goBack();
  await button(page, "They are mine").click();
  await expectPlace(3);
  for (const name of ["Safe", "Next", "Safe", "Next"]) await button(page, name).click();
  await page.reload();
  await button(page, "They are mine").click();
  await expect(page.getByText("2 of 4 right first time.")).toBeVisible();
  for (const name of ["Start this set again", "Start again", "Skip", "Start this set again", "Start again"]) await button(page, name).click();
  await expectPlace(1);
});

test("a teacher keeps the way to the key, and no link gives it to a pupil", async ({ page }) => {
  const worksheet = link(page, "Worksheet and answer key");
  await page.goto("?page=practice&skill=count&level=4");
  await page.getByText("For teachers").click();
  await button(page, "Make a class set").click();
  await expect(page.locator("code")).toHaveText(/&questions=([\d-]+_){9}[\d-]+$/);
  const [handedOut, addressBar] = [await page.locator("code").textContent(), page.url()];
  await page.reload();
  await worksheet.click();
  await expect(page.locator(".key li")).toHaveCount(10);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  await page.goBack();
  await expect(worksheet).toBeVisible();
  const first = await page.locator(".still").getAttribute("aria-label");

  for (const address of [handedOut, addressBar]) {
    await page.goto(address);
    await expect(page.locator(".still")).toHaveAttribute("aria-label", first);
    await expect(page.getByText("For teachers")).toHaveCount(0);
    // A pupil's own browser has not made the set.
    await page.evaluate(() => localStorage.clear());
  }
});

test("the key gives each question once, with its answer", async ({ page }) => {
  await page.goto("?page=practice&skill=nim-sum&questions=3-5,1-2-3&worksheet=on");
  await expect(page.locator(".key li")).toHaveText(["3 ⊕ 5 = 6", "1 ⊕ 2 ⊕ 3 = 0"]);
});

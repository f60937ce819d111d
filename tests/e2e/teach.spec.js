// A teacher's jobs before and during a lesson: plans, the editor, slides, QR codes and paper.
import { button, expect, expectAccessible, link, press, stone, test } from "./fixtures.js";
import { scan } from "./scanner.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const MARGIN = { top: "12mm", right: "12mm", bottom: "12mm", left: "12mm" };
const sheetsOn = async (page, format) => (await page.pdf({ format, margin: MARGIN })).toString("latin1").match(/\/Type \/Page\b/g).length;

for (const viewport of [{ width: 1920, height: 1080 }, { width: 1366, height: 768 }]) {
  test(`at ${viewport.width} px, a clicker steps through every plan, and each slide fits the screen`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const plan of ["nim", "xor", "xor-2"]) {
      await page.goto(`?page=teach&plan=${plan}`);
      await press(page, "Present");
      await expect(button(page, "Menu")).toHaveCount(0);
      for (let slide = 1; !(await button(page, "Next slide").getAttribute("aria-disabled")); slide++) {
        await page.keyboard.press(slide % 2 ? "PageDown" : "ArrowRight");
        await expect(page).toHaveURL(new RegExp(`slide=${slide + 1}$`));
        expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), page.url()).toBeLessThanOrEqual(viewport.height);
        await page.keyboard.press("n");
        const [notes, figure] = [await page.getByRole("complementary").boundingBox(), await page.locator(".task, .class-link").boundingBox()];
        expect.soft(notes.y, page.url()).toBeGreaterThanOrEqual(figure.y + figure.height);
        await page.keyboard.press("n");
      }
    }
  });
}

test("the clicker works from the board, notes come on request, and a reload keeps the slide", async ({ page }) => {
  await page.goto("?page=teach");
  await link(page, "Open: Revenge").click();
  await stone(page, 1, "B").click();
  await expect(page.getByText("Expect:")).toHaveCount(0);
  await page.keyboard.press(".");
  await expect(page.getByText("So going second did matter.")).toBeVisible();
  await page.locator(".dock .primary").click();
  await stone(page, 1, "B").focus();
  await page.keyboard.press("PageUp");
  await expect(page).toHaveURL(/slide=25$/);
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("Hand in");
  await link(page, "Close").click();
  await expect(button(page, "Present")).toBeVisible();
  expect(await page.evaluate(() => localStorage["nimsum.progress"])).toBeUndefined();
});

test("the class's QR code fills a projector and scans to its link, in the dark theme too", async ({ page, site }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto("?page=teach&plan=xor&theme=dark");
  await press(page, "Present");
  expect((await page.getByRole("img", { name: "QR code" }).boundingBox()).height).toBeGreaterThan(900);
  expect(await scan(page)).toBe(`${site.url}?page=assignment&plan=xor`);
  await expect(page.getByRole("alert")).toContainText("works only on this computer");
  await expectAccessible(page);
});

test("a plan's copy has its whole-class steps, and outlasts a refused number, a reload and a look at another plan", async ({ page }) => {
  const numbers = page.getByRole("textbox", { name: "Numbers" }).first();
  await page.goto("?page=teach&plan=xor");
  await press(page, "Make it your own");
  await expect(page).toHaveURL(/items=parity\.you-flip_/);
  await numbers.clear();
  await numbers.pressSequentially("200");
  await page.reload();
  await link(page, "Nim").click();
  await link(page, "Your own").click();
  await expect(numbers).toHaveValue("200");
  await expect(button(page, "Hand out")).toBeDisabled();
  await link(page, "Start from nothing").click();
  await expect(numbers).toHaveCount(0);
});

test("an assignment is made from nothing, key by key, and is found again", async ({ page, site }) => {
  await page.goto("./");
  await link(page, "Teach").click();
  await link(page, "Your own").click();
  await expect(button(page, "Hand out")).toBeDisabled();
  await page.getByRole("combobox", { name: "Skill" }).selectOption("Find a move");
  await press(page, "Add a question", "Add the lesson", "Move up: Play first");
  await page.getByText("Steps: 2 of 2").click();
  await page.getByLabel("Now there are three heaps").uncheck();
  await page.getByRole("textbox", { name: "Numbers" }).clear();
  await page.getByRole("textbox", { name: "Numbers" }).pressSequentially("1 2 3");
  await expect(page.getByRole("alert")).toContainText("has no winning move");
  for (const name of ["Hand out", "Present", "Save as SCORM"]) await expect(button(page, name)).toBeDisabled();
  await page.getByRole("textbox", { name: "Numbers" }).pressSequentially(" 4");
  await page.reload();
  await expect(page.getByText("Steps and questions: 2. Allow about 3 min.")).toBeVisible();
  await press(page, "Hand out");
  await expect(page.locator("code")).toHaveText(`${site.url}?page=assignment&items=rules.last-stone_move.1.1-2-3-4`);
  await page.goto("?page=teach");
  await link(page, "Play first and Find a move (2 items)").click();
  await expect(page.getByRole("textbox", { name: "Numbers" })).toHaveValue("1 2 3 4");
});

test("a class set from Practice opens in the editor, with its worksheet, and a pupil is offered neither", async ({ page }) => {
  await page.goto("?page=practice&skill=count&level=4");
  await page.getByText("For teachers").click();
  await press(page, "Make a class set", "Worksheet and answer key");
  await expect(page.locator(".key li")).toHaveCount(10);
  await page.goBack();
  await press(page, "Hand out");
  await page.goto(`${await page.locator("code").textContent()}&teacher=on`);
  await expect(link(page, "For teachers")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText("1 of 10")).toBeVisible();
  await expect(page.getByRole("link")).toHaveCount(0);
});

test("the key gives each question once, with its answer", async ({ page }) => {
  await page.goto("?page=assignment&items=nim-sum.1.3-5_rules_gates.1.12-10-8&worksheet=on");
  await expect(page.locator(".key li")).toHaveText(["3 ⊕ 5 = 6", "1100 ? 1010 = 1000 AND"]);
});

test("a game's link and any page have a QR code, and one too long for a code says so", async ({ page }) => {
  await page.goto("?heaps=1,2,4&opponent=human");
  await button(page, "Share").click();
  await button(page, "QR code").click();
  expect(await scan(page)).toBe(page.url());
  await page.keyboard.press("Escape");
  await expect(button(page, "Copy link")).toBeVisible();
  await page.goto(`?page=analyze&heaps=${Array(1600).fill(7)}`);
  await button(page, "Menu").click();
  await button(page, "QR code for this page").click();
  await expect(page.getByText("too long for a QR code")).toBeVisible();
});

test("the largest worksheet of each kind, and the cards, print on two sheets of A4 or Letter", async ({ page }) => {
  const largest = { binary: "127", decimal: "127", "nim-sum": "63-45-27-50", count: "15-14-13-11-9", missing: "31-20-9-14", parity: "127" };
  const worksheets = Object.entries(largest).map(([skill, heaps]) => `?page=practice&skill=${skill}&level=4&worksheet=on&questions=${Array(10).fill(heaps)}`);
  for (const address of [...worksheets, "?page=teach&sheet=cards"]) {
    await page.goto(address);
    await button(page, "Print").waitFor();
    expect([await sheetsOn(page, "A4"), await sheetsOn(page, "Letter")], address).toEqual([2, 2]);
  }
});

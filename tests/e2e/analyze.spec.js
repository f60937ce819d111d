import { button, expect, expectHeaps, test } from "./fixtures.js";

const list = (page) => page.getByRole("textbox", { name: "Heaps" });
const verdict = (page, outcome) => page.getByRole("region", { name: `If the last stone ${outcome}` });
const sum = (page) => page.locator(".sum .size");

test("pasted heaps get both verdicts, their working, and a game", async ({ page }) => {
  await page.goto("?page=analyze");
  await list(page).fill("arr[3] = {1, 1, 2}");
  await expect(verdict(page, "wins")).toContainText("Take 2 from C. What stays: heap ⊕ nim-sum = 2 ⊕ 2 = 0");
  await expect(verdict(page, "loses")).toContainText("Take 1 from C");
  await expect(page.locator(".chip.struck")).toHaveCount(2);
  await expect(page).toHaveURL(/\?page=analyze&heaps=1,1,2$/);
  await verdict(page, "loses").getByRole("link", { name: "Play it" }).click();
  await expectHeaps(page, 1, 1, 2);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Misère Nim");
});

test("sizes and bits are edited in place, and a bad size stays in its field", async ({ page }) => {
  await page.goto("?page=analyze");
  await page.getByRole("button", { name: "2s bit of heap A" }).click();
  await expect(list(page)).toHaveValue("1 4 5");
  await expect(verdict(page, "wins")).toContainText(/Winning first moves: 0.*the answer is -1/);
  const size = page.getByRole("textbox", { name: "Heap B" }).first();
  await size.fill("2.5");
  await expect(page.getByRole("alert")).toHaveText("Heap B: “2.5” is not a whole number.");
  await expect(size).toHaveValue("2.5");
  await size.fill("300");
  await expect(sum(page)).toHaveText("296");
  await expect(page.getByRole("link", { name: "Play it" })).toHaveCount(0);
});

test("a hidden answer is revealed a column at a time", async ({ page }) => {
  await page.goto("?page=analyze");
  await button(page, "Ask the class").click();
  for (const digits of ["???", "0??", "01?"]) {
    await expect(page.locator(".sum .bits")).toHaveText(digits);
    await expect(verdict(page, "wins")).toHaveCount(0);
    await button(page, "Reveal a column").click();
  }
  await expect(sum(page)).toHaveText("2");
  await expect(verdict(page, "wins")).toBeVisible();
});

test("100,000 huge heaps are answered in a few rows, and one more is refused", async ({ page, context }) => {
  const heaps = Array.from({ length: 100_000 }, (_, index) => BigInt.asUintN(64, BigInt(index + 1) * 0x9e3779b97f4a7c15n));
  const nimSum = heaps.reduce((total, heap) => total ^ heap);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("?page=analyze");
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await list(page).press("ControlOrMeta+a");
    await list(page).press("ControlOrMeta+v");
  };
  await paste(heaps.join(" "));
  await expect(sum(page)).toHaveText(String(nimSum));
  await expect(verdict(page, "wins")).toContainText(`Winning first moves: ${heaps.filter((heap) => (heap ^ nimSum) < heap).length}.`);
  await expect(page.locator(".figure .row")).toHaveCount(4);
  await expect(page.getByText("too long for a link")).toBeVisible();
  await paste("1 ".repeat(100_001));
  await expect(page.getByRole("alert")).toContainText("the limit is 100000");
});

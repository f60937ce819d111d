import { button, expect, expectAccessible, expectHeaps, PHONE, status, test } from "./fixtures.js";

const list = (page) => page.getByRole("textbox", { name: "Heaps" });
const box = (page, heap) => page.getByRole("textbox", { name: `Heap ${heap}`, exact: true });
const verdict = (page, outcome) => page.getByRole("region", { name: `If the last stone ${outcome}` });
const sum = (page) => page.locator(".sum .size");
const showPairs = (page) => page.getByRole("radio", { name: "As cancelled pairs" }).check();

/** Pastes wherever the caret is. */
async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Where each heap's box starts on the page. */
const boxCorners = (page) => page.locator(".sum-figure input").evaluateAll((boxes) =>
  boxes.map((each) => each.getBoundingClientRect()).map(({ x, y }) => [Math.round(x), Math.round(y + scrollY)]));

test("typed heaps get both verdicts, their working, and a game", async ({ page }) => {
  await page.goto("?page=analyze");
  await list(page).fill("arr[3] = {1, 1, 2}");
  await expect(status(page)).toHaveText("Read 3 heaps.");
  await expect(verdict(page, "wins")).toContainText("Take 2 from C. What stays: heap ⊕ nim-sum = 2 ⊕ 2 = 0");
  await expect(verdict(page, "loses")).toContainText("Take 1 from C");
  await showPairs(page);
  await expect(page.locator(".chip.struck")).toHaveCount(2);
  await expect(page).toHaveURL(/\?page=analyze&heaps=1-1-2&figure=pairs$/);
  await verdict(page, "loses").getByRole("link", { name: "Play it" }).click();
  await expectHeaps(page, 1, 1, 2);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Misère Nim");
  await page.goBack();
  await expect(page.locator(".chip.struck")).toHaveCount(2);
});

test("sizes and bits are edited in place, and a bad size stays in its box", async ({ page }) => {
  await page.goto("?page=analyze");
  await page.getByRole("button", { name: "2s bit of heap A" }).click();
  await expect(list(page)).toHaveValue("1 4 5");
  await expect(verdict(page, "wins")).toContainText(/Winning first moves: 0.*the answer is -1/);
  await box(page, "B").fill("2.5");
  await expect(page.getByRole("alert")).toHaveText("Heap B: “2.5” is not a whole number.");
  await expect(box(page, "B")).toHaveValue("2.5");
  await box(page, "B").fill("300");
  await expect(sum(page)).toHaveText("296");
  await expect(page.getByRole("link", { name: "Play it" })).toHaveCount(0);
});

test("a refused list keeps its text, and gets no verdict", async ({ page }) => {
  await page.goto("?page=analyze");
  await list(page).fill("0110 0101");
  await expect(page.getByRole("alert")).toContainText("write 0b0110");
  await expect(list(page)).toHaveValue("0110 0101");
  await expect(verdict(page, "wins")).toHaveCount(0);
});

test("a hidden answer is revealed a column at a time, and a reload keeps the place", async ({ page }) => {
  await page.goto("?page=analyze");
  await button(page, "Ask the class").click();
  for (const [index, digits] of ["???", "0??", "01?"].entries()) {
    await expect(page).toHaveURL(index ? new RegExp(`revealed=${index}$`) : /sum=hidden$/);
    await page.reload();
    await expect(page.locator(".sum .bits")).toHaveText(digits);
    await expect(verdict(page, "wins")).toHaveCount(0);
    await button(page, "Reveal a column").click();
  }
  await expect(sum(page)).toHaveText("2");
  await expect(verdict(page, "wins")).toBeVisible();
});

test("a count that fits is read as one, and any doubt gets a choice and no verdict", async ({ page }) => {
  await page.goto("?page=analyze");
  await list(page).click();
  await page.keyboard.type("2\n6 6");
  await expect(status(page)).toHaveText("Read a count, then 2 heaps.");
  await expect(verdict(page, "wins")).toContainText("The second player wins.");
  await list(page).fill("3\n6 6");
  await expect(page.getByRole("alert")).toContainText("The count is 3, but the number of heaps is 2.");
  await expect(page).toHaveURL(/text=/);
  await page.reload();
  await expect(list(page)).toHaveValue("3\n6 6");
  await expect(verdict(page, "wins")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "One list of 3 heaps").click();
  await expect(verdict(page, "wins")).toContainText("The first player wins.");
  await button(page, "2 cases").click();
  await expect(page.getByRole("cell")).toHaveText(["3", "First (1)", "First (1)", "6 6", "Second", "Second"]);
});

test("what is typed is carried from game to game, and Back", async ({ page }) => {
  await page.goto("?page=analyze");
  await list(page).click();
  await page.keyboard.type("1 2 3");
  const game = page.getByRole("combobox", { name: "Game" });
  await game.selectOption("wythoff");
  await expect(page.getByRole("textbox")).toHaveValue("1 2 3");
  await expect(page.getByRole("alert")).toBeVisible();
  await game.selectOption("greedy");
  await expect(status(page)).toHaveText("Read 3 heaps.");
  await page.goBack();
  await expect(game).toHaveValue("wythoff");
  await expect(page.getByRole("textbox")).toHaveValue("1 2 3");
});

test("a list too long for a link is edited in parts, and gets no QR code", async ({ page }) => {
  await page.goto("?page=analyze");
  await list(page).click();
  await paste(page, `${"123456789\n".repeat(50_000)}x\n${"7\n".repeat(40_000)}`);
  await expect(page.getByRole("alert")).toContainText("Line 50001");
  await button(page, "Edit it, a part at a time").click();
  await list(page).focus();
  await list(page).evaluate((field) => field.setSelectionRange(field.value.indexOf("x"), field.value.indexOf("x") + 1));
  await page.keyboard.type("5");
  await expect(status(page)).toHaveText("Read 90001 heaps.");
  await expect(sum(page)).toHaveText("5");
  await button(page, "Menu").click();
  await expect(page.getByRole("banner").getByText("too long for a link or a QR code")).toBeVisible();
  await expect(button(page, "QR code for this page")).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("the link does not hold it");
});

test("a column typed key by key is three heaps", async ({ page }) => {
  await page.goto("?page=analyze");
  await list(page).click();
  await page.keyboard.type("1\n2\n3");
  await expect(page).toHaveURL(/heaps=1-2-3$/);
  await expect(list(page)).toHaveValue("1\n2\n3");
});

test("a file of cases gets a row each, which can be copied, drawn and reloaded", async ({ page }) => {
  await page.goto("?page=analyze");
  await list(page).click();
  await paste(page, "3\n3\n1 2 3\n2\n4 7\n2\n1 1\n");
  await expect(status(page)).toHaveText("Read 3 cases, with 7 heaps in all.");
  const cells = ["1 2 3", "Second", "Second", "4 7", "First (1)", "First (1)", "1 1", "Second", "First (2)"];
  await expect(page.getByRole("cell")).toHaveText(cells);
  await button(page, "Copy the answers").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.split("\n")[2]).toBe("2\t2\t3\tFirst\t1\tFirst\t1");
  await button(page, "Show case 2").click();
  await expect(page).toHaveURL(/case=2$/);
  await page.reload();
  await expect(page.getByRole("cell")).toHaveText(cells);
  await expect(sum(page)).toHaveText("3");
  await expectAccessible(page);
});

test("with the clipboard blocked, the answers are shown to be copied by hand", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("blocked"));
  });
  await page.goto("?page=analyze&cases=1-2-3,4-7");
  await button(page, "Copy the answers").click();
  await expect(page.getByText("The clipboard is blocked")).toBeVisible();
  await expect(page.locator(".copyable code")).toContainText("Misère winner");
});

for (const link of ["?page=analyze", "?page=analyze&heaps=3,4,5"]) {
  test(`a paste replaces the heaps of ${link} and the last paste, but joins what is being typed`, async ({ page }) => {
    await page.goto(link);
    await list(page).click();
    await paste(page, "1 2 3");
    await expect(list(page)).toHaveValue("1 2 3");
    await paste(page, "2 4 5");
    await expect(list(page)).toHaveValue("2 4 5");
    await paste(page, " 9");
    await page.keyboard.type(" 6");
    await paste(page, "7 8");
    await expect(list(page)).toHaveValue("2 4 5 9 6 7 8");
  });
}

test("a size in binary can be typed key by key", async ({ page }) => {
  await page.goto("?page=analyze");
  await box(page, "A").clear();
  await page.keyboard.type("0b101");
  await expect(box(page, "A")).toHaveValue("0b101");
  await expect(list(page)).toHaveValue("5 4 5");
});

test("so can one in a post's <nim-sum>", async ({ page, post }) => {
  await post('<nim-sum heaps="3 4 5"></nim-sum>');
  await box(page, "A").clear();
  await page.keyboard.type("0b101");
  await expect(box(page, "A")).toHaveValue("0b101");
  await expect(sum(page)).toHaveText("4");
});

test("the link to a figure of pairs opens in pairs", async ({ page }) => {
  await page.goto("?page=analyze&heaps=1,1,2&view=pairs");
  await expect(page.locator(".chip.struck")).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [what, link, heap] of [
    ["20 heaps", `heaps=${Array(20).fill(3)}`, "P"],
    ["the example", "", "B"],
    ["pairs", "heaps=3,4,5&figure=pairs", "C"],
    ["a file of cases", "cases=1-2-3,4-7", "C"],
  ]) {
    test(`no box moves while a size is typed in ${what}`, async ({ page }) => {
      await page.goto(`?page=analyze&${link}`);
      await box(page, heap).selectText();
      const corners = await boxCorners(page);
      for (const key of "1023999x") {
        await page.keyboard.type(key);
        expect(await boxCorners(page), `after ${key}`).toEqual(corners);
      }
      await expect(box(page, heap)).toHaveValue("1023999x");
      await expectAccessible(page);
    });
  }
});

test("on a projector the figure, its sum and its controls are in view", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  for (const [heaps, smallestBit] of [["3,4,5", 90], ["1,3,5,7,100,255", 60]]) {
    await page.goto(`?page=analyze&heaps=${heaps}&sum=hidden`);
    const lastBit = page.getByRole("button", { name: "1s bit of heap A" });
    for (const part of [list(page), lastBit, sum(page), button(page, "Reveal a column")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect((await lastBit.boundingBox()).height).toBeGreaterThanOrEqual(smallestBit);
  }
});

test("100,000 huge heaps are answered in a few rows, and one more is refused by its place", async ({ page }) => {
  const heaps = Array.from({ length: 100_000 }, (_, index) => BigInt.asUintN(64, BigInt(index + 1) * 0x9e3779b97f4a7c15n));
  const nimSum = heaps.reduce((total, heap) => total ^ heap);
  await page.goto("?page=analyze&heaps=3,4,5");
  await list(page).click();
  await paste(page, `100000\n${heaps.join(" ")}`);
  await expect(status(page)).toHaveText("Read a count, then 100000 heaps.");
  await expect(sum(page)).toHaveText(String(nimSum));
  await expect(verdict(page, "wins")).toContainText(`Winning first moves: ${heaps.filter((heap) => (heap ^ nimSum) < heap).length}.`);
  await expect(page.locator(".figure .band").first().locator(".row")).toHaveCount(4);
  await expect(page.getByText("too long for a link")).toBeVisible();
  await paste(page, "1 ".repeat(100_001));
  await expect(page.getByRole("alert")).toContainText(/Line 1, heap number 100001.*the limit is 100000/);
});

test("a variant is chosen from the list, and answered past the board's limits and for a file of cases", async ({ page }) => {
  await page.goto("?page=analyze");
  await page.getByRole("combobox").selectOption({ label: "Wythoff’s game" });
  const heaps = page.getByRole("textbox", { name: "Your two heaps" });
  await heaps.clear();
  await heaps.pressSequentially("1000000000000 55");
  await expect(page.locator(".analyze-verdict").first()).toContainText("Take 999999999911 from A. That leaves 89 55.");
  await expect(page).toHaveURL(/heaps=1000000000000-55/);
  await page.reload();
  await expect(heaps).toHaveValue(/1000000000000\D+55/);
  await heaps.fill("3 5\n4 5\n6 10");
  await expect(page.getByRole("row").filter({ hasText: /^\d/ })).toHaveText([/Second/, /First/, /Second/]);
});

test("a variant past its limit is refused, with the limit", async ({ page }) => {
  await page.goto("?page=analyze&variant=moore");
  await page.getByRole("textbox", { name: "Your own heaps" }).fill("1 ".repeat(17));
  await expect(page.getByRole("alert")).toContainText("the limit is 16 heaps");
  await expect(page.locator(".analyze-verdict")).toHaveCount(0);
});

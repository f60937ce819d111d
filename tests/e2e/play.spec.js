import { PHONE, button, computerMoves, expect, expectHeaps, openPaused, status, stone, test, winningMoves } from "./fixtures.js";

for (const link of ["./", "?heaps=1,3,5,7&mode=misere&first=computer"]) {
  test(`following the marks beats Nimatron: ${link}`, async ({ page }) => {
    await openPaused(page, link);
    await expect(status(page)).toBeVisible();
    await computerMoves(page);
    while (!/wins?$/.test(await status(page).textContent())) {
      await winningMoves(page).first().click();
      await computerMoves(page);
    }
    await expect(status(page)).toContainText("You win");
    await expect(page.getByText("Nobody threw away a win.")).toBeVisible();
  });
}

test("the computer shows its move before making it", async ({ page }) => {
  await openPaused(page, "./");
  await stone(page, 1, "A").click();
  await page.clock.runFor(800);
  await expect(page.getByText("After taking 1 from A")).toBeVisible();
  await expectHeaps(page, 2, 4, 5);
  await computerMoves(page);
  await expect(status(page)).toHaveText("Nimatron took 1 from heap A. Heap A has 1, B has 4, C has 5. Your turn");
});

test("arrows and Enter play a whole game, and the board keeps the focus", async ({ page }) => {
  await openPaused(page, "?heaps=40,2");
  await button(page, "Setup · vs Nimatron").focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Tab");
  await expect(button(page, "Show me why")).toBeFocused();
  await press("Shift+Tab", "End", "ArrowLeft", "ArrowLeft");
  await expect(page.locator(":focus")).toHaveAccessibleName("Take 38 from heap A, winning move");
  await press("Enter");
  await computerMoves(page);
  await expect(status(page)).toContainText("Your turn");
  while (!(await status(page).textContent()).includes("You win")) {
    await press("ArrowUp");
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowLeft"]) {
      if (!(await page.locator(":focus").getAttribute("aria-label")).includes("winning")) await press(key);
    }
    await expect(page.getByText(/^After taking/)).toBeVisible();
    await press("Enter");
    await computerMoves(page);
  }
  await expect(page.getByRole("group", { name: "Board" })).toBeFocused();
});

test.describe("on a phone @chromium", () => {
  test.use(PHONE);

  test("a tap previews; a second tap or the button plays", async ({ page }) => {
    await page.goto("?opponent=human");
    await stone(page, 2, "A").tap();
    await expect(page.getByText("After taking 2 from A")).toBeVisible();
    await expectHeaps(page, 3, 4, 5);
    await stone(page, 2, "A").tap();
    await expectHeaps(page, 1, 4, 5);
    await stone(page, 3, "C").tap();
    await button(page, "Take 3 from C").tap();
    await expectHeaps(page, 1, 4, 2);
  });

  test("twelve heaps of 127 are played with the stepper, with the sum in view", async ({ page }) => {
    await page.goto(`?opponent=human&heaps=${Array(12).fill(127)}`);
    await button(page, "Choose how many to take from heap B").tap();
    await expect(page.getByText("Nim-sum now")).toBeInViewport();
    await page.getByRole("slider").fill("111");
    await button(page, "One more").tap();
    await button(page, "Take 112 from B").tap();
    await expect(status(page)).toContainText("B has 15");
    const boxes = await page.locator(".board button").evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
    expect(boxes).toHaveLength(11 + 15);
    expect(Math.min(...boxes.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(24);
  });
});

test("hints and binary switch off separately, and together give nothing away", async ({ page }) => {
  await page.goto("./");
  await button(page, "Binary").click();
  await expect(winningMoves(page)).toHaveCount(1);
  await button(page, "Show me why").click();
  await button(page, "Next").click();
  await expect(page.locator(".going")).toHaveCount(2);
  await expect(page.locator(".digit, .tray")).toHaveCount(0);
  await button(page, "Binary").click();
  await button(page, "Hints").click();
  await expect(page.getByText("Nim-sum now")).toBeVisible();
  await expect(winningMoves(page).or(button(page, "Show me why"))).toHaveCount(0);
  for (const link of ["heaps=1,2,3", "heaps=3,4,50&moves=A1,B1"]) {
    await page.goto(`?hints=off&binary=off&${link}`);
    await stone(page, 1, "A").hover();
    expect(await page.locator("main").innerHTML()).not.toMatch(/winning|nim-sum|binary \d|\bwon\b|class="[^"]*\bc\d/i);
  }
});

test("Show me why reaches the move, keeps the focus, and closes when you play", async ({ page }) => {
  await page.goto("?heaps=3,5,7&opponent=human");
  await expect(page.getByText("3 winning moves: take 1 from A, take 1 from B or take 1 from C.")).toBeVisible();
  await button(page, "Show me why").press("Enter");
  for (let step = 1; step < 7; step++) {
    await expect(page.getByText(`${step} of 7`)).toBeVisible();
    await page.keyboard.press("Enter");
  }
  await expect(page.getByText("A goes from 3 to 2, so take 1 from A.")).toBeVisible();
  await stone(page, 1, "A").click();
  await expect(page.getByText("No winning move.")).toBeVisible();
});

test("the review shows the better move, and play goes on from there", async ({ page }) => {
  await page.goto("?moves=A1,A1,C5,B3,B1,A1");
  await expect(status(page)).toContainText("Nimatron wins");
  await expect(page.getByRole("row").nth(1)).toHaveText(/^13 4 52You: take 1 from AThrew away a win. Take 2 from A instead/);
  await button(page, "Play on from here").click();
  await expectHeaps(page, 3, 4, 5);
  await expect(status(page)).toContainText("Your turn");
});

test("setup takes presets, a winnable random start and typed heaps", async ({ page }) => {
  await openPaused(page, "./");
  const setup = page.getByRole("button", { name: /^Setup/ });
  await setup.click();
  await button(page, "Random").click();
  await expect(winningMoves(page).first()).toBeVisible();
  await setup.click();
  await button(page, "1 3 5 7 misère").click();
  await expect(page).toHaveURL(/\?heaps=1,3,5,7&mode=misere&first=computer$/);
  await setup.click();
  const field = page.getByLabel("Your own heaps");
  await field.fill("2 <b>4</b>");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Heap B: “<b>4</b>” is not a number");
  await expect(field).toHaveValue("2 <b>4</b>");
  await expectHeaps(page, 1, 3, 5, 7);
  await field.fill("[2; 4; 5]");
  await button(page, "Start").click();
  await expectHeaps(page, 2, 4, 5);
});

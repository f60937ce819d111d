import { button, computerMoves, expect, expectHeaps, openPaused, status, stone, test, winningMoves } from "./fixtures.js";

const openSetup = (page) => page.getByRole("button", { name: /^Setup/ }).click();
const press = async (page, ...keys) => {
  for (const key of keys) {
    await page.keyboard.press(key);
    // The focus follows a key only once the board is drawn.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }
};

test("one click on each ticked stone beats Nimatron", async ({ page }) => {
  await openPaused(page, "?heaps=1,3,5,7&mode=misere&first=computer");
  await expect(status(page)).toBeVisible();
  await computerMoves(page);
  while (!/wins?$/.test(await status(page).textContent())) {
    await winningMoves(page).first().click();
    await expect(status(page)).not.toContainText("Your turn");
    await computerMoves(page);
  }
  await expect(status(page)).toContainText("You win");
  await computerMoves(page);
  await expect(page.getByText("Nobody threw away a win.")).toBeVisible();
});

test("the computer shows its move before making it", async ({ page }) => {
  await openPaused(page, "./");
  await stone(page, 1, "A").click();
  await page.clock.runFor(800);
  await expect(page.getByText("After taking 1 from A")).toBeVisible();
  await expectHeaps(page, 2, 4, 5);
  await computerMoves(page);
  await expect(status(page)).toHaveText("Nimatron took 1 from heap A. Heap A has 1, B has 4, C has 5. Your turn");
});

test("the keys play a whole game, and the board keeps the focus", async ({ page }) => {
  await page.goto("?heaps=40,2&opponent=human");
  await button(page, "Share").focus();
  await press(page, "Tab", "Home", "ArrowRight", "ArrowRight");
  await expect(page.locator(":focus")).toHaveAccessibleName("Take 38 from heap A, winning move");
  // The second Enter only shows the next player's move, and Escape drops it.
  await press(page, "Enter", "Enter", "Escape");
  await expectHeaps(page, 2, 2);
  await expect(page.locator(".going")).toHaveCount(0);
  await press(page, "ArrowDown", "ArrowLeft", "Space");
  await expectHeaps(page, 2, 0);
  await press(page, "ArrowLeft", "Enter");
  await expect(status(page)).toContainText("Player 1 wins");
  await expect(page.getByRole("group", { name: "Board" })).toBeFocused();
});

test("the keys put a move together in a ring and in a graph", async ({ page }) => {
  await page.goto("?variant=circular&opponent=human");
  await button(page, "Stone 1").focus();
  await press(page, "Space", "ArrowLeft", "Space", "Enter");
  await expect(page).toHaveURL(/moves=10x2$/);
  await page.goto("?variant=graph&opponent=human");
  await button(page, "Vertex a").focus();
  await press(page, "ArrowRight", "Enter", "ArrowDown", "Space", "ArrowLeft", "Space", "Enter");
  await expect(page).toHaveURL(/moves=ab.bd$/);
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
    await page.locator(".heap .target").first().focus();
    expect(await page.locator(".cabinet, .dock, .moves, .host").evaluateAll((parts) => parts.map((part) => part.innerHTML).join())).not.toMatch(/winning|nim-sum|binary \d|\bwon\b|class="[^"]*\bc\d/i);
  }
});

test("the goggles dim the twins and show no digits, on the site and in a post, and their switch brings them back", async ({ page, post }) => {
  for (const open of [() => page.goto("?binary=bundles"), () => post(`<nim-game binary="bundles"></nim-game>`)]) {
    await open();
    for (const odd of [2, 0, 2]) {
      await expect(page.locator(".stone.odd")).toHaveCount(odd);
      await expect(page.locator(".stone.twin")).toHaveCount(odd && 10);
      await expect(page.locator(".digit")).toHaveCount(0);
      await button(page, "Goggles").press("Enter");
    }
  }
});

test("Space plays on a bar, and Setup selects a field that is tabbed into and names it by its label", async ({ page }) => {
  await page.goto("?heaps=100,3&opponent=human");
  await page.locator(".bar").first().focus();
  await press(page, "ArrowLeft", "Space");
  await expectHeaps(page, 98, 3);
  await page.goto("?variant=moore");
  await openSetup(page);
  const [heaps, most] = [page.getByRole("textbox").first(), page.getByRole("textbox").last()];
  await heaps.focus();
  await page.keyboard.press("Tab");
  await page.keyboard.type("x\n");
  await expect(most).toHaveValue("x");
  await expect(page.getByRole("alert")).toContainText(await page.locator(".field > span").last().textContent());
});

test("the switches are remembered for the bare address, but a link means what it says", async ({ page }) => {
  await page.goto("./");
  await button(page, "Hints").click();
  await expect(page).toHaveURL(/hints=off/);
  for (const [link, hints] of [["?heaps=3,4,5", "true"], ["./", "false"]]) {
    await page.goto(link);
    await expect(button(page, "Hints")).toHaveAttribute("aria-pressed", hints);
    await expect(button(page, "Binary")).toHaveAttribute("aria-pressed", "true");
  }
});

test("Show me why reaches the move, keeps the focus, and closes when you play", async ({ page }) => {
  await page.goto("?heaps=3,5,7&opponent=human");
  await expect(page.getByText("3 winning moves: take 1 from A, take 1 from B or take 1 from C.")).toBeVisible();
  await button(page, "Show me why").press("Enter");
  for (let step = 1; step < 8; step++) {
    await expect(page.getByText(`${step} of 8`)).toBeVisible();
    await page.keyboard.press("Enter");
  }
  await expect(page.getByText("It is one of 3 that win: take 1 from A.")).toBeVisible();
  await stone(page, 1, "A").click();
  await expect(page.getByText("No winning move.")).toBeVisible();
});

test("the review shows the better move, and play goes on from there with the board in view", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 400 });
  await page.goto("?moves=A1,A1,C5,B3,B1,A1");
  await expect(status(page)).toContainText("Nimatron wins");
  await expect(page.getByRole("row").nth(1)).toHaveText(/^13 4 52You: take 1 from AThrew away a win. This would have kept it: take 2 from A/);
  await button(page, "Play on from here").click();
  await expectHeaps(page, 3, 4, 5);
  await expect(stone(page, 2, "A")).toBeInViewport();
});

test("a long game lists its latest moves and its first slip, and the rest on request", async ({ page }) => {
  await page.goto(`?heaps=20,1&opponent=human&moves=B1${",A1".repeat(20)}`);
  await expect(page.locator("tbody th")).toHaveText(["1", ...Array.from({ length: 12 }, (_, row) => String(row + 10))]);
  await button(page, "Show earlier moves").click();
  await expect(page.locator("tbody th")).toHaveCount(21);
});

test("setup takes presets, a winnable random start and typed heaps", async ({ page }) => {
  await openPaused(page, "./");
  await openSetup(page);
  await button(page, "Random").click();
  await expect(winningMoves(page).first()).toBeVisible();
  await openSetup(page);
  await page.getByLabel("Loses (misère)").check();
  await button(page, "1 3 5 7").click();
  await page.clock.runFor(100);
  await expect(page).toHaveURL(/\?heaps=1-3-5-7&mode=misere&first=computer$/);
  await openSetup(page);
  const field = page.getByLabel("Your own heaps");
  await field.fill("2 <b>4</b>");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Heap B: “<b>4</b>” is not a number");
  await expect(field).toHaveValue("2 <b>4</b>");
  await field.fill("2\n6\n6");
  await button(page, "Start").click();
  await expect(button(page, "One list of 3 heaps")).toBeInViewport();
  await button(page, "One list of 3 heaps").click();
  await button(page, "Start").click();
  await expectHeaps(page, 2, 6, 6);
  await expect(page.getByRole("button", { name: /^Setup/ })).toBeFocused();
});

test("while Setup is open, its controls stay put and Nimatron waits", async ({ page }) => {
  await openPaused(page, "./");
  await openSetup(page);
  const before = await button(page, "Start").boundingBox();
  await page.getByLabel("Nimatron", { exact: true }).check();
  await page.getByLabel("Loses (misère)").check();
  await computerMoves(page);
  expect(await button(page, "Start").boundingBox()).toEqual(before);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectHeaps(page, 3, 4, 5);
  await computerMoves(page);
  await expectHeaps(page, 1, 4, 5);
});

test("a huge paste into Setup is refused without entering the field", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await openSetup(page);
  await page.evaluate(() => navigator.clipboard.writeText("1 ".repeat(1_000_000)));
  await page.getByLabel("Your own heaps").press("ControlOrMeta+v");
  await expect(page.getByRole("alert")).toContainText("too long for the board");
  await expect(page.getByLabel("Your own heaps")).toHaveValue("3 4 5");
});

test("Back and Undo each bring back a game that was replaced", async ({ page }) => {
  await page.goto("?opponent=human&moves=A2");
  await button(page, "Games").click();
  await page.getByRole("button", { name: /^Greedy Nim/ }).click();
  await expect(page).toHaveURL(/variant=greedy/);
  await page.goBack();
  await expectHeaps(page, 1, 4, 5);
  await button(page, "New game").click();
  await expectHeaps(page, 3, 4, 5);
  await button(page, "Undo").click();
  await expectHeaps(page, 1, 4, 5);
});

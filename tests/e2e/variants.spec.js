// What only some games show. touch.spec.js plays each one through.
import { button, expect, expectHeaps, stone, test } from "./fixtures.js";

test("tokens are placed, then taken, with the phase plain", async ({ page }) => {
  await page.goto("?variant=building&tokens=2&stacks=2&opponent=human&moves=toA");
  await expect(page.locator(".banner")).toHaveText("Placing: 1 token to go.");
  await button(page, "Put a token on stack B, winning move").click();
  await expect(page.locator(".banner")).toContainText("Taking");
  await expect(stone(page, 1, "B")).toBeEnabled();
});

test("stones out of reach can't be played", async ({ page }) => {
  await page.goto("?variant=subtraction&opponent=human");
  await expect(page.locator(".out-of-reach")).toHaveCount(18);
  await page.locator(".out-of-reach").last().click();
  await stone(page, 3, "A").click();
  await expectHeaps(page, 18);
});

test("where only search knows, each move shows its winning reply and no sum", async ({ page }) => {
  await page.goto("?variant=graph&edges=ab,bc,cd,de&mode=misere");
  await expect(page.getByText("only search can tell")).toBeVisible();
  await button(page, "Vertex a").click();
  await button(page, "Edge ab").click();
  await expect(page.getByText("The winning reply: remove bc and cd.")).toBeVisible();
  await expect(page.locator(".digit")).toHaveCount(0);
});

test("Candy Nim shows the haul so far and the final haul of a move", async ({ page }) => {
  await page.goto("?variant=candy&heaps=1,2,4,8");
  await stone(page, 1, "D").hover();
  await expect(page.locator(".banner")).toHaveText("Eaten: You (0), Nimatron (0). With best play, it ends 4 to 11.");
  await expect(page.getByText("The last candy decides the game")).toBeVisible();
});

test("Candy Nim ends on its score, won or lost", async ({ page }) => {
  await page.goto("?variant=candy&heaps=1-2&moves=B1-A1-B1");
  await expect(page.locator(".dock")).toContainText("Eaten: You (2), Nimatron (1).");
  await page.goto("?variant=candy&moves=A1-B1-A2-C3-B4-C4");
  await expect(page.locator(".dock")).toContainText("Eaten: You (7), Nimatron (8).");
});

test("on a phone, a variant's tools are in view", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const variant of ["greedy", "building", "candy", "wythoff", "fibonacci"]) {
    await page.goto(`?variant=${variant}`);
    await expect(button(page, "Games"), variant).toBeInViewport({ ratio: 0.9 });
  }
});

test("a game that is too large is refused in its field, with the limit", async ({ page }) => {
  await page.goto("?variant=building");
  await page.getByRole("button", { name: /^Setup/ }).click();
  await page.getByLabel("Stacks", { exact: true }).fill("9");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText("A stack count of 9 is too large: use 1 to 7.");
  await expect(page.getByLabel("Stacks", { exact: true })).toHaveAttribute("aria-invalid", "true");
});

test("a set of takes is typed into Setup, and Show me why builds its strip", async ({ page }) => {
  await page.goto("./");
  await button(page, "Games").click();
  await page.getByRole("button", { name: /^Subtraction/ }).click();
  await page.getByRole("button", { name: /^Setup/ }).click();
  await page.getByLabel("Or only these takes").pressSequentially("1, 3, 4");
  await button(page, "Start").click();
  await expect(page).toHaveURL(/takes=1-3-4/);
  await page.reload();
  await expect(page.getByRole("button", { name: /^Take \d+ from heap A/ })).toHaveCount(3);
  await button(page, "Show me why").click();
  while (!(await page.locator(".dock").textContent()).includes("It repeats")) await button(page, "Next").press("Enter");
  await expect(page.locator(".dock")).toContainText("From size 0 on, the values repeat every 7.");
});

test("the queen is moved by her squares, and the heaps follow", async ({ page }) => {
  await page.goto("?variant=wythoff&heaps=1,1&opponent=human");
  // The squares that she can reach are drawn last, and the diagonal last of those.
  await page.locator(".diagram > path").last().click();
  await expectHeaps(page, 0, 0);
  await expect(page).toHaveURL(/moves=A1.B1/);
});

import { PHONE, button, computerMoves, expect, expectHeaps, openPaused, status, stone, test } from "./fixtures.js";

const GAMES = ["Subtraction", "Greedy Nim", "Fibonacci Nim", "Circular Nim", "Graph Nim", "Building Nim", "Candy Nim"];
const isOver = async (page) => /wins?$/.test(await status(page).textContent());

async function pick(page, title) {
  await openPaused(page, "./");
  await button(page, "Games").click();
  await page.getByRole("button", { name: new RegExp(`^${title}`) }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await computerMoves(page);
}

for (const title of GAMES) {
  test(`${title}: the keys and the marks beat Nimatron, and the link keeps the game`, async ({ page }) => {
    await pick(page, title);
    const focused = page.locator(":focus");
    // Tries every move at one place, then goes to the next.
    const search = { "Circular Nim": ["Up", "Up", "Down", "Down", "Right"], "Graph Nim": [...Array(8).fill("Up"), "Right"], "Building Nim": ["Left", "Left", "Left", "Left", "Left", "Left", "Left", "Down"] };
    const keys = search[title] ?? [...Array(7).fill("Left"), "Down"];
    await page.locator(".board [tabindex='0']").focus();
    while (!(await isOver(page))) {
      if (!/Circular|Graph/.test(title)) for (let heap = 0; heap < 3; heap++) await page.keyboard.press("ArrowUp");
      for (let press = 0; !(await focused.getAttribute("aria-label")).endsWith(", winning move"); press++) {
        expect(press).toBeLessThan(80);
        await page.keyboard.press(`Arrow${keys[press % keys.length]}`);
      }
      await page.keyboard.press("Enter");
      await computerMoves(page);
    }
    await page.reload();
    await expect(status(page)).toContainText("You win");
    await expect(page.getByText("Nobody threw away a win.")).toBeVisible();
    await button(page, "Undo").click();
    await button(page, "Show me why").click();
    while (await button(page, "Next").count()) await button(page, "Next").click();
    await expect(page.locator(".after.winning")).toBeVisible();
  });
}

test.describe("on a phone @chromium", () => {
  test.use(PHONE);

  test("neighbours in a ring are tapped one by one, round its join too", async ({ page }) => {
    await page.goto("?variant=circular&opponent=human");
    for (const index of [0, 9, 1]) await page.locator(".ring button").nth(index).tap();
    await expect(page.locator(".take > .primary")).toBeInViewport();
    await page.locator(".take > .primary").tap();
    await expect(page).toHaveURL(/moves=10x3$/);
    await expect(status(page)).toContainText("Left: Stones 3–9.");
  });

  test("a vertex is tapped, then its edges", async ({ page }) => {
    await page.goto("?variant=graph&edges=ab,bc,ca,cd&opponent=human&hints=off");
    await button(page, "Vertex c, 3 edges").tap();
    await expect(button(page, "Remove")).toBeDisabled();
    for (const edge of ["cd", "bc", "ac", "bc"]) await button(page, edge).tap();
    await button(page, "Remove").tap();
    await expect(page).toHaveURL(/moves=ac.cd$/);
  });

  test("tokens are placed, then taken, with the phase plain", async ({ page }) => {
    await page.goto("?variant=building&tokens=2&stacks=2&opponent=human&moves=toA");
    await expect(page.locator(".banner")).toHaveText("Placing: 1 token to go.");
    await button(page, "Put a token on stack B, winning move").tap();
    await button(page, "Put a token on B").tap();
    await expect(page.locator(".banner")).toContainText("Taking");
    await expect(stone(page, 1, "B")).toBeEnabled();
  });
});

test("stones out of reach can't be played", async ({ page }) => {
  await page.goto("?variant=subtraction&opponent=human");
  await expect(page.locator(".out-of-reach")).toHaveCount(18);
  await stone(page, 4, "A").click({ force: true });
  await stone(page, 3, "A").click();
  await expectHeaps(page, 18);
});

test("where only search knows, each move shows its winning reply and no sum", async ({ page }) => {
  await page.goto("?variant=graph&edges=ab,bc,cd,de&mode=misere");
  await expect(page.getByText("only search can tell")).toBeVisible();
  await page.getByRole("button", { name: /^Vertex a/ }).click();
  await button(page, "ab").click();
  await expect(page.getByText("The winning reply: remove bc, cd.")).toBeVisible();
  await expect(page.locator(".digit")).toHaveCount(0);
});

test("Candy Nim shows the haul so far and the final haul of a move", async ({ page }) => {
  await page.goto("?variant=candy&heaps=1,2,4,8");
  await stone(page, 1, "D").hover();
  await expect(page.locator(".banner")).toHaveText("Eaten: You (0), Nimatron (0). Final haul: 4 to 11.");
  await expect(page.getByText("The last candy decides the game")).toBeVisible();
});

test("a game that is too large is refused in its field, with the limit", async ({ page }) => {
  await page.goto("?variant=building");
  await page.getByRole("button", { name: /^Setup/ }).click();
  await page.getByLabel("Stacks", { exact: true }).fill("9");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText("A stack count of 9 is too large: use 1 to 7.");
  await expect(page.getByLabel("Stacks", { exact: true })).toHaveAttribute("aria-invalid", "true");
});

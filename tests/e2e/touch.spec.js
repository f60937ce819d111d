// Games played by touch alone, as a newcomer with a phone would.
import { button, computerMoves, expect, expectHeaps, openPaused, status, stone, test } from "./fixtures.js";
import { tap } from "./player.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const GAMES = ["Nim", "Subtraction", "Greedy Nim", "Fibonacci Nim", "Circular Nim", "Graph Nim", "Building Nim", "Candy Nim", "Wythoff’s game", "Moore’s Nim"];
const confirm = (page) => page.locator(".confirm");
const selected = (page) => page.locator(".board :is(.going, [aria-pressed=true], .confirm)");

/** Picks the move that the hint names, from its words alone. Only a big heap needs its tick. */
async function pickAsHinted(page, advice) {
  const parts = [...advice.replace(/(\d+) from both/, "$1 from A and $1 from B").matchAll(/(\d+) from ([A-Z])/g)];
  for (const [, count, heap] of parts) await tap(page, stone(page, count, heap).last());
  if (parts.length > 0) return;
  if (advice.startsWith("put")) return tap(page, page.getByRole("button", { name: `Put a token on stack ${advice.at(-1)}` }).first());
  if (advice.startsWith("take")) {
    for (const number of advice.match(/\d+/g)) await tap(page, button(page, `Stone ${number}`));
    return;
  }
  const edges = advice.match(/\b[a-z]{2}\b/g);
  await tap(page, button(page, `Vertex ${[...edges[0]].find((end) => edges.every((edge) => edge.includes(end)))}`));
  for (const edge of edges) await tap(page, button(page, `Edge ${edge}`));
}

/** Follows the hint's words and the ticks by turns. */
async function winByFollowingThePage(page) {
  for (let turn = 0; ; turn++) {
    await computerMoves(page);
    const now = await page.evaluate(() => [".status strong", ".dock strong"].map((part) => document.querySelector(part).textContent));
    if (now[0] !== "Your turn") return expect(now[0]).toBe("You win");
    expect(await selected(page).count()).toBe(0);
    if (turn % 2) {
      await tap(page, page.getByRole("button", { name: /, winning move$/ }).last());
    } else {
      const [, advice] = now[1].match(/: (take \d+ from \w+(?:(?:,| and) \d+ from \w)*|put a token on \w|[^.]+)/);
      await pickAsHinted(page, advice);
      expect((await confirm(page).textContent()).toLowerCase()).toBe(advice.toLowerCase());
    }
    await confirm(page).tap();
  }
}

for (const title of GAMES) {
  test(`${title} is won from the picker, doing only what the page says`, async ({ page }) => {
    await openPaused(page, "./");
    await tap(page, button(page, "Games"));
    await page.getByRole("button", { name: new RegExp(`^${title}`) }).tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await winByFollowingThePage(page);
  });
}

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

test("a double tap or a double click plays for one player only", async ({ page }) => {
  await page.goto("?heaps=100,37&opponent=human");
  await stone(page, 63, "A").tap();
  const { x, y } = await confirm(page).boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 20, y + 20);
  await expectHeaps(page, 37, 37);
  await expect(selected(page)).toHaveCount(0);
  await page.goto("?variant=building&opponent=human");
  await page.getByRole("button", { name: "Put a token on stack B" }).dblclick();
  await expectHeaps(page, 0, 1, 0);
  await expect(selected(page)).toHaveCount(0);
});

test("twelve heaps of 127 are played with the slider, with the sum in view", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`?opponent=human&heaps=${Array(12).fill(127)}`);
  await button(page, "Choose how many to take from heap B").tap();
  await expect(page.getByText("Nim-sum now")).toBeInViewport();
  await page.getByRole("slider").fill("3");
  await button(page, "Take more").tap();
  await button(page, "Take 125 from B").tap();
  await expect(status(page)).toContainText("B has 2");
  const boxes = await page.locator(".board button").evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
  expect(boxes.length).toBeGreaterThanOrEqual(11 + 2);
  expect(Math.min(...boxes.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(24);
});

test("a graph's lines can be tapped, and sixteen edges leave their button on screen", async ({ page }) => {
  await page.goto(`?variant=graph&opponent=human&hints=off&edges=${[..."bcdefghijklmnopq"].map((end) => `a${end}`)}`);
  const { x, y, width, height } = await page.locator("[data-edge=ac] .edge").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(confirm(page)).toHaveText("Remove ac");
  await button(page, "Vertex a").tap();
  for (const end of "bdefghijklmnopq") await button(page, `Edge a${end}`).tap();
  await confirm(page).scrollIntoViewIfNeeded();
  await expect(confirm(page)).toBeInViewport({ ratio: 1 });
  await confirm(page).tap();
  await expect(status(page)).toContainText("Player 1 wins");
});

test("in a dense graph, a tap on an edge picks that edge", async ({ page }) => {
  const edges = "ab,ac,ad,ae,af,bc,bd,be,bf,cd,ce,cf,de,df,ef";
  await page.goto(`?variant=graph&opponent=human&hints=off&edges=${edges}`);
  for (const edge of edges.split(",")) {
    // The point of the edge that is clearest of all else.
    const { x, y } = await page.locator(`[data-edge=${edge}] .edge`).evaluate((own) => {
      const along = (line) => Array.from({ length: 41 }, (_, at) => line.getPointAtLength(line.getTotalLength() * at / 40).matrixTransform(line.getScreenCTM()));
      const others = [...document.querySelectorAll(".edge")].filter((line) => line !== own).flatMap(along);
      const room = (point) => Math.min(...others.map((other) => Math.hypot(other.x - point.x, other.y - point.y)));
      const [{ x, y }] = along(own).sort((one, other) => room(other) - room(one));
      return { x, y };
    });
    await page.touchscreen.tap(x, y);
    await expect(confirm(page)).toHaveText(`Remove ${edge}`);
    await page.locator(".board").tap({ position: { x: 4, y: 4 } });
    await expect(confirm(page)).toBeHidden();
  }
});

test("what the share sheet sends can also be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async (sent) => void (window.sent = sent)));
  await openPaused(page, "?opponent=human&moves=A2");
  await tap(page, button(page, "Send your move"));
  const { text, url } = await page.evaluate(() => window.sent);
  await tap(page, button(page, "Copy"));
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${text}\n${url}`);
});

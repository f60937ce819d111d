// The ladder, and the ways on from a game.
import { button, computerMoves, expect, expectAccessible, link, openPaused, status, stone, test } from "./fixtures.js";
import { best, heapsOnTheBoard, move, playOut, tap, worst } from "./player.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const stars = (page, count) => page.locator(".lesson-heading").getByRole("img", { name: `${count} of 3 stars` });

test("a newcomer goes from the first screen up ten levels, and the map keeps the stars", async ({ page }) => {
  await openPaused(page, "./");
  await tap(page, link(page, "Climb the ladder"));
  await tap(page, link(page, "Play level 1"));
  for (let level = 1; level <= 10; level++) {
    await expect(page.getByRole("button", { name: /winning move/ })).toHaveCount(0);
    await playOut(page, best);
    await expect(page.getByText(`Level ${level} is won!`)).toBeVisible();
    await expect(button(page, "Next level")).toBeInViewport({ ratio: 1 });
    await tap(page, button(page, "Next level"));
  }
  await page.reload();
  await tap(page, link(page, "All levels"));
  await expect(page.getByText(/^Stars: 30 of/)).toBeVisible();
  await expect(link(page, "Play level 11")).toBeVisible();
});

test("a loss shows the slip, outlasts a reload, leads to its lesson and back, and can be retried", async ({ page }) => {
  await openPaused(page, "?page=ladder&level=long-mirror");
  const start = await heapsOnTheBoard(page);
  await playOut(page, worst);
  await expect(status(page)).toContainText("Nimatron wins");
  await computerMoves(page);
  await expect(page.getByText("Look back at move 1.")).toBeVisible();
  await expect(page.locator(".stone.going")).toHaveCount(best(start).count);
  await page.reload();
  await tap(page, page.locator(".dock a"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Two heaps");
  await page.goBack();
  await tap(page, button(page, "Retry from there"));
  expect(await heapsOnTheBoard(page)).toEqual(start);
  await playOut(page, best);
  await expect(stars(page, 1)).toBeVisible();
  await tap(page, button(page, "Play again"));
  expect(await heapsOnTheBoard(page)).not.toEqual(start);
  await playOut(page, best);
  await expect(stars(page, 2)).toBeVisible();
});

test("a lost game that is retried on a later day is no first try", async ({ page }) => {
  await openPaused(page, "?page=ladder&level=long-mirror");
  await playOut(page, worst);
  await page.clock.setSystemTime(2 * 24 * 3_600_000);
  await page.reload();
  await tap(page, button(page, "Retry from there"));
  await playOut(page, best);
  await expect(stars(page, 1)).toBeVisible();
});

test("two tabs play one game: Nimatron replies once, and Binary in either is help", async ({ page, context, site }) => {
  const address = "?page=ladder&level=long-mirror";
  await openPaused(page, address);
  const other = await context.newPage();
  await other.goto(site.url + address);
  await heapsOnTheBoard(other);
  await page.bringToFront();
  await move(page, best);
  await expect.poll(() => heapsOnTheBoard(other)).toEqual(await heapsOnTheBoard(page));
  await computerMoves(page);
  for (const tab of [page, other]) await expect(status(tab)).toContainText("Your turn");
  await expect.poll(async () => String(await heapsOnTheBoard(other)) === String(await heapsOnTheBoard(page))).toBe(true);
  await button(other, "Binary").press("Enter");
  await expect(page.getByText("This game has had help.")).toBeVisible();
  await playOut(page, best);
  for (const tab of [page, other]) await expect(stars(tab, 2)).toBeVisible();
});

test("who starts is chosen, and a level is played, with the keys alone", async ({ page }) => {
  await page.goto("?page=ladder&level=choose-two");
  await expect(button(page, "I start")).toBeVisible();
  await expectAccessible(page);
  await button(page, "I start").press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Home");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("Nimatron wins");
  await expect(page.locator("main :focus")).toHaveCount(1);
  await expectAccessible(page);
});

test("the World’s Fair wins the coin, which is seen whole", async ({ page }) => {
  await openPaused(page, "?page=ladder&level=worlds-fair");
  await playOut(page, best);
  await expect(page.getByRole("img", { name: "The Nim Champ coin" })).toBeInViewport({ ratio: 1 });
});

test("after a game, the main button deals a new start that can be won", async ({ page }) => {
  await openPaused(page, "./");
  await playOut(page, best);
  await tap(page, button(page, "Play again"));
  expect(await heapsOnTheBoard(page)).not.toEqual([3, 4, 5]);
  await playOut(page, best);
  await expect(status(page)).toContainText("You win");
});

test("a move goes to a friend by the share sheet, or else is copied", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (sent) => void (window.sent = sent)));
  await openPaused(page, "?opponent=human");
  await move(page, best);
  await tap(page, button(page, "Send your move"));
  const { text, url } = await page.evaluate(() => window.sent);
  expect(text).toContain("Player 1 took 2 from heap A.");
  await page.goto(url);
  await expect(status(page)).toContainText("Player 2");
  await page.evaluate(() => delete navigator.share);
  await stone(page, 1, "A").press("Enter");
  await tap(page, button(page, "Send your move"));
  await expect(page.getByRole("dialog")).toContainText("moves=A2-A1");
});

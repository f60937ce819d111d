// The ladder, and the ways on from a game.
import { button, computerMoves, expect, expectAccessible, expectHeaps, link, openPaused, status, stone, test } from "./fixtures.js";
import { best, heapsOnTheBoard, move, playOut, tap, worst } from "./player.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const stars = (page, count) => page.locator(".lesson-heading").getByRole("img", { name: `${count} of 3 stars` });

const named = (page, start) => page.getByRole("link", { name: new RegExp(`^${start}`) });

test("a newcomer goes from the first screen through a chapter, and is offered the next level on coming back", async ({ page }) => {
  await openPaused(page, "./");
  await tap(page, link(page, "Beat Nimatron without hints"));
  await tap(page, named(page, "Play 1:"));
  for (let level = 1; level <= 4; level++) {
    await expect(page.getByRole("button", { name: /winning move/ }).or(page.locator(".tip"))).toHaveCount(0);
    await playOut(page, best);
    await expect(page.getByText(`Level ${level} is won!`)).toBeVisible();
    await expect(page.getByText("The turnstile clicks")).toHaveCount(Number(level === 4));
    await expect(button(page, "Next level")).toBeInViewport({ ratio: 1 });
    await tap(page, button(page, "Next level"));
  }
  await tap(page, link(page, "Map"));
  await expect(page.getByRole("img", { name: /^Stars: 12 of/ })).toBeVisible();
  await page.goto("./");
  for (const offer of ["Play 5: Copycat", "Today’s five"]) await expect(named(page, offer)).toBeInViewport({ ratio: 1 });
});

test("where guessing runs out, a scene hands over the goggles, which win three stars with no digit", async ({ page }) => {
  await openPaused(page, "?page=ladder&level=neighbours");
  await expect(button(page, "Tip")).toBeVisible();
  await expect(button(page, "Goggles")).toHaveCount(0);
  await playOut(page, best);
  await tap(page, button(page, "Next: Nimatron’s goggles"));
  for (let step = 0; step < 3; step++) {
    await page.reload();
    await (step < 2 ? move(page, best) : playOut(page, best));
    await tap(page, page.locator(".dock .primary"));
  }
  await expect(button(page, "Goggles")).toHaveAttribute("aria-pressed", "true");
  const heaps = await heapsOnTheBoard(page);
  await expect(page.locator(".stone.odd")).toHaveCount(heaps.reduce((sum, size) => sum ^ size));
  await expect(page.locator(".digit").or(button(page, "Binary"))).toHaveCount(0);
  await playOut(page, best);
  await expect(stars(page, 3)).toBeVisible();
  await tap(page, link(page, "All levels"));
  await expect(page.locator(".stop.next")).toBeInViewport();
});

test("a win is sent as a link to the same deal, which never drops a game under way", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (sent) => void (window.sent = sent)));
  await openPaused(page, "?page=ladder&level=long-mirror&heaps=7-12");
  await playOut(page, best);
  await tap(page, button(page, "Send this game"));
  const { url } = await page.evaluate(() => window.sent);
  await page.goto("?page=ladder&level=long-mirror&heaps=8-9");
  await move(page, best);
  await page.goto(url);
  expect(await heapsOnTheBoard(page)).toEqual([8, 8]);
  await tap(page, button(page, "Leave this game for the one in the link"));
  expect(await heapsOnTheBoard(page)).toEqual([7, 12]);
  await page.goto("?page=ladder&level=long-mirror&heaps=1");
  await expect(page.getByRole("alert")).toHaveText("This level never deals that start.");
});

test("Nimatron's last word differs from game to game, through reloads", async ({ page }) => {
  const lines = new Set();
  for (let game = 0; game < 5; game++) {
    await page.goto("?heaps=2");
    await stone(page, 2, "A").press("Enter");
    lines.add(await page.locator(".remark").textContent());
  }
  expect(lines.size).toBe(5);
});

test("a remark gives way to the rule, and the goggles say when their glow misleads", async ({ page }) => {
  await openPaused(page, "?page=ladder&level=late-swerve");
  await move(page, best);
  await computerMoves(page);
  await expect(page.locator(".remark")).toBeVisible();
  await page.clock.runFor(3500);
  await expect(page.getByText("Whoever takes the last stone loses.")).toBeVisible();

  await page.goto("?page=ladder&level=odd-singles&heaps=1-1-3&mode=misere");
  await tap(page, button(page, "Goggles"));
  await expect(page.locator(".dock")).toContainText("Don’t trust the glow now.");
});

test("New start asks before it costs a star, and only then", async ({ page }) => {
  const question = page.getByRole("dialog", { name: "New start" });
  await openPaused(page, "?page=ladder&level=long-mirror&heaps=8-9");
  await move(page, best);
  await tap(page, button(page, "New start"));
  await tap(page, button(question, "Cancel"));
  expect(await heapsOnTheBoard(page)).not.toEqual([8, 9]);
  await tap(page, button(page, "New start"));
  await tap(page, button(question, "New start"));
  await move(page, best);
  await tap(page, button(page, "New start"));
  await expect(question).toHaveCount(0);
  await expect(status(page)).not.toContainText("took");
});

test("there is no sound or vibration until the switch is on, and that is remembered", async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    navigator.vibrate = () => window.heard.push("tick");
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) { window.heard.push(this.frequency.value); start.call(this, time); };
  });
  const heardInAWin = async () => {
    await page.goto("?page=ladder&level=take-them-all&heaps=2");
    await expectHeaps(page, 2);
    await stone(page, 2, "A").press("Enter");
    await page.locator(".remark").waitFor();
    return page.evaluate(() => window.heard);
  };
  expect(await heardInAWin()).toEqual([]);
  await button(page, "Sound").tap();
  expect(await heardInAWin()).toEqual([523, 659, 784, 1047, "tick"]);
});

test("a loss shows the slip, outlasts a reload, leads to its lesson and back, and can be retried", async ({ page }) => {
  await openPaused(page, "?page=ladder&level=long-mirror");
  const start = await heapsOnTheBoard(page);
  await playOut(page, worst);
  await expect(status(page)).toContainText("Nimatron wins");
  await computerMoves(page);
  await expect(page.getByText("one slip is all that Nimatron needs")).toBeVisible();
  await expect(page.locator(".stone.going")).toHaveCount(best(start).count);
  await page.reload();
  await tap(page, page.locator(".dock a"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Two heaps");
  await tap(page, button(page, "Step 3"));
  await move(page, best);
  // The two are in one place, where taps this quick would be a double tap.
  for (const name of ["Finish", "Back to level 10"]) await button(page, name).press("Enter");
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

test("two tabs play one game: Nimatron replies once, and both get the stars", async ({ page, context, site }) => {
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
  await playOut(page, best);
  for (const tab of [page, other]) await expect(stars(tab, 3)).toBeVisible();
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

import { button, computerMoves, expect, expectAccessible, link, test } from "./fixtures.js";
import { best, heapsOnTheBoard, move, tap, worst } from "./player.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, timezoneId: "Pacific/Auckland", contextOptions: { reducedMotion: "reduce" } });

/** Ten minutes before midnight on 31 January in Auckland, which is late morning in Greenwich. */
const LATE_EVENING = Date.parse("2027-01-31T23:50+13:00");
const MINUTE = 60_000;

const streak = (page) => page.locator(".figures dd").first();

async function openAt(page, time, address) {
  await page.clock.install({ time: time - MINUTE });
  await page.clock.pauseAt(time);
  await page.goto(address);
}

async function answer(page, ...choosers) {
  for (const choose of choosers) {
    await move(page, choose, (await page.locator(".say").textContent()).includes("loses"));
    await expect(page.locator(".dock")).toContainText(choose === best ? "Right:" : "Not quite.");
    await expect(page.locator(".dock")).toBeInViewport({ ratio: 1 });
    await tap(page, page.locator(".dock .primary"));
  }
}

test("five puzzles outlast a reload and midnight, share without spoiling, and start a streak", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (sent) => void (window.sent = sent)));
  await openAt(page, LATE_EVENING, "./");
  await tap(page, link(page, "Daily"));
  await expect(page.locator(".figures dd")).toHaveText(["0", "0", "0:10"]);
  expect(await heapsOnTheBoard(page)).toEqual([1, 5]);
  await move(page, worst);
  await page.reload();
  await expect(page.locator(".dock")).toContainText("Nimatron answers: take 5 from B. That takes the last stone.");
  await expect(page.locator(".reaching .going")).toHaveCount(5);
  await tap(page, button(page, "Show the move"));
  await expect(page.locator(".dock")).toContainText("The winning move: take 4 from B.");
  await expect(page.locator(".stone.twin")).toHaveCount(2);
  await tap(page, button(page, "Next"));
  await page.clock.fastForward(20 * MINUTE);
  await answer(page, best, best, worst, best);
  await expect(page.getByText("3 of 5.")).toBeVisible();
  await tap(page, button(page, "Share the result"));
  const { text, url } = await page.evaluate(() => window.sent);
  expect(text).toBe("Nimsum daily five, 2027-01-31\n⬛🟨🟨⬛🟨 (3 of 5)");
  expect(url).toMatch(/\?page=daily&date=2027-01-31$/);

  await tap(page, link(page, "Go to today’s five"));
  await expect(page.locator("time")).toHaveAttribute("datetime", "2027-02-01");
  await answer(page, best, best, best, best, best);
  await expect(streak(page)).toHaveText("2");
  await page.clock.resume();
  await expectAccessible(page);
});

test("today is the player's own date, and a link's date is the same everywhere", async ({ page }) => {
  await openAt(page, Date.parse("2027-01-30T12:00Z"), "?page=daily");
  await expect(page.locator("time")).toHaveAttribute("datetime", "2027-01-31");
  await page.goto("?page=daily&date=2028-02-29");
  await expect.poll(() => heapsOnTheBoard(page)).toEqual([3, 6]);
});

test("another day's five say at once that they won't count, and add nothing to the streak", async ({ page }) => {
  await openAt(page, LATE_EVENING - 60 * MINUTE, "?page=daily");
  await answer(page, best, best, best, best, best);
  for (const [date, when] of [["2027-01-20", "after"], ["2027-02-01", "before"]]) {
    await page.goto(`?page=daily&date=${date}`);
    await expect(page.getByText(`Played ${when} their day, so not part of a streak`)).toBeInViewport();
    await answer(page, best, best, best, best, best);
    await expect(page.getByText("All five.")).toBeVisible();
    await expect(streak(page)).toHaveText("1");
  }
  await page.clock.fastForward(120 * MINUTE);
  await tap(page, button(page, "Play them again for the streak"));
  await answer(page, best, best, best, best, best);
  await expect(streak(page)).toHaveText("2");

  // A flight west, back into the 31st.
  await page.clock.setSystemTime(LATE_EVENING);
  await page.goto("?page=daily");
  await expect(page.locator("time")).toHaveAttribute("datetime", "2027-01-31");
  await expect(streak(page)).toHaveText("2");
});

test("the bonus is a whole game that outlasts a reload, and the calendar leads to past days", async ({ page }) => {
  await openAt(page, Date.parse("2027-02-01T09:00+13:00"), "?page=daily");
  await answer(page, best, worst, best, best, best);
  await tap(page, link(page, "Bonus: Subtraction"));
  for (const count of [1, 0, 0]) {
    const [left] = await heapsOnTheBoard(page);
    await move(page, () => ({ heap: 0, count: count || left % 5 }));
    await computerMoves(page);
    await page.reload();
  }
  await tap(page, button(page, "See the result"));
  await expect(link(page, "Bonus won: Subtraction")).toBeVisible();
  await expect(link(page, "February 1: 4 of 5 right")).toBeVisible();
  await expect(link(page, "February 2")).toHaveCount(0);
  await tap(page, button(page, "Earlier month"));
  await tap(page, link(page, "January 31"));
  await expect.poll(() => heapsOnTheBoard(page)).toEqual([1, 5]);
  await expect(page.getByText("Daily streak: 1 day")).toBeInViewport();
});

test("a lost bonus goes back to its slip, and leads to the five if they are yet to play", async ({ page }) => {
  await openAt(page, Date.parse("2027-02-01T09:00+13:00"), "?page=daily&bonus=on");
  const [start] = await heapsOnTheBoard(page);
  for (let left = start; left > 0; [left] = await heapsOnTheBoard(page)) {
    await move(page, () => ({ heap: 0, count: left % 5 === 1 ? 2 : 1 }));
    await computerMoves(page);
    if (await button(page, "Daily five").count()) break;
  }
  await page.clock.runFor(2000);
  await expect.poll(() => heapsOnTheBoard(page)).toEqual([start]);
  await expect(button(page, "Daily five")).toBeVisible();
});

test("a bad date is named", async ({ page }) => {
  await page.goto("?page=daily&date=2027-02-29");
  await expect(page.getByRole("alert")).toContainText("The calendar has no 2027-02-29.");
});

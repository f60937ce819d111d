// The figures of an article: replays, tables, sums, games without controls, and the example post.
import { button, expect, expectAccessible, expectHeaps, status, stone, test } from "./fixtures.js";

const height = (locator) => locator.evaluate((element) => element.offsetHeight);
const style = (locator, property) => locator.evaluate((element, name) => getComputedStyle(element)[name], property);

test("a replay is stepped through at one height, and a reader leaves it and comes back", async ({ page, post }) => {
  await post(`<nim-replay heaps="3 4 5" moves="A2,C2,B2">
    <ol><li>Take &lt;b&gt;two.</li><li>A <em>long</em>\n one. ${"Words. ".repeat(40)}</li></ol></nim-replay>`);
  const [replay, caption] = [page.locator("nim-replay"), page.locator(".caption")];
  await expect(page.getByText("0 of 3")).toBeVisible();
  const first = await height(replay);
  await button(page, "Next").click();
  await expect(caption).toHaveText("Take <b>two.");
  await stone(page, 4, "B").click();
  await expectHeaps(page, 1, 0, 5);
  await button(page, "Back to the game").click();
  await expectHeaps(page, 1, 4, 5);
  await expect(button(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(caption).toContainText("A long one.");
  await expect(page.locator(".history tbody :is(th, .total)")).toHaveText(["3 4 5", "2", "1 4 5", "0", "1 4 3", "6"]);
  expect(await height(replay)).toBe(first);
  await button(page, "Previous").click();
  await replay.evaluate((element) => (element.querySelector("li").textContent = "Reworded."));
  await expect(caption).toHaveText("Reworded.");
  await expectAccessible(page);
});

test("a table's row opens into its columns, and a bad table spoils only itself", async ({ page, post }) => {
  await post(`<nim-table positions="1-2-3,2-4-7"></nim-table><nim-table positions="1-x"></nim-table>`);
  await expect(page.getByRole("alert")).toContainText("Position 1");
  await expect(page.getByRole("table").locator("tbody tr > *")).toHaveText(["1 2 3", "0", "Safe", "0", "2 4 7", "1", "Not safe", "1"]);
  await button(page, "2 4 7").press("Enter");
  await expect(page.getByRole("group", { name: "Binary columns" })).toBeVisible();
  await expect(page.getByRole("table")).toContainText("take 1 from C");
  await expectAccessible(page);
});

test("a table's patterns follow the numbers that a reader types, key by key", async ({ page, post }) => {
  await post(`<nim-table positions="n-n,1-1-n-n,n-n-m-m,1-n-n+1" mode="misere"></nim-table>`);
  const [n, rows] = [page.getByRole("textbox", { name: "n" }), page.locator(".position")];
  await expect(page.locator("caption")).toContainText("Whoever takes the last stone loses.");
  await n.clear();
  await expect(page.getByRole("alert")).toBeVisible();
  await n.pressSequentially("1");
  await expect(rows).toHaveText(["n n 1 10Not safe2", "1 1 n n 1 1 1 10Not safe4", "n n m m 1 1 5 50Safe0", "1 n n+1 1 1 22Not safe1"]);
  await n.pressSequentially("2");
  await expect(rows.last()).toHaveText("1 n n+1 1 12 130Safe0");
  await expectAccessible(page);
});

test("the trace follows its heaps, and the stones alone have no turn or prompt", async ({ page, post }) => {
  await post(`<nim-sum view="moves" heaps="3 4 4 2"></nim-sum><nim-sum view="heaps" heaps="3 4 5"></nim-sum><nim-sum view="heaps" heaps="500"></nim-sum>`);
  await expect(page.locator(".trace tbody tr")).toHaveText(["A3 ⊕ 1 = 2YesTake 1", "B4 ⊕ 1 = 5No", "C4 ⊕ 1 = 5No", "D2 ⊕ 1 = 3No"]);
  await expect(page.getByText("1 first move wins.")).toBeVisible();
  await page.getByRole("textbox", { name: "Heap A" }).fill("2");
  await expect(page.locator(".trace")).toContainText("−1");
  await expect(page.getByRole("img", { name: "Heap A has 3, B has 4, C has 5." })).toHaveText(/^A\s*3\s*B\s*4\s*C\s*5$/, { useInnerText: true });
  await page.locator(".stones-alone .stone").first().focus();
  await expect(page.locator(".stones-alone :focus")).toHaveCount(0);
  await expect(page.locator(".stones-alone .stone")).toHaveCount(12);
  await expect(page.getByRole("alert")).toContainText("127");
  await expectAccessible(page);
});

test("a question asks in the writer's words, names a slip, and tells its host", async ({ page, post }) => {
  await post(`<nim-question ask="count" heaps="1 2 4">How *many* <em>first</em> &lt;moves&gt; win?</nim-question>
    <nim-question ask="count" heaps="1 2 3"></nim-question><nim-question ask="move" heaps="2 2"></nim-question>
    <script>window.heard = []; addEventListener("nim-answer", ({ detail }) => heard.push(detail))</script>`);
  const [own, none] = await page.locator("nim-question").all();
  await expect(own.locator(".say")).toHaveText("How *many* first <moves> win?");
  await own.getByRole("textbox").pressSequentially("7\n");
  await expect(own.getByText("That is the nim-sum.")).toBeVisible();
  await own.getByRole("textbox").fill("1");
  await button(own, "Check").dblclick();
  await expect(own.getByText("take 1 from C")).toBeVisible();
  await none.getByRole("textbox").pressSequentially("-1\n");
  await expect(button(none, "Start again")).toBeVisible();
  expect(await page.evaluate(() => window.heard)).toEqual([{ right: false, given: "7" }, { right: true, given: "1" }, { right: true, given: "0" }]);
  await expect(page.getByRole("alert")).toContainText("has no winning move");
  await expectAccessible(page);
});

test("a replay's players have the writer's names, as text", async ({ page, post }) => {
  await post(`<nim-replay heaps="1 2" moves="B1,A1,B1" at="2" players="<i>Red,*Blue*"></nim-replay>`);
  await expect(status(page)).toContainText(/^\*Blue\* took 1 from heap A.*<i>Red’s turn$/);
  await expect(page.locator(".history")).toContainText("<i>Red: take 1 from B");
});

test("an inline sum sits in its line, opens with its labels and highlight, and tells of edits", async ({ page, post }) => {
  await post(`<p style="font: 22px/1.5 serif">So <nim-sum view="inline" heaps="6 5" labels="<i>secret,key" highlight="2"></nim-sum>.</p>
    <nim-sum view="truth-table"></nim-sum><script>addEventListener("nim-change", ({ detail }) => (window.heard = detail))</script>`);
  const equation = button(page, "6 ⊕ 5 = 3");
  expect(await style(equation, "fontSize")).toBe("22px");
  expect(await height(page.locator("main > p"))).toBe(33);
  await equation.click();
  await expect(page.locator(".lettered .label")).toHaveText(["<i>secret", "key"]);
  await expect(page.locator(".weight:not(.faded)")).toHaveText("2");
  await button(page, "2s bit of key: 0").click();
  await expect(button(page, "6 ⊕ 7 = 1")).toBeVisible();
  expect(await page.evaluate(() => window.heard)).toEqual({ heaps: ["6", "7"], nimSum: "1" });
  await expect(page.getByRole("table").locator("tbody tr")).toHaveText(["000", "011", "101", "110"]);
  await expectAccessible(page);
});

test("a game without controls is a small figure that can be played again", async ({ page, post }) => {
  await post(`<nim-game heaps="3 4 5" hints="off" binary="off" controls="off" opponent="human"></nim-game>`);
  const game = page.locator("nim-game");
  await expect(game.getByRole("button")).toHaveCount(12);
  const first = await height(game);
  expect(first).toBeLessThanOrEqual(320);
  for (const move of ["A3", "B4", "C5"]) await game.evaluate((element, notation) => element.move(notation), move);
  await expect(status(page)).toContainText("Player 1 wins");
  expect(await height(game)).toBe(first);
  await button(page, "Play again").click();
  await expectHeaps(page, 3, 4, 5);
});

test("theme=page follows the host's switch, and custom properties reach the board", async ({ page, post }) => {
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await post(`<style>.night { color: oklch(0.9 0.01 250); background: #111 }
    nim-game { --nimsum-stone: rgb(1, 2, 3); --nimsum-bundle-4: rgb(4, 5, 6); --nimsum-column: rgb(7, 8, 9); --nimsum-hint-background: rgb(10, 11, 12) }
    </style><nim-game theme="page"></nim-game>`);
  for (const theme of ["light", "dark", "light"]) {
    await page.evaluate((isNight) => document.body.classList.toggle("night", isNight), theme === "dark");
    await expect(page.locator(".widget")).toHaveAttribute("data-theme", theme);
  }
  const stoneColour = (heap) => stone(page, 1, heap).evaluate((element) => getComputedStyle(element, "::before").backgroundColor);
  expect([await stoneColour("A"), await stoneColour("B")]).toEqual(["rgb(1, 2, 3)", "rgb(4, 5, 6)"]);
  expect(await style(page.locator(".lit").first(), "backgroundColor")).toBe("rgb(7, 8, 9)");
  expect(await style(page.locator(".dock"), "backgroundColor")).toBe("rgb(10, 11, 12)");
});

for (const width of [390, 1280]) {
  test(`at ${width} px the example post draws every element, and does not shift`, async ({ page }) => {
    await page.setViewportSize({ width, height: 9000 });
    await page.goto("example-post.html");
    await expect(page.locator(".widget")).toHaveCount(14);
    await expect(page.getByRole("alert")).toHaveCount(0);
    const shift = await page.evaluate(async () => {
      await new Promise((later) => requestAnimationFrame(() => requestAnimationFrame(later)));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    expect(shift).toBeLessThan(0.01);
  });
}

test("on a phone, the boxes of a trace and of a table show their whole numbers", async ({ page, post }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await post(`<nim-sum view="moves" heaps="1000000000 654321"></nim-sum><nim-table positions="n-n" n="1000000000"></nim-table>`);
  await expect(page.getByRole("textbox")).toHaveCount(3);
  expect(await page.getByRole("textbox").evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth))).toEqual([0, 0, 0]);
});

test("a replay prints all its moves and captions", async ({ page, post }) => {
  await post(`<nim-replay heaps="1 2" moves="B1,A1" players="Red,Blue"><ol><li></li><li>A mistake?</li></ol></nim-replay>`);
  await expect(page.getByText("0 of 2")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("listitem")).toHaveText(["Red: take 1 from B", "Blue: take 1 from AA mistake?"]);
});

test("a count is told that a heap would have to grow only if one would", async ({ page, post }) => {
  await post(`<nim-question ask="count" heaps="3 5 7"></nim-question>`);
  await page.getByRole("textbox").fill("4");
  await button(page, "Check").click();
  await expect(page.getByText("a heap gives at most one winning move")).toBeVisible();
});

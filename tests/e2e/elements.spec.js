// The elements' attributes, methods and events, and Nimsum.analyze.
import { button, computerMoves, expect, expectAccessible, expectHeaps, openPaused, status, stone, test } from "./fixtures.js";
import { completeStep } from "./learner.js";

const recordEvents = (page) => page.evaluate(() => {
  window.events = [];
  for (const type of ["nim-move", "nim-end", "nim-lesson-end"]) {
    document.addEventListener(type, ({ detail, composed }) => window.events.push(composed && { type, ...detail }));
  }
});
const events = (page) => page.evaluate(() => window.events);

test("moves and the result fire events; undo and reset fire none", async ({ page, post }) => {
  await openPaused(page, "about:blank");
  await post(`<nim-game heaps="1 1 2" moves="C1"  first="computer"></nim-game>`);
  await recordEvents(page);
  const game = page.locator("nim-game");
  const call = (method, argument) => game.evaluate((element, [name, text]) => element[name](text).catch((error) => error.code), [method, argument]);
  expect(await call("move", "A9")).toBe("illegal-move");
  expect(await call("move", "?")).toBe("bad-notation");
  await call("move", "a1");
  expect(await call("move", "B1")).toBe("illegal-move");
  await call("undo");
  await expectHeaps(page, 1, 1, 1);
  await stone(page, 1, "C").click();
  await computerMoves(page);
  await page.getByRole("button", { name: /^Take 1/ }).click();
  await call("reset");
  await expectHeaps(page, 1, 1, 1);
  const move = expect.stringMatching(/^[AB]1$/);
  expect(await events(page)).toEqual([
    { type: "nim-move", move: "A1", player: "you" },
    { type: "nim-move", move: "C1", player: "you" },
    { type: "nim-move", move, player: "opponent" },
    { type: "nim-move", move, player: "you" },
    { type: "nim-end", winner: "you" },
  ]);
});

test("changed attributes take effect, and a bad one affects its widget alone", async ({ page, post }) => {
  await post(`<nim-game id="a" opponent="human"></nim-game><nim-game id="b" heaps="3 <b>"></nim-game>`);
  const [good, bad] = [page.locator("#a"), page.locator("#b")];
  const set = (game, name, value) => game.evaluate((element, attribute) => element.setAttribute(...attribute), [name, value]);
  await expect(bad.getByRole("alert")).toContainText("Heap B: “<b>” is not a number");
  await stone(good, 2, "A").dispatchEvent("click");
  await set(good, "class", "wide");
  await set(good, "binary", "off");
  await expect(good.getByText("Nim-sum now")).toHaveCount(0);
  await expectHeaps(good, 1, 4, 5);
  await set(bad, "heaps", "7 7");
  await expectHeaps(bad, 7, 7);
  await set(good, "heaps", "x".repeat(1 << 20));
  await expect(good.getByRole("alert")).toContainText("the limit is 8 KB");
});

test("the computer replies while the theme keeps changing, and the game waits behind a bad attribute", async ({ page, post }) => {
  await openPaused(page, "about:blank");
  await post(`<nim-game></nim-game>`);
  const game = page.locator("nim-game");
  const set = (name, value) => game.evaluate((element, attribute) => element.setAttribute(...attribute), [name, value]);
  await game.evaluate((element) => element.move("A1"));
  for (const theme of ["dark", "light"]) {
    await set("theme", theme);
    await page.clock.runFor(1000);
  }
  await expectHeaps(game, 1, 4, 5);
  await set("hints", "maybe");
  await expect(game.getByRole("alert")).toContainText("“maybe”");
  await set("hints", "off");
  await expectHeaps(game, 1, 4, 5);
});

test("a method acts on the game that was there when it was called, loaded or not", async ({ page, post }) => {
  await post("");
  for (let round = 0; round < 2; round++) {
    await page.evaluate(async (heaps) => {
      const game = document.querySelector("nim-game") ?? document.body.appendChild(document.createElement("nim-game"));
      const moved = game.move("A2");
      game.setAttribute("heaps", heaps);
      await moved;
    }, `9 ${round}`);
    await expectHeaps(page, 9, round);
  }
});

test("every setting is a property, even if it is set before the script has run", async ({ page, site }) => {
  await page.goto(site.add(`<!doctype html><nim-game></nim-game><nim-sum></nim-sum>
    <script>Object.assign(document.querySelector("nim-game"), { variant: "subtraction", heaps: [6, 7n], maxTake: 2, hints: false })</script>
    <script src="${site.url}nimsum.js"></script>`));
  const game = page.locator("nim-game");
  await expectHeaps(game, 6, 7);
  await expect(game).toHaveAttribute("max-take", "2");
  await expect(button(game, "Hints")).toHaveAttribute("aria-pressed", "false");
  await game.evaluate((element) => (element.hints = undefined));
  await expect(button(game, "Hints")).toHaveAttribute("aria-pressed", "true");

  const refusal = await page.evaluate(() => window.Nimsum.analyze({ colour: 1 }).catch(({ message }) => message));
  const settings = refusal.match(/Use (.*)\.$/)[1].split(/, | or /);
  expect(settings).toContain("max-take");
  expect(await game.evaluate((element, names) => names.filter((name) => !(name in element)), settings)).toEqual([]);
  await page.locator("nim-sum").evaluate((figure) => (figure.heaps = [2 ** 60]));
  await expect(page.locator("nim-sum").getByRole("alert")).toContainText("rounded");
});

test("<nim-sum> is editable, has both views and can hide its sum", async ({ page, post }) => {
  await post(`<nim-sum id="a" heaps="25 30" view="pairs"></nim-sum><nim-sum id="b" heaps="1 3" sum="hidden"></nim-sum>`);
  const [pairs, hidden] = [page.locator("#a"), page.locator("#b")];
  await expect(pairs.getByText("4 + 2 + 1 = 7")).toBeVisible();
  await pairs.getByLabel("Heap B").fill("25");
  await expect(pairs.getByText("nothing, so 0")).toBeVisible();
  await button(hidden, "Reveal a column").click();
  await expect(hidden.locator(".sum .bits")).toHaveText("1?");
});

test("<nim-lesson> runs to its end and says so, storing nothing", async ({ page, post }) => {
  await post(`<nim-lesson lesson="cancel-pairs" step="the-secret"></nim-lesson>`);
  await recordEvents(page);
  await completeStep(page);
  await button(page, "Next").click();
  await expect(page.getByRole("paragraph").filter({ hasText: "It works for big heaps too." })).toBeFocused();
  expect(await events(page)).toEqual([]);
  await completeStep(page);
  expect(await events(page)).toEqual([{ type: "nim-lesson-end", lesson: "cancel-pairs" }]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.locator("nim-lesson").evaluate(async (lesson) => {
    lesson.remove();
    await new Promise((later) => setTimeout(later));
    document.body.append(lesson);
  });
  await expect(page.getByRole("button", { name: /^Step \d, done$/ })).toHaveCount(2);
});

test("analyze needs no element, and takes arrays, text and BigInt", async ({ page, post }) => {
  await post("");
  expect(await page.evaluate(() => Promise.all([
    { heaps: [3, 4, 5] },
    { heaps: "{1, 1, 2}", mode: "Misère", hints: false },
    { heaps: [2n ** 64n - 1n] },
    { heaps: new Uint8Array([2]), moves: ["A2"], mode: "misere" },
  ].map(window.Nimsum.analyze)))).toStrictEqual([
    { moverWins: true, winningMoves: ["A2"], nimSum: "2" },
    { moverWins: true, winningMoves: ["C1"], nimSum: "2" },
    { moverWins: true, winningMoves: ["A18446744073709551615"], nimSum: "18446744073709551615" },
    { moverWins: true, winningMoves: [], nimSum: "0" },
  ]);
});

test("analyze solves every variant", async ({ page, post }) => {
  await post("");
  expect(await page.evaluate(() => Promise.all([
    { variant: "subtraction", heaps: 21, "max-take": 3 },
    { variant: "greedy", heaps: [2, 2, 5] },
    { variant: "fibonacci", heaps: [17] },
    { variant: "circular", ring: 10, mode: "misere" },
    { variant: "graph", edges: ["ab", "bc", "ca"], moves: ["bc"] },
    { variant: "building", tokens: 2, stacks: 3, moves: "toB" },
    { variant: "candy", heaps: [1, 4, 5] },
  ].map(window.Nimsum.analyze)))).toStrictEqual([
    { moverWins: true, winningMoves: ["A1"], nimSum: "21" },
    { moverWins: true, winningMoves: ["C4", "C5"], nimSum: "5" },
    { moverWins: true, winningMoves: ["A1", "A4"], nimSum: "17" },
    { moverWins: false, winningMoves: [] },
    { moverWins: true, winningMoves: ["ab.ac"] },
    { moverWins: true, winningMoves: ["toA", "toC"], nimSum: "1" },
    { moverWins: false, winningMoves: [], nimSum: "0", candy: { mover: 7, opponent: 3 } },
  ]);
});

test("analyze rejects with stable codes", async ({ page, post }) => {
  await post("");
  const codes = await page.evaluate(() => Promise.all([
    { heaps: [1.5] }, { heaps: [2n ** 64n] }, { heaps: Array(100_001).fill(1) }, { heaps: [2 ** 53] }, { moves: "2" },
    { moves: ["A9"] }, { mode: "x" }, { heaps: [[1]] }, { heaps: [1, ""] }, new Map(), null, { heap: [1] }, { ring: 5 },
    { variant: "circular", ring: 3 }, { variant: "greedy", heaps: Array(3).fill(2n ** 60n) },
    { get heaps() { throw new Error("A getter threw."); } },
  ].map((settings) => window.Nimsum.analyze(settings).catch((error) => error instanceof Error && (error.code ?? error.message)))));
  expect(codes).toEqual([
    "bad-number", "too-large", "too-long", "unsafe-integer", "bad-notation",
    "illegal-move", "bad-value", "bad-value", "bad-value", "bad-value", "bad-value", "unknown-setting", "inapplicable",
    "too-small", "too-long", "A getter threw.",
  ]);
});

test("the example post has working figures, and passes axe", async ({ page }) => {
  await page.goto("?page=embed");
  await page.getByRole("link", { name: "Read an example post" }).click();
  const widgets = page.locator("nim-game, nim-replay, nim-table, nim-sum, nim-question");
  await expect(widgets).toHaveCount(14);
  for (const widget of await widgets.all()) {
    await widget.scrollIntoViewIfNeeded();
    await expect(widget.locator(".equation, .widget").first()).toBeVisible();
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectAccessible(page);
  const worked = page.locator("nim-replay");
  for (let move = 0; move < 9; move++) await button(worked, "Next").click();
  await expect(status(worked)).toContainText("Red wins");
});

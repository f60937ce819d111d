import { button, computerMoves, expect, expectAccessible, expectHeaps, link, openPaused, seedChance, status, stone, test } from "./fixtures.js";
import { completeStep, expectAllInView } from "./learner.js";
import { PSEUDO, servePseudoLanguage, textFaultsIn } from "./pseudo.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const stored = (page) => page.evaluate(() => localStorage["nimsum.progress"]);

test("every step fits a small phone, after each hint and a wrong answer too, in long words and in Arabic, and the course wins the coin", async ({ page }) => {
  test.setTimeout(400_000);
  await page.setViewportSize({ width: 360, height: 600 });
  await page.addInitScript(seedChance, 1);
  await servePseudoLanguage(page);
  await openPaused(page, "?page=learn");
  const [faults, seen] = [new Set(), new Set()];
  async function onLook(step) {
    expectAllInView(step);
    // Replies that differ only in their numbers break in the same places.
    const words = `${step.say} ${step.reply}`.replace(/\d+|\b[A-L]\b/g, "");
    if (seen.has(words)) return;
    seen.add(words);
    for (const language of [{ language: PSEUDO, isPseudo: true }, { language: "ar", then: "en" }]) {
      for (const fault of await page.evaluate(textFaultsIn, language)) faults.add(fault);
    }
  }
  for (const lessonsDone of [7, 14, 23]) {
    await page.getByRole("link", { name: /^(Start the first|Continue)/ }).click();
    while (page.url().includes("step=")) {
      await completeStep(page, page, { blunder: true, onLook });
      const isLast = (await page.locator(".dock .primary").textContent()) === "Finish";
      await page.locator(".dock .primary").click();
      if (isLast) await page.locator(".ending .primary").press("Enter");
    }
    await expect(page.locator(".shelf .done")).toHaveCount(lessonsDone);
  }
  expect([...faults]).toEqual([]);
  await page.reload();
  await expect(page.getByRole("img", { name: "The Nim Champ coin" })).toBeVisible();
});

test("a lesson fills a projector", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await openPaused(page, "?page=learn&lesson=misere");
  expect((await stone(page, 1, "A").boundingBox()).width).toBeGreaterThanOrEqual(90);
  await stone(page, 1, "B").click();
  const smallestText = await page.locator("main").evaluate((main) => Math.min(...[...main.querySelectorAll("*")]
    .filter((node) => node.textContent.trim() && !node.children.length && !node.closest(".unseen"))
    .map((node) => parseFloat(getComputedStyle(node).fontSize))));
  expect(smallestText).toBeGreaterThanOrEqual(24);
  await completeStep(page, page, { blunder: true, onLook: expectAllInView });
});

test("the film runs once, can be stepped and replayed, and gives way to the task", async ({ page }) => {
  const caption = page.locator(".film p");
  await openPaused(page, "?page=learn&lesson=cancel-pairs");
  await expect(caption).toHaveText("Heaps of 5, 6 and 2.");
  await expect(caption).toBeInViewport();
  for (let frame = 0; frame < 5; frame++) await computerMoves(page);
  await expect(caption).toHaveText("What is left makes 1.");
  await button(page, "Step back").dblclick();
  await computerMoves(page);
  await expect(caption).toHaveText("Each bundle becomes a 1: 101, 110 and 10.");
  await button(page, "Replay").click();
  await expect(caption).toHaveText("Heaps of 5, 6 and 2.");
  for (const name of ["My turn", "4 in heap B", "Watch again", "My turn"]) await button(page, name).click();
  await expect(button(page, "4 in heap B")).toHaveAttribute("aria-pressed", "true");
});

test("each lesson of XOR at work can be finished in a narrow post", async ({ page, post }) => {
  await page.setViewportSize({ width: 296, height: 900 });
  for (const lesson of ["dot-cards", "bits-differ", "gates", "parity", "secret-message", "lost-disk", "find-the-error", "xor-in-code"]) {
    await post(`<nim-lesson lesson="${lesson}"></nim-lesson>`);
    await page.evaluate(() => addEventListener("nim-lesson-end", ({ detail }) => (window.ended = detail.lesson)));
    for (let steps = 0; steps < 8 && !(await page.evaluate(() => window.ended)); steps++) {
      if (steps) await button(page, "Next").click();
      await completeStep(page, page, { onLook: expectAllInView });
    }
    expect(await page.evaluate(() => window.ended)).toBe(lesson);
  }
});

test("a wrong move is refuted on the board, and hints come one at a time", async ({ page }) => {
  await page.goto("?page=learn&lesson=safe-positions");
  await stone(page, 1, "B").click();
  await expect(page.getByText("Nimatron wins with this: take 4 from B.")).toBeVisible();
  await expect(page.locator(".stone.going")).toHaveCount(4);
  await button(page, "Try again").click();
  await expectHeaps(page, 2, 5, 2);
  await button(page, "Hint").click();
  await expect(page.getByText("Two of these heaps are equal.")).toBeVisible();
  await button(page, "Hint").click();
  await expect(stone(page, 5, "B")).toHaveAccessibleName(/winning move/);
});

test("a 0 takes one tap like a 1, and answers outlast a reload and Back", async ({ page }) => {
  const chosen = page.locator(".truth [aria-pressed=true]");
  await page.goto("?page=learn&lesson=xor");
  await page.locator(".truth button").nth(0).click();
  await page.locator(".truth button").nth(3).dblclick();
  await button(page, "Check").click();
  await expect(page.getByText("Choose 0 or 1 for every answer")).toBeVisible();
  await page.reload();
  await expect(chosen).toHaveText(["0", "1"]);
  await expectAccessible(page);
  await button(page, "Step 2").click();
  await page.goBack();
  await expect(chosen).toHaveText(["0", "1"]);
});

test("a lesson ends on what you now know, and its words share the figure's colours", async ({ page }) => {
  await openPaused(page, "?page=learn&lesson=binary&step=thirteen");
  await completeStep(page);
  await expect(page.locator(".dock .c3").first()).toHaveText("8");
  await button(page, "Finish").click();
  await expect(page.getByRole("heading", { name: "What you now know" })).toBeVisible();
  await expect(page.locator(".say")).toBeFocused();
  await button(page, "Next lesson").press("Enter");
  await expect(page).toHaveURL(/lesson=cancel-pairs/);
});

test("the card trick is a table, and a board's columns can be read downwards", async ({ page }) => {
  await page.goto("?page=learn&lesson=parity&step=you-find");
  await expect(page.getByRole("table").getByRole("row").first().getByRole("cell")).toHaveCount(6);
  await page.goto("./");
  await expect(page.getByRole("img", { name: "The 4s column, from the top: 0 1 1" })).toBeVisible();
});

test("the Nim Champ run outlasts a reload, in the middle of a game too", async ({ page }) => {
  await openPaused(page, "?page=learn&lesson=nim-champ&step=challenge");
  await completeStep(page, page, { until: ({ main }) => main === "Next game" });
  await button(page, "Next game").click();
  await completeStep(page, page, { until: ({ thinking }) => thinking });
  await computerMoves(page);
  await expect(status(page)).toContainText("Nimatron took");
  const game = await status(page).textContent();
  await page.reload();
  await expect(page.getByText("Games won: 1 of 3")).toBeVisible();
  await expect(status(page)).toHaveText(game);
});

test("a double tap on Check leaves its reply, and Back returns to the step that is done", async ({ page }) => {
  await page.goto("?page=learn&lesson=binary&step=six");
  await button(page, "My turn").click();
  for (const card of ["4 card", "2 card"]) await button(page, card).click();
  await button(page, "Check").dblclick();
  await expect(page.getByText("each digit is called a")).toBeVisible();
  await button(page, "Next").dblclick();
  await expect(page).toHaveURL(/lesson=binary&step=thirteen$/);
  await expect(page.locator(".say")).toBeFocused();
  await expect(page.getByText("Not quite")).toHaveCount(0);
  await page.goBack();
  await expect(button(page, "Step 3, done")).toHaveAttribute("aria-current", "step");
  await button(page, "Next").click();
  await expect(page).toHaveURL(/step=thirteen$/);
  expect(await stored(page)).toBe("nimsum 1\ndone binary/six\n");
});

test("Play remembers the game while you look at the course", async ({ page }) => {
  await page.goto("?heaps=2&moves=A2");
  await page.getByRole("link", { name: /^Learn the secret/ }).click();
  await link(page, "Play").click();
  await expect(status(page)).toContainText("You win");
});

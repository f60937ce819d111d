// Every screen at 320 px, in a long pseudo-language and in the real ones. learn.spec.js has the lessons' steps.
import { translations } from "../../scripts/bundle/languages.js";
import { PHONE, expect, test } from "./fixtures.js";
import { PSEUDO, servePseudoLanguage, textFaultsIn } from "./pseudo.js";
import { SCREENS } from "./screens.js";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

async function onEveryScreen(page, languages) {
  const faults = new Set();
  for (const [link, prepare] of Object.values(SCREENS)) {
    await page.goto(link);
    await page.locator("main > :not(.part-notice)").first().waitFor();
    await prepare?.(page);
    for (const language of languages) for (const fault of await page.evaluate(textFaultsIn, language)) faults.add(fault);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  }
  return [...faults];
}

test("no screen has untranslated, clipped or overflowing text in the pseudo-language", async ({ page }) => {
  await servePseudoLanguage(page);
  expect(await onEveryScreen(page, [{ language: PSEUDO, isPseudo: true }])).toEqual([]);
});

test("no screen has clipped or overflowing text in any translation", async ({ page }) => {
  test.setTimeout(300_000);
  expect(await onEveryScreen(page, translations().map((language) => ({ language })))).toEqual([]);
});

test("the search finds text that is untranslated, clipped, overlapping or reversed", async ({ page }) => {
  await servePseudoLanguage(page);
  await page.goto("./");
  await page.locator("main").evaluate((main) => main.insertAdjacentHTML("beforeend", `<p style="width: 2em; overflow: hidden">Forgotten</p>`));
  expect(await page.evaluate(textFaultsIn, { language: PSEUDO, isPseudo: true })).toEqual(["untranslated: Forgotten", "out of its box: Forgotten"]);
  await page.locator("main").evaluate((main) => main.insertAdjacentHTML("beforeend", `<p>3 ⊕ 4</p><p style="margin-top: -1.4em">Over</p>`));
  expect(await page.evaluate(textFaultsIn, { language: "ar" })).toEqual(expect.arrayContaining(["right to left: 3 ⊕ 4", "overlapping: 3 ⊕ 4 / Over"]));
});

// How the language is chosen, loaded and shown, on the site and in a post.
import { pathToFileURL } from "node:url";
import { joinCatalogue } from "../../scripts/bundle/locale.js";
import { catalogue } from "../../static/core/catalogue.js";
import { PHONE, button, expect, expectAccessible, expectHeaps, stone, test } from "./fixtures.js";
import { DIST } from "./server.js";

const say = (language, id, args) => catalogue(language, joinCatalogue(`locales/${language}`)).fill(id, args);
const expectLanguage = (page, language) => expect(page.locator("nav a").first()).toHaveText(say(language, "page-play"));

async function choose(page, name) {
  await page.locator(".menu > button").click();
  if (!(await page.locator(".languages[open]").count())) await page.locator(".languages summary").click();
  await page.getByLabel(name, { exact: true }).check();
  await page.keyboard.press("Escape");
}

/** The languages whose files the page asks for. */
function watchDownloads(page) {
  const fetched = new Set();
  page.on("request", (request) => request.url().match(/(?<=\/nimsum-)[a-z]{2}(?=-)/)?.forEach((code) => fetched.add(code)));
  return fetched;
}

/** These characters of some text, in the order in which they stand from left to right. */
const asSeen = (part, wanted) => part.evaluate((element, pattern) => {
  const [walker, range, seen] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), document.createRange(), []];
  for (let node; (node = walker.nextNode());) {
    for (const { 0: character, index } of node.data.matchAll(new RegExp(pattern, "g"))) {
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      seen.push([range.getBoundingClientRect().left, character]);
    }
  }
  return seen.sort(([one], [other]) => one - other).map(([, character]) => character).join("");
}, wanted);

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });

  test("the language is the link's, else the stored one, else the browser's, and only it is downloaded", async ({ page }) => {
    const fetched = watchDownloads(page);
    await page.goto("./");
    await expectLanguage(page, "pt");
    expect([...fetched]).toEqual(["pt"]);
    await choose(page, "Français");
    await page.reload();
    await expectLanguage(page, "fr");
    expect(await page.evaluate(() => localStorage["nimsum.language"])).toBe("nimsum 1\nfr");
    await page.goto("?lang=RU-ru");
    await page.locator("nav a").nth(2).click();
    await expect(page).toHaveURL(/page=learn/);
    await page.reload();
    await expectLanguage(page, "ru");
    await expect(page).toHaveTitle(say("ru", "window-title", { page: say("ru", "page-learn") }));
    await page.goto("?lang=ja");
    await expectLanguage(page, "en");
    expect([...fetched]).toEqual(["pt", "fr", "ru"]);
  });

  test("a site that cannot start says so in the reader's language", async ({ page }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toHaveText(/^(?!Nimsum could).*Nimsum/);
  });
});

test("the menu keeps the game, and its choice outlasts Back", async ({ page }) => {
  await page.goto("?page=learn&lang=es");
  await page.locator("nav a").first().click();
  await choose(page, "English");
  await stone(page, 2, "A").click();
  await choose(page, "Deutsch");
  await expect(page.getByRole("status")).toContainText(say("de", "position-heap", { heap: "A", size: 1 }));
  await page.goBack();
  await expect(page).toHaveURL(/\?page=learn$/);
  await page.reload();
  await expectLanguage(page, "de");

  await page.goto("?opponent=human&lang=en");
  await stone(page, 2, "A").click();
  await choose(page, "हिन्दी");
  await expectLanguage(page, "hi");
  await choose(page, "English");
  await expectHeaps(page, 1, 4, 5);
  await button(page, "Menu").click();
  await page.locator("summary", { hasText: "Language" }).click();
  await expect(page.getByText("model-made, and not checked by native speakers")).toBeVisible();
});

test("a language that cannot be loaded gives English, and says so", async ({ page }) => {
  await page.route("**/nimsum-es-*", (route) => route.fulfill({ body: "<!doctype html>", contentType: "text/html" }));
  await page.goto("?lang=es");
  await expectHeaps(page, 3, 4, 5);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.getByRole("alert")).toContainText("That language could not be loaded.");
  await choose(page, "简体中文");
  await expectLanguage(page, "zh");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a language that is slow to come does not hold up the site", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/nimsum-es-*.js", (route) => held.then(() => route.continue()));
  await page.goto("?lang=es", { waitUntil: "commit" });
  await expectHeaps(page, 3, 4, 5);
  release();
  await expectLanguage(page, "es");
});

test("the one file holds every language", async ({ page }) => {
  const fetched = watchDownloads(page);
  await page.goto(`${pathToFileURL(`${DIST}/nimsum.html`)}?lang=ar`);
  await expectLanguage(page, "ar");
  await choose(page, "Русский");
  await expectLanguage(page, "ru");
  expect([...fetched]).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Arabic mirrors the page, but not its bits or its notation", async ({ page }) => {
    await page.goto("?lang=ar&heaps=1,4,6");
    const left = async (part) => (await page.locator(part).boundingBox()).x;
    expect(await left(".logo")).toBeGreaterThan(await left(".menu"));
    expect(await asSeen(page.locator(".board .sum .bits"), "[01]")).toBe("011");
    await expectAccessible(page);
    await page.setViewportSize({ width: 1400, height: 900 });
    await page.goto("?lang=ar&page=analyze&heaps=1,4,6");
    expect(await asSeen(page.locator(".analyze-verdict li").first(), "[\\d⊕=]")).toContain("6⊕3=5");
    await page.goto("?lang=ar&page=analyze&variant=wythoff&heaps=100,55");
    expect(await asSeen(page.locator(".analyze-verdict li").first(), "[589]")).toBe("8955");
  });
});

test("heaps and answers may be typed in Arabic-Indic or Devanagari digits", async ({ page }) => {
  await page.goto("?page=analyze");
  await page.getByRole("textbox", { name: "Heaps" }).clear();
  await page.getByRole("textbox", { name: "Heaps" }).pressSequentially("١٢، ३ ۵");
  await expect(page.locator(".sum .size")).toHaveText("10");
  await page.goto("?heaps=٣,४&moves=A٢&opponent=human");
  await expectHeaps(page, 1, 4);
});

test("each widget takes the nearest lang, and follows it without losing the game", async ({ page, post }) => {
  const fetched = watchDownloads(page);
  await post(`<nim-game opponent="human"></nim-game><div lang="es-MX"><nim-game></nim-game><nim-game lang="ar"></nim-game><nim-game lang="ja"></nim-game></div>`);
  const widgets = page.locator(".widget");
  const languages = () => widgets.evaluateAll((all) => all.map(({ lang, dir }) => `${lang} ${dir}`));
  await expect.poll(languages).toEqual(["en ltr", "es ltr", "ar rtl", "en ltr"]);
  expect([...fetched].sort()).toEqual(["ar", "es"]);
  await stone(widgets.first(), 2, "A").click();
  await page.evaluate(() => (document.documentElement.lang = "fr"));
  await expect(widgets.first().getByRole("status")).toContainText(say("fr", "position-heap", { heap: "A", size: 1 }));
  await expect(widgets.nth(1).getByRole("status")).toContainText(say("es", "position-heap", { heap: "A", size: 3 }));
  await page.evaluate(() => document.querySelector("main").append(document.querySelector("div > nim-game")));
  await expect.poll(languages).toEqual(["fr ltr", "ar rtl", "en ltr", "fr ltr"]);
  const refusal = await page.evaluate(() => window.Nimsum.analyze({ heaps: "x", lang: "fr" }).catch(({ message }) => message));
  expect(refusal).toContain("is not a number");
});

test("snippets, stills and a teacher's links are in the page's language", async ({ page, post }) => {
  await page.goto("?page=embed&lang=es");
  await expect(page.locator(".embed-snippet code")).toContainText(/<nim-game [^>]*lang="es"[^]*<th[^>]*>Montón/);
  await page.goto("?page=teach&lang=es");
  await button(page, say("es", "menu")).click();
  await button(page, say("es", "qr-this-page")).click();
  await expect(page.getByRole("dialog")).toContainText("lang=es");
  await post("");
  expect(await page.evaluate(() => window.Nimsum.svg("nim-game", { lang: "es" }))).toContain(say("es", "sum-now"));
});

// Whole jobs, from start to finish, in the browsers that the rest of the suite does not run in.
import { pathToFileURL } from "node:url";
import { expect } from "../e2e/fixtures.js";
import { DIST } from "../e2e/server.js";
import { expectButton, hasButton, press, statusText, test } from "./webdriver.js";

const WINNING_MOVE = /^Take \d+ from heap [A-Z], winning move$/;

/** Beats Nimatron by following the hints. */
async function win(driver) {
  const hasWon = async () => (await statusText(driver)).includes("You win");
  await press(driver, WINNING_MOVE);
  for (;;) {
    await expect.poll(async () => (await hasWon()) || hasButton(driver, WINNING_MOVE)).toBe(true);
    if (await hasWon()) return;
    await press(driver, WINNING_MOVE);
  }
}

test("a game is won, survives a reload, and starts again", async ({ driver, site }) => {
  await driver.get(site.url);
  await win(driver);
  await expect.poll(async () => new URL(await driver.getCurrentUrl()).searchParams.get("moves")?.split("-").length % 2).toBe(1);
  await driver.navigate().refresh();
  await expect.poll(() => statusText(driver)).toContain("You win");
  await press(driver, /^New game$/);
  await expectButton(driver, /^Take 1 from heap A/);
});

test("a lesson's step is finished, and remembered", async ({ driver, site }) => {
  await driver.get(`${site.url}?page=learn&lesson=rules&step=last-stone`);
  await press(driver, /^Take 3 from heap A/);
  await expectButton(driver, /^Step 1, done$/);
  await driver.navigate().refresh();
  await expectButton(driver, /^Step 1, done$/);
});

test("an assignment is done to its result", async ({ driver, site }) => {
  await driver.get(`${site.url}?page=assignment&items=rules.last-stone_gates.1.12-10-6`);
  for (const name of [/^Take 3 from heap A/, /^Next$/, /^XOR$/, /^Finish$/]) await press(driver, name);
  await expectButton(driver, /^Hand in$/);
  await expect.poll(() => driver.getCurrentUrl()).toContain("#page=assignment&answers=done-2&");
});

test("a widget in a post is won, and tells its host", async ({ driver, site }) => {
  await driver.get(site.add(`<!doctype html><title>Post</title><script src="${site.url}nimsum.js" defer></script>
    <script>addEventListener("nim-end", ({ detail }) => (document.title = detail.winner))</script>
    <nim-game heaps="1 2"></nim-game>`));
  await win(driver);
  await expect.poll(() => driver.getTitle()).toBe("you");
});

test("the one file plays from a disk", async ({ driver }) => {
  await driver.get(`${pathToFileURL(`${DIST}/nimsum.html`)}?heaps=1,2`);
  await win(driver);
});

test("a visit to the folder without its slash is enough to play offline", async ({ driver, startHost }) => {
  const host = await startHost();
  await driver.get(host.url.slice(0, -1));
  await expect.poll(() => driver.executeScript(async () => (await navigator.serviceWorker.getRegistration())?.active?.state)).toBe("activated");
  host.close();
  await driver.get(`${host.url}?heaps=1,2`);
  await win(driver);
});

test("a post's language is fetched, and the one file has it too", async ({ driver, site }) => {
  await driver.get(site.add(`<!doctype html><html lang="es"><title>Post</title><script src="${site.url}nimsum.js"></script><nim-game></nim-game>`));
  await expect.poll(() => statusText(driver)).toContain("Te toca");
  await driver.get(`${pathToFileURL(`${DIST}/nimsum.html`)}?lang=ar`);
  await expect.poll(() => statusText(driver)).toContain("دورك");
});

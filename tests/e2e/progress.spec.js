// The Progress dialog, several tabs, full storage, and handing a device on.
import { button, chooseTheme, expect, expectAccessible, expectHeaps, link, press, saved, stone, test } from "./fixtures.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const RECORD = "nimsum 1\ndone rules/last-stone\ndone rules/first-game\nlevel safe 3\n";
const SET = "?page=practice&skill=safe&level=1&questions=1-2-3,3-4-5";
const NAME = "Zelda";

const stored = (page) => page.evaluate(() => localStorage["nimsum.progress"]);

async function openWith(page, record, address = "?page=learn") {
  await page.goto("./");
  await page.evaluate((text) => (localStorage["nimsum.progress"] = text), record);
  await page.goto(address);
}

async function secondTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(address, page.url()).href);
  await tab.locator("main h1").waitFor({ state: "attached" });
  return tab;
}

async function save(page) {
  const { name, bytes } = await saved(page, "Save to a file");
  expect(name).toBe("nimsum-progress.txt");
  return bytes.toString();
}

async function restore(page, text, how = "click") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Restore from a file")[how]()]);
  await chooser.setFiles({ name: "progress.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Fills the origin's real storage to the last character. */
const fill = (page) => page.evaluate(() => {
  localStorage.filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.filler += "x".repeat(size);
    } catch {
      // That much does not fit.
    }
  }
});
const free = (page) => page.evaluate(() => localStorage.removeItem("filler"));

async function finishTheSet(page) {
  await press(page, "Safe", "Next", "Skip");
  await page.getByLabel("Your name").pressSequentially(NAME);
  await expect(page).toHaveURL(new RegExp(`#page=assignment&name=${NAME}&answers=0-skip&`));
}

async function expectNoCard(page, words) {
  await expect(page.getByText(words)).toBeVisible();
  await expect.poll(() => page.url()).not.toMatch(/answers|name/);
  expect(await page.locator("body").innerHTML()).not.toMatch(new RegExp(`${NAME}|right first time|Key:`));
}

test("a tap on Restore from a file opens the picker", async ({ page }) => {
  await page.goto("./");
  await press(page, "Menu", "Progress");
  await restore(page, `\n${RECORD}`, "tap");
  await expect(page.getByText("Steps done: 2 of")).toBeVisible();
  await expect(page.getByText("Safe or not: level 3 of 4")).toBeVisible();
  await expectAccessible(page);
});

test("a file that an editor has saved as UTF-16 restores", async ({ page }) => {
  await page.goto("?page=learn");
  await press(page, "Progress");
  await restore(page, Buffer.from(`\ufeff${RECORD}`, "utf16le"));
  await expect(page.getByText("Safe or not: level 3 of 4")).toBeVisible();
});

test("a bad file changes nothing, and says why", async ({ page }) => {
  await openWith(page, RECORD, "?page=ladder");
  await press(page, "Progress");
  for (const [text, cause] of [
    [[0x89, 0x50, 0xff, 0], "is not progress"],
    [`${RECORD}daily 2026-12-29 moves=Z2&passed=1&late=off\n`, "line 5 can’t be read"],
    ["x".repeat(2 ** 24 + 1), "too large"],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByLabel("Restore from a file").press("Space")]);
    await chooser.setFiles({ name: "progress.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await stored(page)).toBe(RECORD);
  }
});

test("a restored game waits behind the one in hand", async ({ page }) => {
  const game = (heaps) => `nimsum 1\nclimb any-three heaps=${heaps}&hints=off&binary=off&moves=A1,A1&choosing=off&help=off\n`;
  await openWith(page, game("5,2,6"), "?page=ladder&level=any-three");
  await press(page, "Menu", "Progress");
  await restore(page, game("7,3,5"));
  await expect(page.getByText("is added to what was here")).toBeVisible();
  await page.reload();
  for (const heaps of [[3, 2, 6], [5, 3, 5], [3, 2, 6]]) {
    await expectHeaps(page, ...heaps);
    await press(page, "Switch to the other attempt");
  }
});

test("open tabs follow each other, and the saved file has what either did", async ({ page }) => {
  await page.goto("?page=learn");
  await press(page, "Progress");
  const other = await secondTab(page, "?page=learn&lesson=rules");
  await stone(other, 3, "A").press("Enter");
  await expect(page.getByRole("dialog").getByText("Steps done: 1 of")).toBeVisible();
  expect(await save(page)).toBe("nimsum 1\ndone rules/last-stone\n");
  await chooseTheme(other, "Dark");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await press(other, "Menu");
  await other.locator(".languages summary").click();
  await other.getByLabel("Español").check();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});

test("what full storage refused is merged with what another tab stores later", async ({ page }) => {
  await page.goto("?page=learn&lesson=rules");
  await fill(page);
  await stone(page, 3, "A").press("Enter");
  await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
  await free(page);
  const other = await secondTab(page, "?page=learn&lesson=mirror&step=level");
  await stone(other, 4, "A").press("Enter");
  await link(page, "All lessons").click();
  await press(page, "Progress");
  await expect(page.getByText("Steps done: 2 of")).toBeVisible();
  await page.reload();
  expect(await stored(page)).toBe("nimsum 1\ndone rules/last-stone\ndone mirror/level\n");
});

test("Start fresh asks first and offers to save", async ({ page }) => {
  await openWith(page, RECORD);
  await press(page, "Progress");
  await button(page, "Start fresh").dblclick();
  await expect(page.getByText("Erase all progress here?")).toBeFocused();
  await expectAccessible(page);
  expect(await save(page)).toBe(RECORD);
  await press(page, "Cancel");
  expect(await stored(page)).toBe(RECORD);
  await press(page, "Start fresh", "Erase everything", "Close");
  await expect(link(page, "Start the first lesson")).toBeVisible();
  expect(await stored(page)).toBeUndefined();
});

for (const storage of ["free", "full"]) {
  test(`Start fresh leaves nothing of the last pupil, with storage ${storage}`, async ({ page }) => {
    await page.goto(SET);
    if (storage === "full") await fill(page);
    await finishTheSet(page);
    const [handedIn, lesson] = [await secondTab(page, page.url()), await secondTab(page, "?page=learn&lesson=rules")];
    await expect(handedIn.getByText(NAME)).toBeVisible();
    await stone(lesson, 3, "A").press("Enter");
    await expect(button(lesson, "Step 1, done")).toBeVisible();

    const teacher = await secondTab(page, "?page=learn");
    await press(teacher, "Progress", "Start fresh", "Erase everything");
    await expect(button(lesson, "Step 1")).toBeVisible();
    await expectHeaps(lesson, 3);
    for (const tab of [page, handedIn]) await expectNoCard(tab, "1 of 2");
    await free(page);
    for (const tab of [lesson, page, handedIn]) await tab.reload();
    await expectNoCard(page, "1 of 2");
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/sitting|done/);
  });
}

test("Back and a reload ask whose a card is, and never bring back an erased one", async ({ page }) => {
  const question = "Whose answers are these?";
  await page.goto(SET);
  await finishTheSet(page);
  await page.reload();
  await expectNoCard(page, question);
  await expectAccessible(page);
  await press(page, "They are mine");
  await expect(page.locator(".pupil")).toHaveText(NAME);
  await page.goto("?page=learn");
  await page.goBack();
  await expectNoCard(page, question);
  await press(page, "They are mine");
  await page.goto("?page=learn");
  await press(page, "Progress", "Start fresh", "Erase everything");
  await page.goBack();
  await expectNoCard(page, "1 of 2");
});

test("someone new takes a set over, and the last pupil's tab shows neither card", async ({ page }) => {
  await page.goto(SET);
  await finishTheSet(page);
  const [handedIn, next] = [await secondTab(page, page.url()), await secondTab(page, SET)];
  await expect(handedIn.getByText(NAME)).toBeVisible();
  await link(handedIn, "Mark a whole class").press("Enter");
  await expectNoCard(next, "Whose answers are these?");
  await press(next, "I am someone new");
  await expectNoCard(page, "1 of 2");
  await press(next, "Skip");
  await expectNoCard(page, "Whose answers are these?");
  await page.reload();
  await expectNoCard(page, "Whose answers are these?");
  await handedIn.goBack();
  await expectNoCard(handedIn, "Whose answers are these?");
  expect(await stored(page)).not.toContain(NAME);
});

test("what the first release kept of erased progress is removed", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => (localStorage["nimsum.cleared"] = "nimsum 1\nsitting safe/1/1-2 passed=1&given=1&name=Zelda&run=0\n"));
  await page.reload();
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
});

test("the browser is asked to keep the storage once there is progress, and not before", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => Boolean(++window.asked);
  });
  await page.goto("?page=learn&lesson=rules");
  await stone(page, 3, "A").waitFor();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await stone(page, 3, "A").press("Enter");
  await link(page, "All lessons").click();
  await button(page, "Progress").waitFor();
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("Back closes the dialog, with its question", async ({ page }) => {
  await openWith(page, RECORD);
  await link(page, "Daily").click();
  await press(page, "Menu");
  await press(page.getByRole("banner"), "Progress", "Start fresh");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

import { button, chooseTheme, expect, expectHeaps, openPaused, stone, test } from "./fixtures.js";

test("the address holds the game, and moves stay out of the Back button", async ({ page }) => {
  await page.goto("?opponent=human&utm_source=x");
  const steps = await page.evaluate(() => history.length);
  await stone(page, 2, "A").click();
  await stone(page, 1, "B").click();
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/\?heaps=3-4-5&opponent=human&moves=A2-B1&at=1$/);
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

test("Share copies the link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("?opponent=human&moves=A2");
  await button(page, "Share").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectHeaps(page, 1, 4, 5);
});

test("with the clipboard blocked, the link can be selected", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto("./");
  await button(page, "Share").click();
  await expect(page.getByText("The clipboard is blocked.")).toBeVisible();
  await page.getByText(page.url()).click();
  expect(await page.evaluate(() => getSelection().toString())).toBe(page.url());
});

test("a bad link names its fault, and can be mended or left", async ({ page }) => {
  await page.goto("?heaps=3,400&mode=misere");
  await expect(page.getByRole("alert")).toHaveText("Heap B: “400” is too large: the limit is 127.");
  await expect(page.getByRole("textbox")).toHaveValue("3,400");
  await page.getByRole("textbox").fill("3,40");
  await button(page, "Try again").click();
  await expect(page).toHaveURL(/\?heaps=3-40&mode=misere$/);
  await page.goBack();
  await page.getByRole("link", { name: "Play the standard game" }).click();
  await expectHeaps(page, 3, 4, 5);
});

test("the theme is stored with a version, and a link overrides it", async ({ page }) => {
  await page.goto("./");
  await chooseTheme(page, "Dark");
  expect(await page.evaluate(() => localStorage["nimsum.theme"])).toBe("nimsum 1\ndark");
  for (const [link, scheme] of [["?theme=light", "light"], ["./", "dark"]]) {
    await page.goto(link);
    await expect(page.locator("html")).toHaveCSS("color-scheme", scheme);
  }
});

test("an address that the browser refuses to write is written again", async ({ page }) => {
  await openPaused(page, "?opponent=human");
  await page.evaluate(() => (history.replaceState = () => {}));
  await stone(page, 2, "A").click();
  await page.clock.runFor(3000);
  expect(page.url()).not.toContain("moves");
  await page.evaluate(() => delete history.replaceState);
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/moves=A2$/);
});

test("a link that mail has escaped and punctuated opens the same game", async ({ page }) => {
  await page.goto("?heaps=1,1,1&amp;mode=misere&amp;theme=dark.");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Misère Nim");
  await expect(page).toHaveURL(/\?heaps=1-1-1&mode=misere&theme=dark$/);
});

test("Setup remembers who was chosen to start, and a drag out of it keeps what is typed", async ({ page }) => {
  await page.goto("?");
  const setup = page.getByRole("button", { name: /^Setup/ });
  await setup.click();
  await page.getByRole("radio", { name: "You", exact: true }).click();
  const heaps = page.getByRole("textbox", { name: "Heaps" });
  await heaps.fill("7 7");
  await heaps.hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await expect(heaps).toHaveValue("7 7");
  await page.mouse.click(2, 2);
  await setup.click();
  await button(page, "1 3 5 7").click();
  await expect(page).toHaveURL(/\?heaps=1-3-5-7$/);
});

// A teacher's jobs: the plans, QR codes, a pupil's result, and paper.
import jsQR from "jsqr";
import { button, expect, expectAccessible, link, test } from "./fixtures.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Reads a QR code from the screen's pixels, as a camera would. */
async function scan(page) {
  const png = await page.getByRole("img", { name: "QR code" }).screenshot();
  const pixels = await page.evaluate(async (bytes) => {
    const canvas = new OffscreenCanvas(400, 400).getContext("2d");
    canvas.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0, 400, 400);
    return canvas.getImageData(0, 0, 400, 400).data.join();
  }, [...png]);
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), 400, 400, { inversionAttempts: "dontInvert" })?.data;
}

const MARGIN = { top: "12mm", right: "12mm", bottom: "12mm", left: "12mm" };
const sheetsOn = async (page, format) => (await page.pdf({ format, margin: MARGIN })).toString("latin1").match(/\/Type \/Page\b/g).length;

test("from the menu, every row of both plans opens, and Back returns to its plan", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("./");
  await button(page, "Menu").click();
  await link(page, "Teach").click();
  await expect(page.getByRole("alert")).toContainText("works only on this computer");
  for (const plan of ["Nim", "Binary and XOR"]) {
    await link(page, plan).click();
    await expect(page.getByText(/–45 min/)).toBeVisible();
    for (const row of await page.getByRole("link", { name: /^Open: / }).all()) {
      await row.click();
      await expect(page.locator(".stage")).toBeVisible();
      await page.goBack();
      await expect(link(page, plan)).toHaveAttribute("aria-current", "true");
    }
  }
});

test("a row's QR code fills a projector and scans to its link, in the dark theme too", async ({ page, site }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto("?page=teach&plan=xor&theme=dark");
  await button(page, "QR code").nth(1).click();
  expect((await page.getByRole("img", { name: "QR code" }).boundingBox()).height).toBeGreaterThan(1000);
  expect(await scan(page)).toBe(`${site.url}?page=learn&lesson=binary`);
  await expectAccessible(page);
});

test("a game's link and any page have a QR code, and one too long for a code says so", async ({ page }) => {
  await page.goto("?heaps=1,2,4&opponent=human");
  await button(page, "Share").click();
  await button(page, "QR code").click();
  expect(await scan(page)).toBe(page.url());
  await page.keyboard.press("Escape");
  await expect(button(page, "Copy link")).toBeVisible();
  await page.goto(`?page=analyze&heaps=${Array(1600).fill(7)}`);
  await button(page, "Menu").click();
  await button(page, "QR code for this page").click();
  await expect(page.getByText("too long for a QR code")).toBeVisible();
});

test("a result outlasts a reload, keeps a name as text, and is marked again from its link alone", async ({ page }) => {
  const name = "<b>Zoë</b> & *Al*";
  const expectCard = async () => {
    await expect(page.locator(".pupil")).toHaveText(name);
    await expect(page.locator(".tiles li")).toContainText(["right", "wrong", "wrong"]);
    await expect(page.locator(".given-answers li")).toContainText([/Given: 6.$/, /Given: 7.*Key: = 5/, /skipped/]);
    await expect(page.getByText("no proof against cheating")).toBeVisible();
  };
  await page.goto("?page=practice&skill=nim-sum&level=3&questions=5-3,6-3,1-2");
  for (const answers of [["6"], ["7", "5"]]) {
    for (const answer of answers) {
      await page.getByRole("textbox").fill(answer);
      await button(page, "Check").click();
    }
    await button(page, "Next").click();
  }
  await button(page, "Skip").click();
  await page.getByLabel("Your name").pressSequentially(name);
  await page.reload();
  await button(page, "They are mine").click();
  await expectCard();
  await expectAccessible(page);
  const handedIn = await page.locator("code").textContent();
  await expect(page).toHaveURL(handedIn);
  expect(new URL(handedIn).search).toBe("");
  await button(page, "Menu").click();
  await button(page, "QR code for this page").click();
  expect(await scan(page)).toBe(handedIn);
  await page.goto("./");
  await page.evaluate(() => localStorage.clear());
  await page.goto(handedIn);
  await expectCard();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the largest worksheet of each kind, and the cards, print on two sheets of A4 or Letter", async ({ page }) => {
  const largest = { binary: "127", decimal: "127", "nim-sum": "63-45-27-50", count: "15-14-13-11-9", missing: "31-20-9-14", parity: "127" };
  const worksheets = Object.entries(largest).map(([skill, heaps]) => `?page=practice&skill=${skill}&level=4&worksheet=on&questions=${Array(10).fill(heaps)}`);
  for (const address of [...worksheets, "?page=teach&sheet=cards"]) {
    await page.goto(address);
    await button(page, "Print").waitFor();
    expect([await sheetsOn(page, "A4"), await sheetsOn(page, "Letter")], address).toEqual([2, 2]);
  }
});

// A pupil's way through an assignment, and the teacher's marking of it.
import { strToU8, zipSync } from "fflate";
import { button, expect, expectAccessible, link, openPaused, press, saved, status, test } from "./fixtures.js";
import { completeStep } from "./learner.js";
import { scan } from "./scanner.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const ITEMS = "xor.3.6-3_xor.3.5-3";
const resultOf = (name, answers) => `https://school.example/#page=assignment&name=${name}&answers=${answers}&items=${ITEMS}`;
const rows = (page) => page.locator(".marks tbody tr");

test("a plan keeps a pupil on it from the first step to Hand in, which a phone has in view", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await openPaused(page, "?page=assignment&plan=xor");
  for (let item = 1; item <= 17; item++) {
    await expect(page.getByText(`${item} of 17`)).toBeVisible();
    await completeStep(page);
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(/- link|Menu|heap|nim-sum|stone/i);
    await page.locator(".dock .primary").press("Enter");
  }
  await expect(page.getByText("Steps done: 12 of 12")).toBeVisible();
  await button(page, "Hand in").click();
  await expect(page.getByRole("alert")).toContainText("Type your name first");
  for (const control of [page.getByLabel("Your name"), button(page, "Hand in")]) await expect(control).toBeInViewport({ ratio: 1 });
});

test("a set keeps its place and score through double taps, reloads and Back", async ({ page }) => {
  const expectPlace = (number) => expect(page.getByText(`${number} of 4`)).toBeVisible();
  await page.goto("?page=practice&skill=safe&level=1&questions=1-2-3,3-4-5,2-4-6,1-4-5");
  await button(page, "Safe").click();
  await button(page, "Next").dblclick();
  await expectPlace(2);
  await button(page, "Skip").dblclick();
  await expectPlace(3);
  await button(page, "Not safe").click();
  await page.reload();
  await press(page, "They are mine");
  await expect(page.getByText("Not quite")).toBeVisible();
  await page.goto("./");
  await page.goBack();
  await press(page, "They are mine", "Safe", "Next", "Safe", "Finish");
  await page.reload();
  await press(page, "They are mine");
  await expect(page.getByText("2 of 4 right first time.")).toBeVisible();
  await press(page, "Start this set again", "Start again");
  await expectPlace(1);
});

test("three pupils share a device and hand in, and the markbook names their slips", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 1366, height: 768 });
  const messages = [];
  for (const [name, answers] of [["<b>Zoë</b> & *Al*", [7, 6]], ["=1+1", [7, 8]], ["Bo", [9, 8]]]) {
    await page.goto(`?page=assignment&items=${ITEMS}`);
    if (messages.length) await press(page, "I am someone new");
    for (const [first, right] of [[answers[0], 5], [answers[1], 6]]) {
      for (const answer of new Set([first, right])) {
        await page.getByRole("textbox").fill(String(answer));
        await press(page, "Check");
      }
      await page.locator(".dock .primary").press("Enter");
    }
    await page.getByLabel("Your name").pressSequentially(name);
    await expect(page.locator(".pupil")).toHaveText(name);
    await press(page, "Hand in");
    await expect(page.getByText("Copied")).toBeVisible();
    messages.push(await page.evaluate(() => navigator.clipboard.readText()));
    await press(page, "QR code");
    expect([messages.at(-1).split("\n")[1], await scan(page)]).toEqual([page.url(), page.url()]);
    expect(new URL(page.url()).search).toBe("");
  }

  await page.goto("?page=teach");
  await link(page, "Markbook").click();
  const requests = [];
  page.on("request", (request) => /Zo|answers/.test(request.url() + request.postData()) && requests.push(request.url()));
  for (const message of messages) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), message);
    await page.getByRole("textbox", { name: "Results" }).press("ControlOrMeta+v");
  }
  await expect(status(page)).toHaveText("Links read: 3. Pupils in the table: 3.");
  await expect(rows(page)).toHaveText(["<b>Zoë</b> & *Al*1/2✗ 7✓", "=1+10/2✗ 7✗ 8", "Bo0/2✗ 9✗ 8"]);
  await expect(page.locator(".outcomes strong")).toHaveText(["2 used OR", "2 added the numbers"]);
  await expectAccessible(page);

  await link(page, "Put on the projector: question 2").click();
  await expect(page.getByLabel("5 ⊕ 3 =")).toBeVisible();
  await link(page, "Close").click();
  await page.reload();
  const { name, bytes } = await saved(page, "Save as CSV");
  expect([name, bytes.toString().split("\r\n")[2]]).toEqual(["nimsum-marks.csv", `"'=1+1",0,2,0,0,0,7,8`]);
  expect(requests).toEqual([]);

  await press(page, "Menu", "Progress", "Start fresh", "Erase everything");
  await expect(rows(page)).toHaveCount(0);
  await page.reload();
  await expect(page.getByLabel("Results")).toHaveValue("");
});

test("Skip stays where it is from item to item", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("?page=assignment&items=parity.1.5_move.1.3-4-5_xor.1.1-2");
  const { x } = await button(page, "Skip").boundingBox();
  for (const place of ["2 of 3", "3 of 3"]) {
    await press(page, "Skip");
    await expect(page.getByText(place)).toBeVisible();
    expect((await button(page, "Skip").boundingBox()).x).toBe(x);
  }
});

test("the markbook is in a register's order, and asks before it is cleared", async ({ page }) => {
  await page.goto("?page=markbook");
  await page.getByLabel("Results").fill(["zed", "Émile", "Ben"].map((name) => resultOf(name, "5-6")).join("\n"));
  await press(page, "Clear", "Cancel");
  await expect(rows(page).locator("th")).toHaveText(["Ben", "Émile", "zed"]);
  await press(page, "Clear");
  await press(page.getByRole("dialog"), "Clear");
  await expect(rows(page)).toHaveCount(0);
});

test("a large class is counted and saved whole, and shown whole on request", async ({ page }) => {
  await page.goto("?page=markbook");
  await page.getByLabel("Results").fill(Array.from({ length: 61 }, (_, pupil) => resultOf(`P${pupil}`, "7-6")).join("\n"));
  await expect(page.locator(".outcomes strong")).toHaveText(["61 used OR"]);
  expect((await saved(page, "Save as CSV")).bytes.toString().trim().split("\r\n")).toHaveLength(62);
  await press(page, "Show all 61");
  await expect(rows(page)).toHaveCount(61);
});

test("a result's link alone is marked again, and stores nothing", async ({ page }) => {
  await page.goto(`#${resultOf("Ada", "7-skip").split("#")[1]}`);
  await expect(page.locator(".given-answers li")).toContainText([/Given: 7.*Key: 5/, /skipped/]);
  await expect(page.getByText("no proof against cheating")).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("picked and dropped files and rich text add to the results, and one with no link is named", async ({ page }) => {
  const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
  await page.goto("?page=markbook");
  await page.getByLabel("Add files").setInputFiles([
    file("form.csv.zip", zipSync({ "form.csv": strToU8(`Time,Link\r\n9:00,${resultOf("Ada", "5-6")}\r\n`) })),
    file("excel.txt", Buffer.from(`\ufeffBo\t${resultOf("Bo", "5-6")}\r\n`, "utf16le")),
    file("photo.png", [0x89, 0x50, 0xff, 0]),
  ]);
  await expect(page.getByRole("alert")).toContainText("“photo.png”: No result link was found");
  await page.getByLabel("Results").evaluate((field, [dropped, linked]) => {
    const [dataTransfer, clipboardData] = [new DataTransfer(), new DataTransfer()];
    dataTransfer.items.add(new File([dropped], "mail.eml"));
    field.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    clipboardData.setData("text/plain", "my result");
    clipboardData.setData("text/html", `<a href="${linked.replaceAll("&", "&amp;")}">my result</a>`);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, [resultOf("Cy", "5-6"), resultOf("Di", "5-6")]);
  await expect(rows(page).locator("th")).toHaveText(["Ada", "Bo", "Cy", "Di"]);
});

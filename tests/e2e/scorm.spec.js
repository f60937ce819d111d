// Save as SCORM, against the scorm-again run-time, and the site as one file.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { button, expect, press, saved, stone, test } from "./fixtures.js";
import { DIST, HOME_PAGE } from "./server.js";

const ITEMS = "rules.last-stone_safe.1.1-2-3_gates.1.12-10-6";
const RUN_TIME = readFileSync("node_modules/scorm-again/dist/scorm12.min.js");

/** Saves the package, unzips it onto a host that has nothing else, and returns the address that its manifest launches. */
async function upload(page, startHost) {
  await page.goto(`?page=teach&items=${ITEMS}`);
  const [files, host] = [unzipSync((await saved(page, "Save as SCORM")).bytes), await startHost({ root: "/nowhere" })];
  const addresses = Object.entries(files).map(([name, bytes]) => [name, host.add(Buffer.from(bytes), { path: `/course/${name}` })]);
  const [, launched] = strFromU8(files["imsmanifest.xml"]).match(/<resource [^>]*href="(.*?)"/);
  return { host, address: Object.fromEntries(addresses)[launched] };
}

/** Opens the package two frames below a platform that holds this record of the pupil. */
async function launch(page, { host, address }, cmi = {}) {
  const player = host.add(`<!doctype html><iframe src="${address}" width="760" height="640"></iframe>`);
  await page.goto(host.add(`<!doctype html><script src="${host.add(RUN_TIME, { path: "/scorm.js" })}"></script>
    <script>window.API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify(cmi)}, "cmi")</script>
    <iframe src="${player}" width="800" height="680"></iframe>`));
  return page.frameLocator("iframe").frameLocator("iframe");
}

async function leave(page) {
  await page.locator("iframe").evaluate((frame) => (frame.src = "about:blank"));
  await expect.poll(() => page.evaluate(() => window.API.isTerminated())).toBe(true);
  return page.evaluate(() => window.API.renderCMIToJSONObject().cmi);
}

test("a package reports its score, resumes from the platform, and shows the next pupil nothing", async ({ page, startHost }) => {
  const course = await upload(page, startHost);
  let frame = await launch(page, course);
  await stone(frame, 3, "A").press("Enter");
  await press(frame, "Next", "Not safe");
  await expect(frame.getByText("Not quite")).toBeVisible();
  const halfway = await leave(page);
  expect(halfway.core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });
  expect(await page.evaluate(() => localStorage["nimsum.progress"])).toBeUndefined();

  // The same assignment, begun in this browser by somebody else.
  await page.evaluate((items) => (localStorage["nimsum.progress"] = `nimsum 1\nsitting ${items.replaceAll("_", ",")} passed=2&given=skip,skip&seed=1\n`), ITEMS);
  frame = await launch(page, course);
  await expect(frame.getByText("1 of 3")).toBeVisible();

  frame = await launch(page, course, { suspend_data: halfway.suspend_data });
  await expect(frame.getByText("Not quite")).toBeVisible();
  await press(frame, "Safe", "Next", "XOR", "Finish");
  await expect(frame.getByText("Your result has been handed in.")).toBeVisible();
  expect((await leave(page)).core).toMatchObject({ lesson_status: "completed", score: { raw: "50", min: "0", max: "100" } });
});

test("with no platform, a package says so and ends in Hand in", async ({ page, startHost }) => {
  await page.goto((await upload(page, startHost)).address);
  await expect(page.getByRole("alert")).toContainText("is not saving your answers");
  await press(page, "Skip", "Skip", "Skip");
  await expect(button(page, "Hand in")).toBeVisible();
});

test("Teach saves the one-file site, which can save itself again from a disk", async ({ page }, { outputDir }) => {
  await page.goto("?page=teach");
  const first = await saved(page, "Save the site as one file");
  expect(first.bytes.equals(readFileSync(`${DIST}/${first.name}`))).toBe(true);
  await page.goto(`${pathToFileURL(`${DIST}/nimsum.html`)}?page=teach&lang=fr&theme=dark`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".panel .buttons button").click()]);
  await download.saveAs(`${outputDir}/nimsum.html`);
  await page.goto(`${pathToFileURL(`${outputDir}/nimsum.html`)}?page=assignment&items=${ITEMS}`);
  await expect(stone(page, 3, "A")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "auto");
});

test("a host that lacks the one file gives a message, and no package", async ({ page }) => {
  await page.route("**/nimsum.html", (route) => route.fulfill({ body: HOME_PAGE, contentType: "text/html" }));
  await page.goto("?page=teach");
  await press(page, "Save as SCORM");
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
});

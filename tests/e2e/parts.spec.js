// The figures, the course and the tools, which load after Play.
import { readFileSync, readdirSync } from "node:fs";
import { button, expect, expectHeaps, link, openPaused, stone, test } from "./fixtures.js";
import { DIST, FIRST_WASM } from "./server.js";

/** The names of the later parts that the page asks for, without the files that several share. */
function watchParts(page) {
  const parts = new Set();
  page.on("request", (request) => request.url().match(/(?<=nimsum-web-)[a-z]+(?=-\w{16}\.)/)?.forEach((name) => parts.add(name)));
  return () => [...parts].sort();
}

test("Play fetches no later part until the page is idle", async ({ page }) => {
  const parts = watchParts(page);
  await openPaused(page, "?opponent=human");
  await stone(page, 2, "A").hover();
  await expect(page.getByText("After taking 2 from A")).toBeVisible();
  expect(parts()).toEqual([]);
  await page.clock.runFor(5000);
  await expect.poll(parts).toEqual(["course", "figures", "tools"]);
});

test("a post fetches the figures only for a table, the course only for a lesson, and the tools only for a still", async ({ page, post }) => {
  const parts = watchParts(page);
  await post(`<nim-game></nim-game><nim-sum></nim-sum>`);
  for (const widget of await page.locator("main > :not(h1)").all()) {
    await widget.scrollIntoViewIfNeeded();
    await expect(widget.locator(".widget")).toBeVisible();
  }
  expect(parts()).toEqual([]);
  await page.locator("main").evaluate((main) => (main.innerHTML = `<nim-table></nim-table>`));
  await expect(page.locator(".positions")).toBeVisible();
  expect(parts()).toEqual(["figures"]);
  await page.locator("main").evaluate((main) => (main.innerHTML = `<nim-lesson lesson="xor"></nim-lesson>`));
  await expect(page.locator(".truth")).toBeVisible();
  expect(parts()).toEqual(["course", "figures"]);
  expect(await page.evaluate(() => window.Nimsum.svg("nim-sum"))).toContain("Nim-sum");
  expect(parts()).toEqual(["course", "figures", "tools"]);
});

for (const file of ["course-*.wasm", "course-tools-*.wasm", "course-tools-*.js"]) {
  test(`without ${file}, Learn offers to try again, and the game is kept`, async ({ page }) => {
    await page.route(`**/nimsum-web-${file}*`, (route) => route.fulfill({ status: 503 }));
    await page.goto("?opponent=human");
    await stone(page, 2, "A").click();
    await expect(page).toHaveURL(/moves=A2/);
    await link(page, "Learn").click();
    await expect(page.getByRole("alert")).toContainText("This could not be loaded.");
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(link(page, "Start the first lesson")).toBeVisible();
    await link(page, "Play").click();
    await expectHeaps(page, 1, 4, 5);
  });
}

test("a part that the host sent wrongly once is fetched past the cache", async ({ page, startHost }) => {
  const host = await startHost();
  const { parts } = await (await fetch(`${host.url}nimsum.json`)).json();
  const path = new URL(parts.find((file) => /course-\w+\.wasm/.test(file)), host.url).pathname;
  host.add("<!doctype html>", { path, headers: { "cache-control": "max-age=9999" } });
  await page.goto(`${host.url}?page=learn`);
  await button(page, "Try again").waitFor();
  host.restore();
  await button(page, "Try again").click();
  await expect(link(page, "Start the first lesson")).toBeVisible();
});

test("a lesson in a post that fails to load keeps its fallback, spoils no other widget, and tries again", async ({ page, post }) => {
  await page.route("**/nimsum-web-course-*", (route) => route.abort());
  await post(`<nim-lesson lesson="xor">In other words</nim-lesson><nim-sum></nim-sum>`);
  await expect(page.locator("nim-lesson").getByText("It will try again by itself.")).toBeVisible();
  await expect(page.getByText("In other words")).toBeVisible();
  await expect(page.locator("nim-sum .figure")).toBeVisible();
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(button(page, "Check")).toBeVisible();
});

test("without the figures, Show me why and a ring offer to try again", async ({ page }) => {
  for (const [address, wanted] of [["./", "Next"], ["?variant=circular", "Stone 1"]]) {
    await page.route("**/nimsum-web-figures-*", (route) => route.abort());
    await page.goto(address);
    if (wanted === "Next") await button(page, "Show me why").click();
    await expect(page.getByRole("alert")).toContainText("This could not be loaded.");
    await page.unrouteAll();
    await button(page, "Try again").press("Enter");
    await expect(button(page, wanted)).toBeVisible();
  }
});

test("the first wasm names no sentence of Show me why, whose English loads later", () => {
  const wasm = readFileSync(`${DIST}/${readdirSync(DIST).find((file) => FIRST_WASM.test(file))}`);
  const idsIn = (file) => readFileSync(`${DIST}/../locales/en/${file}`, "utf8").match(/^[\w-]+(?= =)/gm).filter((id) => wasm.includes(id));
  expect(idsIn("why.ftl")).toEqual([]);
  expect(idsIn("games.ftl")).toContain("nim-all-paired");
});

// The course and the tools, which load after Play.
import { button, expect, expectHeaps, link, openPaused, stone, test } from "./fixtures.js";

/** The names of the later parts that the page asks for. */
function watchParts(page) {
  const parts = new Set();
  page.on("request", (request) => request.url().match(/(?<=nimsum-web-)[a-z]+(?=-)/)?.forEach((name) => parts.add(name)));
  return () => [...parts].sort();
}

test("Play fetches no later part until the page is idle", async ({ page }) => {
  const parts = watchParts(page);
  await openPaused(page, "?opponent=human");
  await stone(page, 2, "A").hover();
  await expect(page.getByText("After taking 2 from A")).toBeVisible();
  expect(parts()).toEqual([]);
  await page.clock.runFor(5000);
  await expect.poll(parts).toEqual(["course", "shared", "tools"]);
});

test("a post fetches the course only for a lesson, and the tools only for a still", async ({ page, post }) => {
  const parts = watchParts(page);
  await post(`<nim-game></nim-game><nim-sum></nim-sum><nim-replay></nim-replay><nim-table></nim-table>`);
  for (const widget of await page.locator("main > :not(h1)").all()) {
    await widget.scrollIntoViewIfNeeded();
    await expect(widget.locator(".widget")).toBeVisible();
  }
  expect(parts()).toEqual([]);
  await page.locator("main").evaluate((main) => (main.innerHTML = `<nim-lesson lesson="xor"></nim-lesson>`));
  await expect(page.locator(".truth")).toBeVisible();
  expect(parts()).toEqual(["course", "shared"]);
  expect(await page.evaluate(() => window.Nimsum.svg("nim-sum"))).toContain("Nim-sum");
  expect(parts()).toEqual(["course", "shared", "tools"]);
});

for (const file of ["course-*.wasm", "shared-*.wasm", "shared-*.js"]) {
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
  const path = new URL(parts.find((file) => /course.*wasm/.test(file)), host.url).pathname;
  host.add("<!doctype html>", { path, headers: { "cache-control": "max-age=9999" } });
  await page.goto(`${host.url}?page=learn`);
  await button(page, "Try again").waitFor();
  host.restore();
  await button(page, "Try again").click();
  await expect(link(page, "Start the first lesson")).toBeVisible();
});

test("a lesson in a post that fails to load spoils no other widget, and tries again", async ({ page, post }) => {
  await page.route("**/nimsum-web-course-*", (route) => route.abort());
  await post(`<nim-lesson lesson="xor"></nim-lesson><nim-sum></nim-sum>`);
  await expect(page.locator("nim-lesson").getByRole("alert")).toBeVisible();
  await expect(page.locator("nim-sum .figure")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(button(page, "Check")).toBeVisible();
});

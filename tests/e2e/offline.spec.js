import { cp, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { button, expect, expectHeaps, stone, test } from "./fixtures.js";
import { DIST, serve } from "./server.js";

test.use({ serviceWorkers: "allow" });

const workerReady = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(({ active }) => active.scriptURL));
const workers = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).map(({ active }) => active?.scriptURL));

/** The build as a later release: other hashes, other content, and none of the old files. */
async function nextRelease(folder) {
  await cp(DIST, folder, { recursive: true });
  const renamed = (text) => text.replace(/nimsum-web-(?=[0-9a-f]{8})/g, "nimsum-web-next");
  for (const file of await readdir(folder)) await rename(`${folder}/${file}`, `${folder}/${renamed(file)}`);
  for (const file of ["index.html", "nimsum-worker.js"]) {
    const text = renamed(await readFile(`${folder}/${file}`, "utf8"));
    await writeFile(`${folder}/${file}`, text.replace(/RELEASE = "/, "$&next").replace("<title>", "<title>Next "));
  }
  return folder;
}

test("a second visit needs no network, on any page", async ({ page }) => {
  const host = await serve();
  await page.goto(host.url);
  await workerReady(page);
  host.close();
  await page.goto(`${host.url}?variant=graph`);
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Learn to win");
});

test("a new release takes over a warm cache, and keeps the game and the progress", async ({ page }, { outputDir }) => {
  const host = await serve({ headers: { "cache-control": "max-age=9999" } });
  await page.goto(`${host.url}?page=learn&lesson=rules`);
  await stone(page, 3, "A").click();
  await workerReady(page);
  await page.goto(`${host.url}?opponent=human`);
  await stone(page, 2, "A").click();
  await expectHeaps(page, 1, 4, 5);

  host.root = await nextRelease(outputDir);
  const takenOver = () => page.evaluate(async () => {
    const { active, installing, waiting } = await navigator.serviceWorker.getRegistration();
    return (await caches.keys()).some((name) => name.includes(" next")) && !installing && !waiting && active.state;
  });
  await page.reload();
  await expect(page).toHaveTitle(/^Next /);
  await expectHeaps(page, 1, 4, 5);
  await expect.poll(takenOver, { timeout: 20_000 }).toBe("activated");

  host.close();
  await page.reload();
  await expect(page).toHaveTitle(/^Next /);
  await expectHeaps(page, 1, 4, 5);
  await page.goto(`${host.url}?page=learn&lesson=rules`);
  await expect(button(page, "Step 1, done")).toBeVisible();
});

test("the worker leaves other files in its folder alone @chromium", async ({ page, site }) => {
  await page.goto("./");
  await workerReady(page);
  const response = await page.goto(site.add("A neighbour", { path: "/games/nim/neighbour.html" }));
  expect(response.fromServiceWorker()).toBe(false);
  expect((await page.goto("./")).fromServiceWorker()).toBe(true);
});

test("a host's own worker is never replaced", async ({ page, site }) => {
  const theirs = site.add("// The host's worker.", { path: "/games/nim/theirs.js" });
  await page.goto(site.add("Host", { path: "/games/nim/host.html" }));
  await page.evaluate((script) => navigator.serviceWorker.register(script).then(() => navigator.serviceWorker.ready).then(() => {}), theirs);
  await page.goto("./", { waitUntil: "networkidle" });
  expect(await workers(page)).toEqual([theirs]);
});

test("widgets, frames and the one-file site register no worker", async ({ page, post, site }) => {
  await post(`<nim-game></nim-game><iframe src="${site.url}"></iframe>`);
  await expectHeaps(page.frameLocator("iframe"), 3, 4, 5);
  await page.waitForLoadState("networkidle");
  await page.goto("nimsum.html", { waitUntil: "networkidle" });
  expect(await workers(page)).toEqual([]);
});

test("the site has a manifest, icons and a link preview @chromium", async ({ page, request }) => {
  await page.goto("./");
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const images = [...JSON.parse(data).icons.map(({ src }) => src), await page.locator("[property='og:image']").getAttribute("content")];
  expect(await Promise.all(images.map(async (image) => (await request.get(image)).headers()["content-type"]))).toEqual(Array(3).fill("image/png"));
});

// The service worker: visits with no network, new releases, and hosts that are half way through one.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { button, expect, stone, test } from "./fixtures.js";
import { DIST, FIRST_WASM, FOLDER, HOME_PAGE } from "./server.js";

test.use({ serviceWorkers: "allow" });

const sha256 = (content) => createHash("sha256").update(content).digest("hex");
const wasmIn = (folder) => readdirSync(folder).find((file) => FIRST_WASM.test(file));
const workerReady = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(({ active }) => active.scriptURL));
const workers = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).map(({ active }) => active?.scriptURL));

/** Has the browser look for a new worker, and waits until that one has taken over or failed. */
const updateWorker = (page) => page.evaluate(async () => {
  const registration = await navigator.serviceWorker.register("nimsum-worker.js").then((found) => found.update());
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
});

/** The build as a later release, with a marked page and another wasm. */
function nextRelease() {
  const folder = test.info().outputPath("next");
  cpSync(DIST, folder, { recursive: true });
  const oldName = wasmIn(DIST);
  const emptyCustomSection = Buffer.from([0, 2, 1, "x".charCodeAt(0)]);
  const wasm = Buffer.concat([readFileSync(`${DIST}/${oldName}`), emptyCustomSection]);
  const newName = `nimsum-web-${sha256(wasm).slice(0, 16)}.wasm`;
  rmSync(`${folder}/${oldName}`);
  writeFileSync(`${folder}/${newName}`, wasm);
  const edit = (file, from, to) => writeFileSync(`${folder}/${file}`, readFileSync(`${DIST}/${file}`, "utf8").replaceAll(oldName, newName).replace(from, to));
  edit("index.html", "<html ", "<html data-next ");
  edit("nimsum-worker.js", 'id:"', 'id:"next');
  return folder;
}

async function expectRelease(page, which) {
  await expect(stone(page, 1, "A")).toBeVisible();
  await expect(page.locator("html[data-next]")).toHaveCount(which === "next" ? 1 : 0);
}

async function visitOnce(page, host) {
  await page.goto(host.url);
  await workerReady(page);
}

const HOSTS = {
  "a plain host": {},
  "a host that redirects to index.html": { redirects: { [FOLDER]: `${FOLDER}index.html` } },
  "a host that redirects from index.html": { redirects: { [`${FOLDER}index.html`]: FOLDER } },
};
for (const [kind, options] of Object.entries(HOSTS)) {
  test(`after one visit to ${kind}, every page opens with no network`, async ({ page, startHost }) => {
    const host = await startHost(options);
    await visitOnce(page, host);
    await page.goto(host.url);
    await expectRelease(page, "first");
    host.close();
    for (const link of ["", "index.html?heaps=2", "?page=learn&lesson=rules", "?page=ladder&level=take-them-all", "?page=daily&date=2028-02-29", "?page=embed", "nimsum.html?heaps=2", "example-post.html"]) {
      await page.goto(host.url + link);
      await expect(stone(page, 2, "A").first(), link).toBeVisible();
    }
  });
}

test("a visit after the cache was wiped keeps the site again", async ({ page, startHost }) => {
  const host = await startHost();
  await visitOnce(page, host);
  await page.reload();
  await expectRelease(page, "first");
  await page.goto(host.add("A neighbour", { path: `${FOLDER}neighbour.html` }));
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.goto(host.url);
  const areKept = (files) => Promise.all(files.map(async (file) => Boolean(await caches.match(file))));
  await expect.poll(() => page.evaluate(areKept, ["index.html", "example-post.html"])).toEqual([true, true]);
  host.close();
  await page.reload();
  await expectRelease(page, "first");
});

test("a first visit with no slash is kept too", async ({ page, startHost }) => {
  const host = await startHost();
  await page.goto(host.url.slice(0, -1));
  await expect.poll(() => workers(page)).toEqual([`${host.url}nimsum-worker.js`]);
  host.close();
  await page.goto(host.url);
  await expectRelease(page, "first");
});

test("a new release takes over a warm cache, and keeps the game and the progress", async ({ page, startHost }) => {
  const host = await startHost({ headers: { "cache-control": "max-age=9999" } });
  await page.goto(`${host.url}?page=learn&lesson=rules`);
  await stone(page, 3, "A").click();
  await workerReady(page);
  await page.goto(`${host.url}?opponent=human`);
  await stone(page, 2, "A").click();
  await expect(page).toHaveURL(/moves=A2/);

  host.root = nextRelease();
  await updateWorker(page);
  host.close();
  await page.reload();
  await expectRelease(page, "next");
  await expect(stone(page, 2, "A")).toHaveCount(0);
  await page.goto(`${host.url}?page=learn&lesson=rules`);
  await expect(button(page, "Step 1, done")).toBeVisible();
});

test("a new release shows before its worker has arrived", async ({ page, startHost }) => {
  const host = await startHost({ headers: { "cache-control": "max-age=9999" } });
  await visitOnce(page, host);
  host.root = nextRelease();
  host.add(readFileSync(`${DIST}/nimsum-worker.js`), { path: `${FOLDER}nimsum-worker.js` });
  // However busy the machine, the worker is to wait for the network.
  await page.context().serviceWorkers()[0].evaluate(() => (self.setTimeout = () => {}));
  await page.reload();
  await expectRelease(page, "next");
});

const half = (bytes) => bytes.subarray(0, bytes.length / 2);
const BAD_UPLOADS = {
  "its wasm is missing": (host) => host.add("Not found", { path: FOLDER + wasmIn(host.root), status: 404 }),
  "its wasm is a page of HTML": (host) => host.add(HOME_PAGE, { path: FOLDER + wasmIn(host.root), headers: { "content-type": "text/html" } }),
  "its wasm is cut short": (host) => host.add(half(readFileSync(`${host.root}/${wasmIn(host.root)}`)), { path: FOLDER + wasmIn(host.root) }),
  "its page is cut short": (host) => {
    const body = half(readFileSync(`${host.root}/index.html`));
    for (const path of [FOLDER, `${FOLDER}index.html`]) host.add(body, { path, headers: { "content-type": "text/html" } });
  },
};
for (const [fault, spoil] of Object.entries(BAD_UPLOADS)) {
  test(`the last whole release plays while ${fault.replace("its", "a new one's")}, and gives way once that is mended`, async ({ page, startHost }) => {
    const host = await startHost({ headers: { "cache-control": "max-age=9999" } });
    await visitOnce(page, host);
    host.root = nextRelease();
    spoil(host);
    await updateWorker(page);
    await page.reload();
    await expectRelease(page, "first");

    host.restore();
    // An attempt that began before the host was mended may still be under way.
    await updateWorker(page);
    await updateWorker(page);
    host.close();
    await page.reload();
    await expectRelease(page, "next");
  });
}

test("a first worker keeps no bad reply, so a mended host is seen", async ({ page, startHost }) => {
  const host = await startHost();
  BAD_UPLOADS["its wasm is cut short"](host);
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toBeVisible();
  await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("nimsum-worker.js");
    await new Promise((changed) => installing.addEventListener("statechange", changed));
  });
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  host.restore();
  await page.reload();
  await expectRelease(page, "first");
});

test("a host that does not answer gives way to the kept release", async ({ page, context, startHost }) => {
  const host = await startHost();
  await visitOnce(page, host);
  await context.serviceWorkers()[0].evaluate(() => (self.fetch = () => new Promise(() => {})));
  await page.reload();
  await expectRelease(page, "first");
});

test("the worker leaves other files in its folder alone, and a page that replaces the site", async ({ page, startHost }) => {
  const host = await startHost();
  await visitOnce(page, host);
  const response = await page.goto(host.add("A neighbour", { path: `${FOLDER}neighbour.html` }));
  expect(response.fromServiceWorker()).toBe(false);
  expect((await page.goto(host.url)).fromServiceWorker()).toBe(true);
  await page.goto(host.add(HOME_PAGE, { path: FOLDER, headers: { "content-type": "text/html" } }));
  await expect(page).toHaveTitle("Our home page");
});

test("a host's own worker is never replaced", async ({ page, site }) => {
  const theirs = site.add("// The host's worker.", { path: `${FOLDER}theirs.js` });
  await page.goto(site.add("Host", { path: `${FOLDER}host.html` }));
  await page.evaluate((script) => navigator.serviceWorker.register(script).then(() => navigator.serviceWorker.ready).then(() => {}), theirs);
  await page.goto("./", { waitUntil: "networkidle" });
  await expectRelease(page, "first");
  expect(await workers(page)).toEqual([theirs]);
});

test("widgets, frames and the one-file site register no worker", async ({ page, post, site }) => {
  await post(`<nim-game></nim-game><iframe src="${site.url}"></iframe>`);
  await expect(stone(page.frameLocator("iframe"), 2, "A")).toBeVisible();
  await page.waitForLoadState("networkidle");
  await page.goto("nimsum.html", { waitUntil: "networkidle" });
  expect(await workers(page)).toEqual([]);
});

test("the site has a manifest, icons and a link preview", async ({ page, request }) => {
  await page.goto("./");
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { name, icons } = JSON.parse(data);
  expect(name).toBe("Nimsum");
  const images = [...icons.map(({ src }) => src), await page.locator("[property='og:image']").getAttribute("content")];
  expect(await Promise.all(images.map(async (image) => (await request.get(image)).headers()["content-type"]))).toEqual(Array(3).fill("image/png"));
});

test("a visitor's language, and no other, is kept for use offline, through a new release too", async ({ page, context, startHost }) => {
  const host = await startHost();
  const catalogues = () => page.evaluate(async () => {
    const newest = await caches.open((await caches.keys()).at(-1));
    return (await newest.keys()).flatMap(({ url }) => url.match(/(?<=nimsum-)[a-z]{2}(?=-)|nimsum\.html/) ?? []);
  });
  await page.goto(`${host.url}?lang=hi`);
  await workerReady(page);
  await expect.poll(catalogues).toEqual(["hi"]);
  host.root = nextRelease();
  await updateWorker(page);
  expect(await catalogues()).toEqual(["hi"]);
  host.close();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await expect(page.locator("html[data-next] main h1")).toHaveText(/\p{Script=Devanagari}/u);
});

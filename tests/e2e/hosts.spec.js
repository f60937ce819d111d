// Widgets and the one-file site, wherever people put them.
import { cp, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, expectHeaps, link, openPaused, stone, test } from "./fixtures.js";
import { DIST, FIRST_FILES } from "./server.js";

// Playwright blocks workers with a script that itself throws in a sandboxed frame.
test.use({ serviceWorkers: "allow" });

const GAME = `<nim-game opponent="human">Three heaps.</nim-game>`;

async function expectPlayable(scope) {
  await expect(stone(scope, 2, "A")).toHaveCSS("position", "relative");
  await stone(scope, 2, "A").click();
  await expectHeaps(scope, 1, 4, 5);
}

test("under a strict Content-Security-Policy", async ({ page, post }) => {
  const blocked = [];
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && blocked.push(message.text()));
  await post(GAME, { headers: { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'" } });
  await expectPlayable(page);
  expect(blocked).toEqual([]);
});

test("from another origin that sends CORS headers", async ({ page, post, startHost }) => {
  const other = await startHost({ headers: { "access-control-allow-origin": "*" } });
  await post(GAME, { script: `${other.url}nimsum.js` });
  await expectPlayable(page);
});

test("from another origin that does not, the message names the header", async ({ page, post, startHost }) => {
  await post(GAME, { script: `${(await startHost()).url}nimsum.js` });
  await expect(page.getByText("Access-Control-Allow-Origin")).toBeVisible();
});

test("as a module, by a tag or by an import", async ({ page, site }) => {
  for (const script of [`src="${site.url}nimsum.js?v=1">`, `>import "${site.url}nimsum.js";`]) {
    await page.goto(site.add(`<!doctype html><script type="module" ${script}</script>${GAME}`));
    await expectPlayable(page);
  }
});

test("with the wrong type for wasm", async ({ page, post }) => {
  await page.route("**/*.wasm", async (route) => route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }));
  await post(GAME);
  await expectPlayable(page);
});

test("when a cached loader meets a newer release", async ({ page, startHost }, { outputDir }) => {
  const host = await startHost({ headers: { "cache-control": "max-age=9999" } });
  const address = host.add(`<script src="${host.url}nimsum.js" defer></script>${GAME}`);
  await page.goto(address);
  await expectPlayable(page);

  // The new release has other file names, and no loader: only the cached one can run.
  await cp(DIST, outputDir, { recursive: true, filter: (file) => !file.endsWith("nimsum.js") });
  const renamed = (text) => text.replace(new RegExp(FIRST_FILES, "g"), "next-$&");
  for (const file of await readdir(outputDir)) await rename(`${outputDir}/${file}`, `${outputDir}/${renamed(file)}`);
  await writeFile(`${outputDir}/nimsum.json`, renamed(await readFile(`${DIST}/nimsum.json`, "utf8")));
  host.root = outputDir;
  const newWasm = page.waitForRequest(/next-nimsum-web.*wasm/);
  await page.goto(`${address}?again`);
  await newWasm;
  await expectPlayable(page);
});

test("a failed download shows a message and the fallback, and a later call tries again", async ({ page, post }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await post(GAME);
  await expect(page.getByText("Nimsum could not be loaded.")).toBeVisible();
  expect(await page.locator("main").innerText()).toContain("Three heaps.");
  expect(await page.evaluate(() => window.Nimsum.analyze().catch((error) => error.code))).toBe("load-failed");
  await page.unrouteAll();
  await page.locator("nim-game").evaluate((game) => game.reset());
  await expectPlayable(page);
  expect(await page.locator("main").innerText()).not.toContain("Three heaps.");
});

test("a failed widget tries again by itself, past a bad reply that was cached", async ({ page, startHost }) => {
  const host = await startHost({ headers: { "cache-control": "max-age=9999" } });
  const { js } = JSON.parse(await readFile(`${DIST}/nimsum.json`, "utf8"));
  host.add("export cut short", { path: new URL(js, host.url).pathname });
  await openPaused(page, host.add(`<script src="${host.url}nimsum.js"></script>${GAME}`));
  await expect(page.getByText("Nimsum could not be loaded.")).toBeVisible();
  host.restore();
  await page.clock.runFor(6000);
  await expectPlayable(page);
});

test("a download that stalls shows the fallback", async ({ page, post }) => {
  await page.route("**/nimsum.json", () => {});
  await post(`<nim-game><a href="#">Three heaps.</a></nim-game>`);
  await expect(page.getByText("Three heaps.")).toBeVisible();
});

test("on a reveal.js slide, Space and the arrows play and do not turn the slide", async ({ page, site }) => {
  const dist = dirname(fileURLToPath(import.meta.resolve("reveal.js")));
  const [script, styles] = await Promise.all(["reveal.js", "reveal.css"].map(async (file) => (
    site.add(await readFile(join(dist, file)), { path: `/slides/${file}` })
  )));
  await page.goto(site.add(`<!doctype html><link rel="stylesheet" href="${styles}"><script src="${site.url}nimsum.js"></script>
    <div class="reveal"><div class="slides"><section>${GAME}</section><section>The end</section></div></div>
    <script src="${script}"></script><script>Reveal.initialize()</script>`));
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await expect(page.locator(".reveal.ready")).toBeVisible();
  await stone(page, 1, "A").focus();
  await expect(stone(page, 1, "A")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(stone(page, 2, "A")).toBeFocused();
  await page.keyboard.press("Space");
  await expectHeaps(page, 1, 4, 5);
  expect(await slide()).toBe(0);
  await page.keyboard.press("n");
  await expect.poll(slide).toBe(1);
});

test("without WebAssembly, the fallback shows", async ({ page, post }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await post(GAME);
  await expect(page.getByText("Nimsum needs WebAssembly")).toBeVisible();
  expect(await page.locator("main").innerText()).toContain("Three heaps.");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });
  test("the fallback shows", async ({ page, post }) => {
    await post(GAME);
    await expect(page.getByText("Three heaps.")).toBeVisible();
  });
});

test("nimsum.html is the whole site, from a file, offline", async ({ page, context }, { outputDir }) => {
  await cp(`${DIST}/nimsum.html`, `${outputDir}/nimsum.html`);
  await context.setOffline(true);
  const fetched = [];
  page.on("request", (request) => !request.url().startsWith("data:") && fetched.push(request.url()));
  await page.goto(`${pathToFileURL(outputDir)}/nimsum.html?opponent=human`);
  await expectPlayable(page);
  await link(page, "Learn").click();
  await expect(page.getByRole("link", { name: "Start the first lesson" })).toBeVisible();
  await link(page, "Analyze").click();
  await expect(page.getByText("The first player wins.").first()).toBeVisible();
  expect(fetched).toHaveLength(1);
});

test("the whole site works in a sandboxed frame, and stays out of the host's Back button", async ({ page, site }) => {
  await page.goto(site.add(`<iframe sandbox="allow-scripts" width="800" height="700" src="${site.url}nimsum.html?opponent=human"></iframe>`));
  const frame = page.frameLocator("iframe");
  const steps = await page.evaluate(() => history.length);
  await expectPlayable(frame);
  await frame.getByRole("button", { name: /^Setup/ }).click();
  await frame.getByLabel("Your own heaps").fill("2 2");
  await page.keyboard.press("Enter");
  await expectHeaps(frame, 2, 2);
  await frame.getByRole("button", { name: "Menu" }).click();
  await frame.getByRole("link", { name: "Analyze" }).click();
  await expect(frame.getByText("The first player wins.").first()).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

test.describe("where preventScroll is ignored, as in Chrome for Android", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  const HEAPS = Array(12).fill(3).join();
  const GUESTS = {
    "a widget": () => `<nim-game opponent="human" heaps="${HEAPS}"></nim-game>`,
    "a frame of another site": (url) => `<iframe height="1000" src="${url}?bare=on&opponent=human&heaps=${HEAPS}"></iframe>`,
  };
  for (const [guest, markup] of Object.entries(GUESTS)) {
    test(`${guest} moves the focus without scrolling its host`, async ({ page, post, startHost }) => {
      await page.addInitScript(() => {
        const { focus } = HTMLElement.prototype;
        HTMLElement.prototype.focus = function () { focus.call(this); };
      });
      await post(`<div style="height:300px"></div>${markup((await startHost()).url)}<div style="height:2000px"></div>`);
      const scope = guest === "a widget" ? page : page.frameLocator("iframe");
      await stone(scope, 1, "A").tap();
      await page.keyboard.press("ArrowDown");
      await expect(stone(scope, 1, "B")).toBeFocused();
      for (let heap = 0; heap < 10; heap++) await page.keyboard.press("ArrowDown");
      await expect(scope.locator(".confirm")).toHaveText("Take 1 from L");
      await stone(scope, 1, "L").evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
      await expect(stone(scope, 1, "L")).not.toBeInViewport();
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  }
});

// Widgets and the one-file site, wherever people put them.
import { cp, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { button, expect, expectAccessible, expectHeaps, stone, test } from "./fixtures.js";
import { DIST, serve } from "./server.js";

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

test("from another origin that sends CORS headers", async ({ page, post }) => {
  const other = await serve({ headers: { "access-control-allow-origin": "*" } });
  await post(GAME, { script: `${other.url}nimsum.js` });
  await expectPlayable(page);
  other.close();
});

test("with the wrong type for wasm", async ({ page, post }) => {
  await page.route("**/*.wasm", async (route) => route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }));
  await post(GAME);
  await expectPlayable(page);
});

test("when a cached loader meets a newer release", async ({ page }, { outputDir }) => {
  const host = await serve({ headers: { "cache-control": "max-age=9999" } });
  const address = host.add(`<script src="${host.url}nimsum.js" defer></script>${GAME}`);
  await page.goto(address);
  await expectPlayable(page);

  // The new release has other file names, and no loader: only the cached one can run.
  await cp(DIST, outputDir, { recursive: true, filter: (file) => !file.endsWith("nimsum.js") });
  const renamed = (text) => text.replaceAll("nimsum-web-", "nimsum-web-next");
  for (const file of await readdir(outputDir)) await rename(`${outputDir}/${file}`, `${outputDir}/${renamed(file)}`);
  await writeFile(`${outputDir}/nimsum.json`, renamed(await readFile(`${DIST}/nimsum.json`, "utf8")));
  host.root = outputDir;
  const newWasm = page.waitForRequest(/nimsum-web-next.*wasm/);
  await page.goto(`${address}?again`);
  await newWasm;
  await expectPlayable(page);
  host.close();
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

test("nimsum.html is the whole site, from a file, offline @chromium", async ({ page, context }, { outputDir }) => {
  await cp(`${DIST}/nimsum.html`, `${outputDir}/nimsum.html`);
  await context.setOffline(true);
  const fetched = [];
  page.on("request", (request) => !request.url().startsWith("data:") && fetched.push(request.url()));
  await page.goto(`${pathToFileURL(outputDir)}/nimsum.html?opponent=human`);
  await expectPlayable(page);
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("link", { name: "Start the first lesson" })).toBeVisible();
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
  await frame.getByRole("link", { name: "Analyze" }).click();
  await expect(frame.getByText("The first player wins.").first()).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

for (const [widget, text] of [["A game", "Your turn"], ["An XOR figure", "Nim-sum"], ["A lesson", "Win this game in one move."]]) {
  test(`the Embed page's three snippets work: ${widget}`, async ({ page, site }) => {
    await page.goto("?page=embed");
    await page.getByLabel(widget, { exact: true }).check();
    await expect(page.locator(".widget")).toContainText(text);
    const [script, iframe, link] = await page.locator("code").allTextContents();
    expect(script.split("\n")).toHaveLength(2);

    await page.goto(site.add(script));
    await expect(page.locator(".widget")).toContainText(text);
    await page.goto(link);
    await expect(page.locator("main")).toContainText(text);

    await page.goto(site.add(`<script>onmessage = ({ data }) => (window.posted = data)</script><div style="width: 320px">${iframe}</div>`));
    const frame = page.frameLocator("iframe");
    await expect(frame.locator(".widget")).toContainText(text);
    await expect(frame.getByRole("banner")).toHaveCount(0);
    const { height } = await frame.locator(".widget").boundingBox();
    await expect.poll(() => page.evaluate(() => window.posted)).toEqual({ type: "nimsum-height", height: Math.round(height) + 1 });
    expect(await frame.locator("html").evaluate((root) => [root.scrollWidth <= 320, root.scrollHeight <= innerHeight])).toEqual([true, true]);
  });
}

test("Share leads to the Embed page, which warns of a local address and offers the files", async ({ page, request }) => {
  await page.goto("?opponent=human&moves=A2");
  await button(page, "Share").click();
  await page.getByRole("link", { name: "Embed this game in a post" }).click();
  await expectHeaps(page, 1, 4, 5);
  await expect(page.getByText("This address is local")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Where the files will be").clear();
  await page.keyboard.type("https://example.com/nim");
  await page.getByLabel("Always dark").check();
  await expect(page.getByText("This address is local")).toHaveCount(0);
  await expect(page.locator("code").first()).toContainText(
    `<script src="https://example.com/nim/nimsum.js" defer></script>\n<nim-game heaps="3,4,5" opponent="human" moves="A2" theme="dark">`,
  );
  const files = await page.locator("a[download]").evaluateAll((links) => links.map((link) => link.href));
  expect(await Promise.all(files.map(async (file) => (await request.get(file)).status()))).toEqual(Array(5).fill(200));
});

// From the first byte until the site is playable, on good hosts and bad.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, openPaused, stone, test } from "./fixtures.js";
import { DIST, FIRST_FILES, FOLDER, HOME_PAGE } from "./server.js";

const HASHED = readdirSync(DIST).filter((file) => FIRST_FILES.test(file));
const NO_SLASH = FOLDER.slice(0, -1);
const read = (file) => readFileSync(`${DIST}/${file}`);

async function expectPlayable(page) {
  await stone(page, 2, "A").click();
  await expect(page).toHaveURL(/moves=A2/);
  await expect(page.locator("html")).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
}

test("Play is playable on the first files alone", async ({ page, site }) => {
  await page.route((url) => url.href !== site.url && !FIRST_FILES.test(url.href), (route) => route.abort());
  await page.goto("./");
  await expectPlayable(page);
});

// The limits that docs/performance.md gives.
for (const [name, address, mostBytes] of [
  ["Play", () => "./", 400_000],
  ["a post with a game and a sum", (site) => site.add(`<script src="${site.url}nimsum.js"></script><nim-sum></nim-sum><nim-game></nim-game>`), 390_000],
  ["a lesson", () => "?page=learn&lesson=rules", 730_000],
]) {
  test(`${name} is playable within ${mostBytes / 1000} KB`, async ({ page, startHost }) => {
    const host = await startHost();
    // With the clock stopped, nothing is fetched for later.
    await openPaused(page, new URL(address(host), host.url).href);
    await page.locator(".heap button").first().waitFor();
    await page.evaluate(() => document.fonts.ready);
    const files = host.requests.filter((path) => path.startsWith(FOLDER) && !/icon|worker/.test(path));
    const sizes = files.map((path) => gzipSync(read(path.slice(FOLDER.length).split("?")[0] || "index.html"), { level: 9 }).length);
    expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(mostBytes);
  });
}

test("each hashed name comes from its file's final bytes", () => {
  const files = readdirSync(DIST).filter((file) => /-[0-9a-f]{16}\./.test(file));
  expect(files).toEqual(expect.arrayContaining(HASHED));
  for (const file of files) expect(file).toContain(createHash("sha256").update(read(file)).digest("hex").slice(0, 16));
});

const HOSTS = {
  "serves the folder without its slash": { path: NO_SLASH },
  "removes the folder's slash": { path: FOLDER, redirects: { [FOLDER]: NO_SLASH } },
  "has no slash, and answers a missing file with a page": { path: NO_SLASH, missingPage: HOME_PAGE },
  "redirects the folder to index.html": { path: FOLDER, redirects: { [FOLDER]: `${FOLDER}index.html` } },
};
for (const [habit, { path, ...options }] of Object.entries(HOSTS)) {
  test(`the site plays and reloads on a host that ${habit}`, async ({ page, startHost }) => {
    const host = await startHost(options);
    await page.goto(new URL(`${path}?opponent=human`, host.url).href);
    await expectPlayable(page);
    await page.reload();
    await expect(stone(page, 1, "A")).toBeVisible();
    await expect(stone(page, 2, "A")).toHaveCount(0);
  });
}

test("the site plays with the wrong type for wasm", async ({ page, startHost }) => {
  const host = await startHost();
  const wasm = HASHED.find((file) => file.endsWith(".wasm"));
  host.add(read(wasm), { path: FOLDER + wasm, headers: { "content-type": "application/octet-stream" } });
  await page.goto(host.url);
  await expectPlayable(page);
});

test.describe("a Content-Security-Policy", () => {
  const documented = readFileSync(`${DIST}/../docs/building.md`, "utf8").match(/^Content-Security-Policy: (.*)$/m)[1];

  test("as documented blocks nothing on any page, even with no slash", async ({ page, startHost }) => {
    const host = await startHost({ headers: { "content-security-policy": documented } });
    const blocked = [];
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && blocked.push(message.text()));
    for (const name of ["learn", "learn&lesson=xor", "practice", "analyze", "embed", "play"]) {
      await page.goto(`${host.url.slice(0, -1)}?page=${name}`);
      await expect(page.locator("#start-notice")).toHaveCount(0);
    }
    await expectPlayable(page);
    expect(blocked).toEqual([]);
  });

  test("needs neither the digest nor inline styles where the folder has its slash", async ({ page, startHost }) => {
    const host = await startHost({ headers: { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" } });
    await page.goto(host.url);
    await expectPlayable(page);
    await expect(page.locator(".cabinet")).toHaveCSS("border-top-style", "solid");
  });

  test("that forbids wasm gets a message", async ({ page, startHost }) => {
    const host = await startHost({ headers: { "content-security-policy": "default-src 'self'" } });
    await page.goto(host.url);
    await expect(page.getByRole("alert")).toContainText("Nimsum could not be loaded.");
  });
});

for (const file of HASHED) {
  const kind = file.replace(/-[0-9a-f]+\./, "-*.");

  test(`without ${kind}, the page says that it could not load`, async ({ page, startHost }) => {
    const host = await startHost();
    host.add("Not found", { path: FOLDER + file, status: 404 });
    await page.goto(host.url);
    await expect(page.getByRole("alert")).toContainText("Nimsum could not be loaded.");
  });

  // The boot script is what does the mending.
  if (kind === "nimsum-site-*.js") continue;
  test(`a page of HTML that was cached as ${kind} is fetched afresh once the host is mended`, async ({ page, startHost }) => {
    const host = await startHost();
    host.add(HOME_PAGE, { path: FOLDER + file, headers: { "content-type": "text/html", "cache-control": "max-age=9999" } });
    await page.goto(host.url);
    await expect(page.locator("html:not([data-loading])").getByRole("alert")).toBeVisible();
    host.restore();
    await page.goto(`${host.url}?heaps=3,4,5`);
    await expectPlayable(page);
  });
}

const UNFIT_BROWSERS = {
  "Nimsum needs WebAssembly": () => delete window.WebAssembly,
  "This browser is too old": () => delete Document.prototype.adoptedStyleSheets,
};
for (const [message, disable] of Object.entries(UNFIT_BROWSERS)) {
  test(`both forms of the page can say: ${message}`, async ({ page }) => {
    await page.addInitScript(disable);
    for (const file of ["./", "nimsum.html"]) {
      await page.goto(file);
      await expect(page.getByRole("alert")).toContainText(message);
    }
  });
}

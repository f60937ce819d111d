// What the tests share: the served site, and ways to find things by their accessible names.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  /** Starts a host of the test's own, with the options of `serve`. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  startHost: async ({}, use) => {
    const hosts = [];
    await use(async (options) => {
      const host = await serve(options);
      hosts.push(host);
      return host;
    });
    for (const host of hosts) host.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  /** Opens a blog post that includes the loader. */
  post: ({ page, site }, use) => use((body, { script = `${site.url}nimsum.js`, headers } = {}) => page.goto(site.add(
    `<!doctype html><html lang="en"><title>Post</title><script src="${script}" defer></script><main><h1>Post</h1>${body}</main>`,
    { headers },
  ))),
  // Every test also fails on an uncaught error, a fault of the catalogue, or a request that leaves this machine.
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && message.text().startsWith("Nimsum catalogue:")) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
    });
    // Unless a test says how far to go, a visit ends when the site has replaced the build's drawing of it.
    for (const [name, optionsAt] of [["goto", 1], ["reload", 0]]) {
      const visit = page[name].bind(page);
      page[name] = async (...given) => {
        if (name === "reload") await addressReachesTheBrowser(page);
        const response = await visit(...given);
        if (!given[optionsAt]) await expect(page.locator("[data-loading] #first-screen")).toHaveCount(0);
        return response;
      };
    }
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** The browser reloads the address that it last heard of, which is a moment behind the page's own. */
async function addressReachesTheBrowser(page) {
  const devtools = await page.context().newCDPSession(page);
  await expect.poll(async () => {
    const { entries, currentIndex } = await devtools.send("Page.getNavigationHistory");
    return entries[currentIndex].url === (await page.evaluate(() => location.href));
  }).toBe(true);
  await devtools.detach();
}

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const status = (scope) => scope.getByRole("status");
export const stone = (scope, count, heap) =>
  scope.getByRole("button", { name: new RegExp(`^Take ${count} from heap ${heap}(,|$)`) });
export const winningMoves = (scope) => scope.getByRole("button", { name: /, winning move$/ });

/** Presses buttons in turn by the keys, which the guard against double taps leaves alone. */
export async function press(scope, ...names) {
  for (const name of names) await button(scope, name).press("Enter");
}

/** Presses a button, and returns the file that it saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export async function chooseTheme(page, name) {
  await button(page, "Menu").click();
  await page.getByLabel(name, { exact: true }).check();
  await page.keyboard.press("Escape");
}

export function expectHeaps(scope, ...sizes) {
  const heaps = sizes.map((size, heap) => `${String.fromCharCode(65 + heap)} has ${size}`);
  return expect(status(scope)).toContainText(`Heap ${heaps.join(", ")}.`);
}

/** Opens a link with the page's timers stopped, for `computerMoves` to advance. */
export async function openPaused(page, link) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(link);
}

/** Runs before the page, so that it deals the same games and replies on every run. */
export function seedChance(seed) {
  Math.random = () => (seed = (Math.imul(seed, 22695477) + 1) >>> 0) / 2 ** 32;
}

export const computerMoves = (page) => page.clock.runFor(2000);

const EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

export async function expectAccessible(page, rules = EVERY_RULE) {
  await page.evaluate(() => Promise.all(document.getAnimations()
    .filter((animation) => animation.effect.getTiming().iterations === 1)
    .map((animation) => animation.finished.catch(() => {}))));
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  }
  const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly, resultTypes: ["violations"] }), rules);
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, "sideways scroll").toBeLessThanOrEqual(0);
}

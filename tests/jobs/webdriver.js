// Starts the stock Firefox or WebKit that the project names, and finds things by role and name.
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { firefoxPath, geckodriverPath, webkitDriverPath } from "../e2e/browsers.js";
import { test as base, expect } from "../e2e/fixtures.js";

const BROWSERS = {
  async firefox(use) {
    if (!firefoxPath || !geckodriverPath) throw new Error("Firefox or geckodriver is not on PATH. Set FIREFOX or GECKODRIVER to its path.");
    const options = new firefox.Options().setBinary(firefoxPath).addArguments("-headless");
    await use(firefox.Driver.createSession(options, new firefox.ServiceBuilder(geckodriverPath).build()));
  },
  async webkit(use) {
    if (!webkitDriverPath) throw new Error("WebKitWebDriver is not on PATH. Set WEBKITDRIVER to its path.");
    const port = await findFreePort("127.0.0.1");
    const service = new DriverService(webkitDriverPath, { hostname: "127.0.0.1", port, args: [`--port=${port}`] });
    try {
      await use(new Builder().usingServer(await service.start()).withCapabilities({ browserName: "MiniBrowser" }).build());
    } finally {
      await service.kill();
    }
  },
};

export const test = base.extend({
  driver: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    ({}, use, { project }) => BROWSERS[project.name](async (starting) => {
      const driver = await starting;
      await driver.manage().window().setRect({ width: 1000, height: 900 });
      await use(driver);
      await driver.quit();
    }),
    { scope: "worker", timeout: 120_000 },
  ],
});

/**
 * Runs in the page: the first shown element, in shadow roots too, whose name fits the pattern, or
 * only that name. An element that is handed back must outlast the call, so no others are.
 */
function firstNamed(selector, pattern, wantsElement) {
  const within = (root) => [...root.querySelectorAll("*")].flatMap((element) => [element, ...(element.shadowRoot ? within(element.shadowRoot) : [])]);
  const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent.trim();
  const found = within(document).find((element) => element.matches(selector) && element.getClientRects().length > 0 && new RegExp(pattern).test(nameOf(element)));
  return found && (wantsElement ? found : nameOf(found));
}

// The first screen is left alone, since the app may replace it between finding a button and clicking it.
const BUTTONS = "button:not(:disabled, [aria-disabled=true], [aria-disabled=true] *, #first-screen *)";

export const hasButton = async (driver, pattern) => Boolean(await driver.executeScript(firstNamed, BUTTONS, pattern.source, false));

export const statusText = async (driver) => (await driver.executeScript(firstNamed, "[role=status]", "", false)) ?? "";

export async function expectButton(driver, pattern) {
  await expect.poll(() => hasButton(driver, pattern), `a button named ${pattern}`).toBe(true);
}

export async function press(driver, pattern) {
  await expectButton(driver, pattern);
  await (await driver.executeScript(firstNamed, BUTTONS, pattern.source, true)).click();
}

import { chromiumPath, firefoxPath } from "./browsers.js";

if (!firefoxPath) throw new Error("Firefox is not on PATH. Set FIREFOX to its path.");

export default {
  outputDir: "../../target/e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // A busy machine can stall a browser. A test that needed its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  // A service worker would hide requests from the tests that intercept them.
  use: { serviceWorkers: "block" },
  projects: [
    { name: "chromium", use: { launchOptions: { executablePath: chromiumPath } } },
    {
      // A stock Firefox is driven over WebDriver BiDi. The tag marks tests that need more than it offers.
      name: "firefox",
      grepInvert: /@chromium/,
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath: firefoxPath } },
    },
  ],
};

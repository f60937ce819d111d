import { launchOptions } from "./chromium.js";

export default {
  outputDir: "../../target/e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  reporter: "dot",
  // A service worker would hide requests from the tests that intercept them.
  use: { launchOptions, serviceWorkers: "block" },
};

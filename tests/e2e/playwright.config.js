import { launchOptions } from "./chromium.js";

export default {
  outputDir: "../../target/e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  reporter: "dot",
  use: { launchOptions },
};

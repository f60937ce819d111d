// Runs the benchmarks that are named, or all of them. scripts/bench builds what they need.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../e2e/browsers.js";
import { serve } from "../e2e/server.js";
import { counting } from "./counting.js";
import { grundy } from "./grundy.js";
import { loading } from "./loading.js";
import { marking } from "./marking.js";
import { memory } from "./memory.js";
import { paste } from "./paste.js";
import { motion, response } from "./response.js";
import { analyze, solvers } from "./solvers.js";

const named = process.argv.slice(2);
const [browser, site] = await Promise.all([chromium.launch(chromiumOptions), serve({ gzip: true })]);
console.log(`Chromium ${browser.version()}`);
for (const [name, benchmark] of Object.entries({ loading, response, motion, paste, marking, solvers, analyze, counting, grundy, memory })) {
  if (!named.length || named.includes(name)) await benchmark(browser, site);
}
await browser.close();
site.close();

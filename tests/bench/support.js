// What the benchmarks share. They print Markdown tables, as in docs/performance.md.
import { execFileSync } from "node:child_process";

/** Runs a program that prints numbers. */
export const numbersFrom = (command, ...args) => execFileSync(command, args, { encoding: "utf8" }).trim().split(" ").map(Number);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function section(...headings) {
  console.log();
  row(...headings);
  row(...headings.map(() => "---"));
}

/** A phone-sized page with an empty cache, which keeps its wasm's memory in `window.wasmMemory`. */
export async function freshPage(browser, options) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, ...options });
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const result = await instantiate(...args);
      window.wasmMemory ??= result.instance.exports.memory;
      return result;
    };
  });
  return page;
}

/** The page of the one-button Yew app in target/yardsticks. */
export const BARE_PAGE = `<!doctype html><link rel="modulepreload" href="/games/nim/bare_yew.js">
  <link rel="preload" as="fetch" crossorigin href="/games/nim/bare_yew_bg.wasm">
  <script type="module">import init from "/games/nim/bare_yew.js"; init();</script><body>Loading`;

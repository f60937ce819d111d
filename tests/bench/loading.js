// A first visit on a slow phone link, beside a small page and a bare Yew app; then a second with no network.
import { randomBytes } from "node:crypto";
import { serve } from "../e2e/server.js";
import { BARE_PAGE, freshPage, median, row, section } from "./support.js";

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** Runs in the page, from its start, until a working button is on screen. */
function watch() {
  let shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value))).observe({ type: "layout-shift" });
  const isPlayable = () => !document.querySelector("#first-screen") && (document.querySelector("nim-game, nim-sum")?.shadowRoot ?? document).querySelector("button");
  window.visit = (async () => {
    do await new Promise(requestAnimationFrame);
    while (!isPlayable());
    const bytes = performance.getEntries().filter((entry) => entry.transferSize).reduce((sum, entry) => sum + entry.encodedBodySize, 0);
    await new Promise((painted) => setTimeout(painted));
    const playable = performance.now();
    await new Promise((settled) => setTimeout(settled, 300));
    return { bytes, playable, shift, paint: performance.getEntriesByName("first-contentful-paint")[0].startTime };
  })();
}

async function slowPage(browser) {
  const page = await freshPage(browser);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINK);
  await page.addInitScript(watch);
  return page;
}

async function visit(page, address) {
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(() => window.visit);
}

export async function loading(browser, site) {
  const yardstick = await serve({ root: "target/yardsticks", gzip: true });
  const post = (element) => site.add(`<!doctype html><script src="${site.url}nimsum.js" defer></script><h1>A post</h1><${element}></${element}>`);
  const addresses = {
    "A 3 KB page": yardstick.add(`<!doctype html><button>Play</button><p>${randomBytes(3000).toString("base64").replace(/.{6}/g, "$& ")}`),
    "A bare Yew app": yardstick.add(BARE_PAGE),
    "Play": site.url,
    "Play, in Russian": `${site.url}?lang=ru`,
    "A post with a game": post("nim-game"),
    "A post with a sum": post("nim-sum"),
    "A link to a lesson": `${site.url}?page=learn&lesson=rules`,
  };
  const runs = Object.fromEntries(Object.keys(addresses).map((name) => [name, []]));
  for (let run = 0; run < 7; run++) {
    for (const [name, address] of Object.entries(addresses)) {
      const page = await slowPage(browser);
      runs[name].push(await visit(page, address));
      await page.close();
    }
  }
  yardstick.close();

  const host = await serve();
  const page = await freshPage(browser);
  await page.addInitScript(watch);
  await visit(page, host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  host.close();
  runs["Play again, with the server gone"] = [await visit(page, host.url)];
  await page.close();

  const typical = (name, key) => median(runs[name].map((run) => run[key]));
  section("Loading", "downloaded until playable", "first contentful paint", "times a 3 KB page", "playable", "times a bare app", "layout shift");
  for (const name of Object.keys(runs)) {
    const beside = (key, yardstick) => [`${(typical(name, key) / 1000).toFixed(2)} s`, (typical(name, key) / typical(yardstick, key)).toFixed(1)];
    const downloaded = `${(typical(name, "bytes") / 1000).toFixed(0)} KB`;
    row(name, downloaded, ...beside("paint", "A 3 KB page"), ...beside("playable", "A bare Yew app"), typical(name, "shift").toFixed(3));
  }
}

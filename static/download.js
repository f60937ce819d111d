// Downloads for the site's start-up script and the widgets' loader, which give up when they stall.

/** How long a download may go without a byte. Each failure adds as much again. */
const PATIENCE_MS = 10_000;

/** @typedef {(url: string, cache: RequestCache) => Promise<Response>} Get */

/**
 * Rejects with an AbortError once nothing has come for a while. A slow line is never cut off,
 * since every piece that arrives through `get` starts the wait again.
 * @template T
 * @param {number} failures How often this has failed before.
 * @param {(get: Get) => Promise<T>} download
 * @returns {Promise<T>}
 */
export function unlessStalled(failures, download) {
  const controller = new AbortController();
  const { signal } = controller;
  let timer = 0;
  function waitAgain() {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), PATIENCE_MS * (failures + 1));
  }
  /** @type {Get} */
  async function get(url, cache) {
    const response = await fetch(url, { cache, signal });
    // Whoever reads the response itself hears of any error.
    response.clone().body?.pipeTo(new WritableStream({ write: waitAgain })).catch(() => {});
    return response;
  }
  waitAgain();
  return new Promise((resolve, reject) => {
    signal.onabort = () => reject(signal.reason);
    download(get).then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * A page remembers a failed or stalled import by its address, so this one has an address of its own.
 * @param {string} url
 */
function importAfresh(url) {
  return import(`${url}${url.includes("?") ? "&" : "?"}${Date.now()}`);
}

/**
 * Imports the core and starts its wasm. After a failure it passes the cache by, which may hold a
 * bad reply from a host that has since been mended.
 * @param {string} js
 * @param {string} wasm
 * @param {number} failures
 */
export const loadCore = (js, wasm, failures) => unlessStalled(failures, async (get) => {
  /** @type {[typeof import("./embed/nimsum-web.js"), Response, unknown]} */
  const [core, binary] = await Promise.all([
    failures ? importAfresh(js) : import(js),
    get(wasm, failures ? "reload" : "default"),
    // This mends the cached core for the next visit.
    failures && get(js, "reload"),
  ]);
  await core.default({ module_or_path: binary, importAfresh });
  return core;
});

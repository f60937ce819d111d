// Starts the site, or says why it cannot.
//
// The wasm may come in two parts. The first plays classic Nim, and the rest follows at once.
(() => {
  /** @typedef {typeof import("./embed/nimsum-web.js")} Core */
  const { js = "", wasm = "", first, rest = "", worker: workerFile } = /** @type {HTMLElement} */ (document.getElementById("files")).dataset;
  const site = /** @type {HTMLElement} */ (document.getElementById("site"));
  const shell = /** @type {HTMLElement} */ (site.cloneNode(true));
  // In the one-file site these are data: addresses, not files.
  const files = [js, wasm].filter((url) => url.startsWith("./")).map((url) => url.slice(2));
  const LEADS_TO_THE_REST = "a[href^='?'], .picker button";

  /** @param {string} text */
  function say(text) {
    /** @type {HTMLElement} */ (document.getElementById("loading")).textContent = text;
  }

  /** @param {unknown} error */
  function fail(error) {
    document.getElementById("site")?.replaceWith(shell.cloneNode(true));
    say("Nimsum could not be loaded. Check your connection, then reload the page.");
    console.error(error);
  }

  async function startWhole(glue = js) {
    /** @type {Core} */
    const core = await import(glue);
    await core.default({ module_or_path: wasm });
    core.mountSite(/** @type {HTMLElement} */ (document.getElementById("site")), files);
  }

  /** @param {string} firstPart */
  async function startInParts(firstPart) {
    const fetchRest = () => fetch(rest).then((response) => response.arrayBuffer());
    const early = /page|variant|bare|%/i.test(location.search) ? fetchRest() : undefined;
    /** @type {Core} */
    const core = await import(js);
    const primary = await core.default({ module_or_path: firstPart });
    const link = (/** @type {Promise<ArrayBuffer>} */ bytes) => bytes.then((part) => WebAssembly.instantiate(part, { primary }));
    if (early) await link(early);
    core.mountSite(site, files);
    if (early) return;

    const waiting = new AbortController();
    const linkRest = () => link(fetchRest()).then(() => waiting.abort());
    const linked = linkRest();
    // A click that needs the rest waits for it, and tries once more if it failed.
    addEventListener("click", (click) => {
      const target = /** @type {HTMLElement | null} */ (/** @type {Element} */ (click.target).closest(LEADS_TO_THE_REST));
      if (!target || click.ctrlKey || click.metaKey) return;
      click.preventDefault();
      click.stopImmediatePropagation();
      linked.catch(linkRest).then(() => target.click(), fail);
    }, { capture: true, signal: waiting.signal });
    // Anything else that needs it too soon, such as Back, traps. The address holds the state.
    addEventListener("error", ({ error }) => {
      if (!(error instanceof WebAssembly.RuntimeError)) return;
      waiting.abort();
      site.replaceWith(shell.cloneNode(true));
      startWhole(`${js}?again`).catch(fail);
    }, { signal: waiting.signal });
    await linked.catch(() => {});
  }

  async function keepForOffline() {
    if (top !== self || !workerFile || /bare/i.test(location.search)) return;
    const script = new URL(workerFile, location.href).href;
    const existing = await navigator.serviceWorker.getRegistration();
    const worker = existing?.active ?? existing?.waiting ?? existing?.installing;
    // Registering would replace a host's own worker, or take this folder from it.
    if (!worker || worker.scriptURL === script) await navigator.serviceWorker.register(script);
  }

  if (typeof WebAssembly !== "object") return say("Nimsum needs WebAssembly, which this browser has switched off.");
  say("Setting out the stones…");
  // Without a worker, which many contexts forbid, the site only needs the network.
  (first ? startInParts(first) : startWhole()).then(() => keepForOffline().catch(() => {}), fail);
})();

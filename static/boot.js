// Starts the site, or says why it cannot.
(async () => {
  const { js = "", wasm = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
  if (typeof WebAssembly !== "object") {
    loading.textContent = "Nimsum needs WebAssembly, which this browser has switched off.";
    return;
  }
  loading.textContent = "Setting out the stones…";
  try {
    /** @type {typeof import("./embed/nimsum-web.js")} */
    const core = await import(js);
    await core.default({ module_or_path: wasm });
    // In the one-file site these are data: addresses, not files.
    const files = [js, wasm].filter((url) => url.startsWith("./")).map((url) => url.slice(2));
    core.mountSite(/** @type {HTMLElement} */ (document.getElementById("site")), files);
  } catch (error) {
    loading.textContent = "Nimsum could not be loaded. Check your connection, then reload the page.";
    console.error(error);
  }
})();

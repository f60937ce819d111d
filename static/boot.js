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
    /** @type {import("./core.js").Core} */
    const core = await import(js);
    await core.default({ module_or_path: wasm });
    core.mountSite(/** @type {HTMLElement} */ (document.getElementById("site")));
  } catch (error) {
    loading.textContent = "Nimsum could not be loaded. Check your connection, then reload the page.";
    console.error(error);
  }
})();

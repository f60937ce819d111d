// Inline in index.html, so that the first paint waits for no other file.
// docs/building.md gives its digest for a Content-Security-Policy.
import { prepare } from "./prepare.js";

prepare();
// Without the start-up script, the page's own notice says that it could not be loaded.
addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && target.id === "boot" && delete document.documentElement.dataset.loading, true);

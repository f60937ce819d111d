import { isBare } from "./link.js";

/**
 * Registers the service worker, unless the page is a guest or the folder has a worker of its host's.
 * @param {string} file
 */
export async function keepForOffline(file) {
  if (top !== self || isBare()) return;
  const script = new URL(file, location.href).href;
  const existing = await navigator.serviceWorker.getRegistration();
  const worker = existing?.active ?? existing?.waiting ?? existing?.installing;
  if (worker && worker.scriptURL !== script) return;
  await navigator.serviceWorker.register(script);

  // On a first visit, the worker does not see which catalogue the page fetches. This is also its cue to fill a wiped cache.
  const root = document.documentElement;
  const keepLanguage = async () => (await navigator.serviceWorker.ready).active?.postMessage({ language: root.lang });
  new MutationObserver(keepLanguage).observe(root, { attributeFilter: ["lang"] });
  await keepLanguage();
}

// Keeps one whole release for use offline, or while the host has none. It answers for the site's
// own files, and for nothing else.
/* global RELEASE */
import { digestOf, fetchVerified, hashedNamesIn, plainCopy, wholeText } from "./verified.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE = "index.html";
const ONE_FILE_PAGE = "nimsum.html";
/** How long the network has, before the kept release is shown instead. */
const PATIENCE_MS = 2000;
const { id, essentials, extras, catalogues } = RELEASE;
const { scope } = worker.registration;
const prefix = `nimsum ${scope} `;
const cacheName = prefix + id;

const kept = (/** @type {string} */ file) => caches.match(file, { cacheName, ignoreVary: true });

/** Some hosts add to the HTML that they serve, so the page is known by the files that it names. */
async function fetchOwnPage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const text = await wholeText(response);
  if (!essentials.every((file) => text.includes(file))) throw new Error(`${PAGE} is of another release.`);
  return plainCopy(response, text);
}

/** Fails unless the host has the whole release. */
async function keepRelease() {
  const page = await fetchOwnPage();
  const files = await Promise.all(essentials.map((file) => fetchVerified(file, digestOf(file))));
  const cache = await caches.open(cacheName);
  await Promise.all([cache.put(PAGE, page), ...essentials.map((file, index) => cache.put(file, files[index]))]);
  // The site works without these, and its owner may have left some out.
  await Promise.allSettled(Object.entries(extras).map(async ([file, digest]) => cache.put(file, await fetchVerified(file, digest))));
}

/** If this fails the earlier worker stays, and the next visit tries again. */
async function install() {
  await keepRelease();
  await Promise.allSettled((await languagesInUse()).map((language) => hashedFile(catalogues[language])));
  await worker.skipWaiting();
}

/**
 * Keeps the language of a page that is playable, and the release again if its cache was wiped.
 * @param {string} language
 */
async function keepForVisitor(language) {
  if (!(await kept(PAGE))) await keepRelease();
  if (Object.hasOwn(catalogues, language)) await hashedFile(catalogues[language]);
}

const otherReleases = async () => (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);

/** Those whose catalogues an earlier release has kept. */
async function languagesInUse() {
  const requests = await Promise.all((await otherReleases()).map(async (name) => (await caches.open(name)).keys()));
  return Object.keys(catalogues).filter((language) => requests.flat().some(({ url }) => url.startsWith(`${scope}nimsum-${language}-`)));
}

/** The release before this one stays, for a page of it that is still loading. */
async function dropOldReleases() {
  await Promise.all((await otherReleases()).slice(0, -1).map((name) => caches.delete(name)));
}

/**
 * A file of this release or another, which is kept once it has matched the digest in its name.
 * @param {string} file
 */
async function hashedFile(file) {
  const known = await kept(file);
  if (known) return known;
  const response = await fetchVerified(file, digestOf(file));
  // With storage full, the file is still good.
  await caches.open(cacheName).then((cache) => cache.put(file, response.clone())).catch(() => {});
  return response;
}

/**
 * The host's page, once every file that it names is at hand: during an upload, some are not.
 * @param {Request} request
 */
async function workingPage(request) {
  const response = await fetch(request, { cache: "no-cache" });
  if (response.type !== "opaqueredirect") await Promise.all(hashedNamesIn(await wholeText(response)).map(hashedFile));
  return response;
}

/** @param {Request} request */
async function workingFile(request) {
  const response = await fetch(request);
  if (!response.ok && response.type !== "opaqueredirect") throw new Error(`${request.url} gave ${response.status}.`);
  return response;
}

/**
 * Prefers the host's file, so that a new release shows at once.
 * @param {FetchEvent} event
 * @param {string} file
 * @param {(request: Request) => Promise<Response>} fetchWorking
 */
async function freshOrKept(event, file, fetchWorking) {
  const fallback = await kept(file);
  if (!fallback) return fetch(event.request);
  const fresh = fetchWorking(event.request).catch(() => fallback);
  event.waitUntil(fresh);
  /** @type {Promise<Response>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, fallback));
  return Promise.race([fresh, patience]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("message", (event) => event.waitUntil(keepForVisitor(event.data?.language).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  // Some hosts drop the .html from a page's address.
  const file = name.includes(".") ? name : `${name}.html`;
  if (file === PAGE && request.mode === "navigate") {
    event.respondWith(freshOrKept(event, file, workingPage));
  } else if (file === ONE_FILE_PAGE && request.destination === "document") {
    // It holds every language, so it is not kept. The page that is kept opens the same links.
    event.respondWith(workingFile(request).catch(async () => (await kept(PAGE)) ?? Response.error()));
  } else if (Object.hasOwn(extras, file)) {
    event.respondWith(freshOrKept(event, file, workingFile));
  } else if (hashedNamesIn(file).includes(file)) {
    event.respondWith(hashedFile(file).catch(() => fetch(request)));
  }
});

// A plain static host for the release build, which it serves from a subfolder.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const FOLDER = "/games/nim/";
/** What a first visit needs, besides the page. */
export const FIRST_FILES = /nimsum-(site|web)-\w+\.\w+/;
export const FIRST_WASM = /nimsum-web-\w+\.wasm/;
/** What some hosts send in place of a missing file. */
export const HOME_PAGE = "<!doctype html><html><title>Our home page</title></html>";
export const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
};

/**
 * `root` may be changed while serving, as when a new release is uploaded. The other options copy real hosts:
 * `redirects` maps one path to another, and `missingPage` is sent with status 200 in place of any 404.
 * The folder is served with or without its last slash.
 */
export async function serve({ root = DIST, headers = {}, gzip = false, redirects = {}, missingPage } = {}) {
  const [added, packed] = [new Map(), new Map()];
  const zipped = (path, body) => packed.get(path) ?? packed.set(path, gzipSync(body, { level: 9 })).get(path);

  async function find(path) {
    if (added.has(path)) return { type: TYPES[extname(path)], ...added.get(path) };
    const file = path.slice(FOLDER.length) || "index.html";
    const body = `${path}/`.startsWith(FOLDER) && (await readFile(join(site.root, file)).catch(() => null));
    if (body) return { body, type: TYPES[extname(file)] };
    return missingPage ? { body: missingPage, type: TYPES[".html"] } : { body: "Not found", status: 404 };
  }

  const server = createServer(async (request, response) => {
    site.requests.push(request.url);
    const { pathname, search } = new URL(request.url, "http://localhost");
    if (redirects[pathname]) return response.writeHead(301, { location: redirects[pathname] + search }).end();
    const { body, type = "text/plain", status = 200, headers: ownHeaders } = await find(pathname);
    const encoding = gzip ? { "content-encoding": "gzip" } : {};
    response.writeHead(status, { "content-type": type, ...encoding, ...headers, ...ownHeaders });
    response.end(gzip ? zipped(pathname, body) : body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    root,
    url: origin + FOLDER,
    /** What the host's log would hold. */
    requests: [],
    /** Adds a file to the host, over any of the build's at that path, and returns its address. */
    add(body, { path = `/blog/${added.size}.html`, headers, status } = {}) {
      added.set(path, { body, headers, status });
      return origin + path;
    },
    /** Takes back every file that `add` added. */
    restore: () => added.clear(),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}

// A plain static host for the release build, which it serves from a subfolder.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const FOLDER = "/games/nim/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
};

/** `root` may be changed while serving, as when a new release is uploaded. */
export async function serve({ root = DIST, headers = {}, gzip = false } = {}) {
  const [posts, packed] = [new Map(), new Map()];
  const zipped = (path, body) => packed.get(path) ?? packed.set(path, gzipSync(body, { level: 9 })).get(path);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const post = posts.get(pathname);
    const file = post ? pathname : pathname.slice(FOLDER.length) || "index.html";
    const body = post?.body ?? (pathname.startsWith(FOLDER) && (await readFile(join(site.root, file)).catch(() => null)));
    const type = TYPES[extname(file)] ?? "text/plain";
    const encoding = gzip ? { "content-encoding": "gzip" } : {};
    response.writeHead(body ? 200 : 404, { "content-type": body ? type : "text/plain", ...encoding, ...headers, ...post?.headers });
    response.end(gzip ? zipped(pathname, body || "") : body || "Not found");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    root,
    url: origin + FOLDER,
    /** Adds a file of someone else's to the host, and returns its address. */
    add(body, { path = `/blog/${posts.size}.html`, headers } = {}) {
      posts.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}

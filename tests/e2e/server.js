// A plain static host for the release build, which it serves from a subfolder.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const FOLDER = "/games/nim/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** `root` may be changed while serving, as when a new release is uploaded. */
export async function serve({ root = DIST, headers = {} } = {}) {
  const posts = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const post = posts.get(pathname);
    const file = post ? pathname : pathname.slice(FOLDER.length) || "index.html";
    const body = post?.body ?? (pathname.startsWith(FOLDER) && (await readFile(join(site.root, file)).catch(() => null)));
    const type = TYPES[extname(file)] ?? "text/plain";
    response.writeHead(body ? 200 : 404, { "content-type": type, ...headers, ...post?.headers });
    response.end(body || "Not found");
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

// Downloads that stop, crawl or fail, on a real connection. The page's clock is moved on by hand.
import { readFile } from "node:fs/promises";
import { createServer, request as forward } from "node:http";
import { button, expect, openPaused, stone, test as base } from "./fixtures.js";
import { DIST, FIRST_WASM, FOLDER, TYPES } from "./server.js";

const test = base.extend({
  /** Starts a line to the site. `meddle` is given each request's path and reply, and says whether it has taken it over. */
  startLine: async ({ site }, use) => {
    const lines = [];
    await use(async (meddle) => {
      const line = createServer((request, reply) => {
        if (meddle(request.url, reply)) return;
        forward(new URL(request.url, site.url), (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers))).end();
      });
      lines.push(line);
      await new Promise((listening) => line.listen(0, "127.0.0.1", listening));
      return `http://127.0.0.1:${line.address().port}`;
    });
    for (const line of lines) line.close().closeAllConnections();
  },
});

const fileAt = (path) => readFile(`${DIST}/${path.slice(FOLDER.length).split("?")[0]}`);
const begin = (path, reply) => reply.writeHead(200, { "content-type": TYPES[path.match(/(\.\w+)(\?|$)/)[1]], "cache-control": "max-age=9999" });

/** While `trouble.lasts`, these files stop half way. */
const stalling = (files, trouble) => (path, reply) => {
  if (!trouble.lasts || !files.test(path)) return false;
  fileAt(path).then((bytes) => begin(path, reply).write(bytes.subarray(0, bytes.length / 2)));
  return true;
};

/** Lets the page's time pass until this is there. */
const waitFor = (page, wanted) => expect.poll(async () => {
  await page.clock.runFor(5000);
  return wanted.count();
}, { intervals: [500], timeout: 60_000 }).toBeGreaterThan(0);

async function open(page, address) {
  await openPaused(page, "about:blank");
  await page.goto(address, { waitUntil: "commit" });
}

const FILES = { "wasm": FIRST_WASM, "core": /nimsum-web-\w+\.js/, "manifest": /nimsum\.json/ };

for (const file of ["wasm", "core"]) {
  test(`when its ${file} stalls the site says so, and starts once the line is clear`, async ({ page, startLine }) => {
    const trouble = { lasts: true };
    await open(page, (await startLine(stalling(FILES[file], trouble))) + FOLDER);
    await waitFor(page, page.locator("html:not([data-loading])").getByRole("alert"));
    await expect(page.getByRole("alert")).toContainText("Nimsum could not be loaded.");
    trouble.lasts = false;
    await waitFor(page, page.locator("#site > .site"));
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

for (const file of ["wasm", "core", "manifest"]) {
  test(`so does a widget whose ${file} stalls`, async ({ page, site, startLine }) => {
    const trouble = { lasts: true };
    const post = new URL(site.add(`<script src="${FOLDER}nimsum.js"></script><nim-game></nim-game>`)).pathname;
    await open(page, (await startLine(stalling(FILES[file], trouble))) + post);
    await waitFor(page, page.getByText("It will try again by itself."));
    trouble.lasts = false;
    await waitFor(page, stone(page, 2, "A"));
  });
}

test("a download that crawls is not cut off", async ({ page, startLine }) => {
  const PIECES = 8;
  const replies = [];
  // Time must pass only once the page has had each piece, so its bytes are counted.
  await openPaused(page, "about:blank");
  await page.addInitScript(() => {
    const { WritableStream } = window;
    window.received = 0;
    window.WritableStream = function ({ write }) {
      return new WritableStream({ write: (piece) => ((window.received += piece.length), write(piece)) });
    };
  });
  await page.goto((await startLine((path, reply) => FILES.wasm.test(path) && replies.push({ path, reply }))) + FOLDER, { waitUntil: "domcontentloaded" });
  await expect.poll(() => replies.length).toBe(1);
  const [{ path, reply }] = replies;
  const bytes = await fileAt(path);
  begin(path, reply);
  for (let piece = 0; piece < PIECES; piece++) {
    const [from, to] = [piece, piece + 1].map((end) => Math.floor(bytes.length * end / PIECES));
    reply.write(bytes.subarray(from, to));
    await expect.poll(() => page.evaluate(() => window.received)).toBe(to);
    await page.clock.runFor(4000);
  }
  reply.end();
  await expect(page.locator("#site > .site")).toBeVisible();
  expect(replies).toHaveLength(1);
});

test("a later part that stalls says so, and comes when it is asked for again", async ({ page, startLine }) => {
  const trouble = { lasts: true };
  await open(page, `${await startLine(stalling(/nimsum-web-tools-\w+\.wasm/, trouble))}${FOLDER}?page=analyze`);
  await waitFor(page, button(page, "Try again"));
  trouble.lasts = false;
  await button(page, "Try again").click();
  await waitFor(page, page.getByRole("textbox", { name: "Heaps" }));
});

const SPANISH = /nimsum-es-/;
const FAULTS = {
  stalls: (trouble) => stalling(SPANISH, trouble),
  fails: (trouble) => (path, reply) => trouble.lasts && SPANISH.test(path) && reply.writeHead(503).end(),
};
for (const [fault, meddle] of Object.entries(FAULTS)) {
  test(`a translation that ${fault} is fetched again without a reload`, async ({ page, startLine }) => {
    const trouble = { lasts: true };
    await open(page, `${await startLine(meddle(trouble))}${FOLDER}?lang=es`);
    await waitFor(page, page.getByText("That language could not be loaded."));
    trouble.lasts = false;
    await waitFor(page, page.locator("#site > .site").getByRole("link", { name: "Jugar" }));
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

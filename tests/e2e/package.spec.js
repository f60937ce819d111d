// The npm tarball, installed outside the checkout, under real bundlers and frameworks.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { button, expect, expectHeaps, stone, test } from "./fixtures.js";
import { DIST } from "./server.js";

const CHECKOUT = join(DIST, "..");
const GAME = `<nim-game opponent="human"></nim-game>`;
const FILES = {
  "package.json": `{ "type": "module" }`,
  "plain.html": `<script src="node_modules/nimsum/nimsum.js" defer></script>${GAME}`,
  "index.html": `<script type="module" src="./main.ts"></script>${GAME}<nim-lesson lesson="xor"></nim-lesson>`,
  "main.ts": `import { analyze, svg } from "nimsum";
    svg("nim-sum").then((still) => (document.body.dataset.still = still));
    document.addEventListener("nim-move", async ({ detail }) => (document.title = (await analyze({ moves: [detail.move] })).nimSum ?? ""));
    // @ts-expect-error: a move is text.
    export const wrong = () => document.querySelector("nim-game")?.move(2);`,
  "game.tsx": `import "nimsum/react";
    import { useState } from "react";
    export function Game() {
      const [hints, setHints] = useState(false);
      return <nim-game heaps={[6, 7]} opponent="human" hints={hints} binary onnim-move={({ detail }) => setHints(detail.move === "A2")} />;
    }
    // @ts-expect-error: there is no such view.
    export const wrong = () => <nim-sum view="rows" />;`,
  "react.jsx": `import { createRoot } from "react-dom/client";
    import { Game } from "./game.tsx";
    createRoot(document.querySelector("main")).render(<Game />);`,
  "post.tsx": `import { NimGame } from "nimsum/react";
    import { useState } from "react";
    export function Post() {
      const [hints, setHints] = useState(false);
      return <NimGame variant="subtraction" heaps={[6, 7]} maxTake={2} opponent="human" hints={hints} onnim-move={() => setHints(true)} />;
    }`,
  "server.jsx": `import { renderToString } from "react-dom/server";
    import { Post } from "./post.tsx";
    console.log(renderToString(<Post />));`,
  "hydrate.jsx": `import { hydrateRoot } from "react-dom/client";
    import { Post } from "./post.tsx";
    hydrateRoot(document.querySelector("main"), <Post />);`,
  "build.js": `import { analyze, svg } from "nimsum";
    const { winningMoves } = await analyze({ heaps: [3, 4, 5] });
    const [still, { code }] = [await svg("nim-sum", { view: "moves", lang: "fr" }), await analyze({ heaps: "x" }).catch((error) => error)];
    console.log(JSON.stringify([winningMoves, still.match(/<title>(.*)</)[1], code]));`,
  "vue-types.ts": `import "nimsum/vue";
    import type { GlobalComponents } from "vue";
    type Props = InstanceType<GlobalComponents["nim-game"]>["$props"];
    // @ts-expect-error: hints is a switch.
    export const props: Props[] = [{ hints: 3 },
      { hints: false }];`,
  "vue.js": `import "nimsum/vue";
    import { createApp } from "vue/dist/vue.esm-bundler.js";
    const app = createApp({
      data: () => ({ hints: false }),
      template: '<nim-game :heaps="[6, 7]" opponent="human" :hints="hints" binary @nim-move="hints = true" />',
    });
    app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith("nim-");
    app.mount("main");`,
};

// One worker installs the tarball once, for them all.
test.describe.configure({ mode: "default" });
let project;
const run = (command, ...args) => execFileSync(command, args, { cwd: project, encoding: "utf8" }).trim();

test.beforeAll(() => {
  project = realpathSync(mkdtempSync(join(tmpdir(), "nimsum-")));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
  run("npm", "install", "--offline", "--no-audit", run(join(CHECKOUT, "scripts/pack"), "--no-build"));
  mkdirSync(join(project, "node_modules/@types"));
  for (const name of ["react", "react-dom", "vue", "@types/react"]) {
    symlinkSync(join(CHECKOUT, "node_modules", name), join(project, "node_modules", name));
  }
});
test.afterAll(() => rmSync(project, { recursive: true }));

async function expectPlayable(page, address) {
  await page.goto(address);
  await stone(page, 2, "A").click();
  await expectHeaps(page, 1, 4, 5);
}

async function expectLaterParts(page) {
  await expect(button(page, "Check")).toBeVisible();
  await expect(page.locator("body")).toHaveAttribute("data-still", /Nim-sum/);
}

test("it has types, for React and Vue too, and solves and draws in Node", () => {
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--jsx", "react-jsx"];
  expect(run(join(CHECKOUT, "node_modules/.bin/tsc"), ...options, "main.ts", "game.tsx", "post.tsx", "vue-types.ts")).toBe("");
  expect(JSON.parse(run("node", "build.js"))).toEqual([["A2"], expect.stringMatching(/\btas\b.*3 ⊕ 4 ⊕ 5 = 2/), "bad-number"]);
});

test("it works in a plain page and in a Vite build", async ({ page, startHost }) => {
  await vite.build({ root: project, base: "./", logLevel: "error" });
  const host = await startHost({ root: project });
  await expectPlayable(page, `${host.url}plain.html`);
  await expectPlayable(page, `${host.url}dist/index.html`);
  await expect(page).toHaveTitle("0");
  await expectLaterParts(page);
});

test("it works in Vite's dev server", async ({ page }) => {
  const server = await vite.createServer({ root: project, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  try {
    await server.listen();
    await expectPlayable(page, server.resolvedUrls.local[0]);
    await expectLaterParts(page);
  } finally {
    await server.close();
  }
});

for (const entry of ["react.jsx", "vue.js"]) {
  test(`bundled by esbuild, it takes booleans and lists from ${entry}`, async ({ page, site }) => {
    const { outputFiles } = await esbuild.build({ entryPoints: [join(project, entry)], bundle: true, jsx: "automatic", write: false, logLevel: "error" });
    await page.goto(site.add(`<!doctype html><main></main><script src="${site.add(outputFiles[0].text, { path: "/blog/bundle.js" })}"></script>`));
    await expect(button(page, "Hints")).toHaveAttribute("aria-pressed", "false");
    await expect(button(page, "Binary")).toHaveAttribute("aria-pressed", "true");
    await stone(page, 2, "A").click();
    await expect(button(page, "Hints")).toHaveAttribute("aria-pressed", "true");
    await expectHeaps(page, 4, 7);
  });
}

test("React's components keep their lists, their false and their listeners when rendered on a server", async ({ page, site }) => {
  const bundle = (entry, options) => esbuild.build({ entryPoints: [join(project, entry)], bundle: true, jsx: "automatic", logLevel: "error", ...options });
  await bundle("server.jsx", { packages: "external", format: "esm", outfile: join(project, "server.js") });
  const { outputFiles } = await bundle("hydrate.jsx", { write: false });
  await page.goto(site.add(`<!doctype html><main>${run("node", "server.js")}</main><script src="${site.add(outputFiles[0].text, { path: "/blog/hydrate.js" })}"></script>`));
  await expectHeaps(page, 6, 7);
  await expect(button(page, "Hints")).toHaveAttribute("aria-pressed", "false");
  await expect(stone(page, 3, "A")).toHaveCount(0);
  await stone(page, 2, "A").click();
  await expect(button(page, "Hints")).toHaveAttribute("aria-pressed", "true");
});

// Lays out the npm package from dist/. Usage: node scripts/bundle/package.js FOLDER VERSION
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileScript } from "./compile.js";

const [folder, version] = process.argv.slice(2);
const readJson = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8"));
const manifest = readJson("dist/nimsum.json");

// Bundlers need fixed file names. For plain pages, a query keeps the releases apart in caches.
const [JS, WASM] = ["nimsum-web.js", "nimsum-web_bg.wasm"];
/** @type {Record<string, string>} */
const copied = {
  [JS]: `dist/${manifest.js}`,
  [WASM]: `dist/${manifest.wasm}`,
  ...Object.fromEntries([...manifest.parts, ...Object.values(manifest.catalogues)].map((file) => [file, `dist/${file}`])),
  "nimsum.js": "dist/nimsum.js",
  "nimsum.html": "dist/nimsum.html",
  "nimsum.d.ts": "static/embed/nimsum.d.ts",
  "react.d.ts": "static/embed/react.d.ts",
  "vue.d.ts": "static/embed/vue.d.ts",
  "README.md": "docs/embedding.md",
  "LICENSE": "LICENSE",
};
// Each wasm is also a module of its own, which a bundler fetches only when it is imported.
const binaries = [WASM, ...manifest.parts.filter((/** @type {string} */ file) => file.endsWith(".wasm"))];
const imports = binaries.map((file) => `"./${file}": () => import("./${file}.js")`);
const written = {
  "index.js": await compileScript("static/embed/index.js", { format: "esm", minify: false, external: [`./${JS}`, "./assets.js"] }),
  "react.js": await compileScript("static/embed/components.js", { format: "esm", minify: false, external: ["react", "./index.js"], banner: { js: `"use client";` } }),
  "assets.js": `export const styles = ${JSON.stringify(manifest.styles)};\nexport const binaries = { ${imports.join(", ")} };\n`,
  ...Object.fromEntries(binaries.map((file) => [`${file}.js`, `export default "${readFileSync(copied[file], "base64")}";\n`])),
  "nimsum.json": JSON.stringify({ ...manifest, js: `${JS}?${manifest.js}`, wasm: `${WASM}?${manifest.wasm}` }),
  "package.json": JSON.stringify({ ...readJson("static/embed/package.json"), version }, null, 2),
};

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [name, source] of Object.entries(copied)) copyFileSync(source, join(folder, name));
for (const [name, text] of Object.entries(written)) writeFileSync(join(folder, name), text);

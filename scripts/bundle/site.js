// Trunk's post-build hook. Trunk has staged the page and compiled the crate; this makes the site of them.
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileScript, sentences } from "./compile.js";
import { KIT, kitOf } from "./kit.js";
import { catalogueModule, translations } from "./languages.js";
import { dataUrl, escapeHtml, linkedPage, oneFilePage } from "./pages.js";
import { partModule } from "./parts.js";
import { FONT, compileStyles } from "./styles.js";
import { splitWasm } from "./wasm.js";

const STAGE = process.env.TRUNK_STAGING_DIR;
if (!STAGE) throw new Error("Trunk runs this script. Use scripts/build.");
const HASH_DIGITS = 16;

const staged = (/** @type {string} */ name) => join(STAGE, name);
const sha256 = (/** @type {string | Buffer} */ content) => createHash("sha256").update(content).digest("hex");

/**
 * Writes a file under a name that holds the start of its digest, and returns the name.
 * @param {string} stem
 * @param {string} extension
 * @param {string | Buffer} content
 */
function writeHashed(stem, extension, content) {
  const name = `${stem}-${sha256(content).slice(0, HASH_DIGITS)}.${extension}`;
  writeFileSync(staged(name), content);
  return name;
}

const wasm = await splitWasm(staged("split"));
const partContents = Object.fromEntries(Object.entries(wasm.later).map(([name, bytes]) => [name, { wasm: bytes, js: partModule(name) }]));
// They start as the core's names do, so that one pattern names all that the widgets need.
const parts = Object.fromEntries(Object.entries(partContents).map(([name, { wasm, js }]) => [
  name,
  { wasm: writeHashed(`nimsum-web-${name}`, "wasm", wasm), js: js && writeHashed(`nimsum-web-${name}`, "js", js) },
]));
const partFiles = Object.values(parts).flatMap(({ wasm, js }) => (js ? [wasm, js] : [wasm]));

/**
 * Without the files of the translations, the scripts are for the one-file site.
 * @param {import("./languages.js").Files} [catalogues]
 */
const compileScripts = async (catalogues) => ({
  // Lowered further than the rest, so that it can tell an older browser that it is too old.
  boot: await compileScript("static/boot/index.js", { catalogues, target: "es2017", supported: { "dynamic-import": true } }),
  js: await compileScript("static/core/index.js", { catalogues, parts, format: "esm", alias: { "generated:glue": wasm.glue } }),
});

const modules = Object.fromEntries(translations().map((code) => [code, catalogueModule(code)]));
const catalogues = Object.fromEntries(translations().map((code) => [code, writeHashed(`nimsum-${code}`, "js", modules[code])]));
const oneFileScripts = await compileScripts();
const [font, siteStyles] = [readFileSync(`node_modules/${FONT}`), compileStyles("static/css/for-site.css")];
const fontFile = writeHashed("nimsum-font", "woff2", font);
const contents = {
  ...(await compileScripts(catalogues)),
  styles: siteStyles.replace(FONT, fontFile),
  wasm: wasm.main,
  icon: readFileSync(staged("icon.svg")),
};
const names = {
  font: fontFile,
  boot: writeHashed("nimsum-site", "js", contents.boot),
  styles: writeHashed("nimsum-site", "css", contents.styles),
  js: writeHashed("nimsum-web", "js", contents.js),
  wasm: writeHashed("nimsum-web", "wasm", contents.wasm),
};
for (const input of ["nimsum-web.js", "nimsum-web_bg.wasm", "snippets", "split"]) rmSync(staged(input), { recursive: true, force: true });

const page = sentences.fill(readFileSync(staged("index.html"), "utf8"), escapeHtml);
const escapeJson = (/** @type {string} */ text) => JSON.stringify(text).slice(1, -1);
const addSlash = await compileScript("static/boot/add-slash.js");
const pageOffering = (/** @type {string[]} */ ...offered) => linkedPage(page, names, partFiles, ["example-post.html", ...offered], addSlash);
const fixedNames = {
  "index.html": pageOffering(KIT),
  "nimsum.html": oneFilePage(page, { ...contents, ...oneFileScripts, styles: siteStyles.replace(FONT, dataUrl("font/woff2", font)) }, modules, partContents),
  "nimsum.js": await compileScript("static/embed/loader.js"),
  "nimsum.json": JSON.stringify({ js: names.js, wasm: names.wasm, parts: partFiles, catalogues, styles: compileStyles("static/css/for-widgets.css") }),
  "font-licence.txt": readFileSync("node_modules/@fontsource/josefin-sans/LICENSE", "utf8"),
  "nimsum.webmanifest": sentences.fill(readFileSync("static/offline/nimsum.webmanifest", "utf8"), escapeJson),
};
for (const [name, content] of Object.entries(fixedNames)) writeFileSync(staged(name), content);
sentences.checkAllUsed();

const extras = ["example-post.html", "nimsum.js", "nimsum.json", "nimsum.webmanifest", "icon.svg", "icon-192.png"];
const digests = Object.fromEntries(extras.map((name) => [name, sha256(readFileSync(staged(name)))]));
const id = sha256(fixedNames["index.html"] + JSON.stringify(digests)).slice(0, HASH_DIGITS);
const define = { RELEASE: JSON.stringify({ id, essentials: [...Object.values(names), ...partFiles], extras: digests, catalogues }) };
writeFileSync(staged("nimsum-worker.js"), await compileScript("static/offline/worker.js", { define }));
writeFileSync(staged(KIT), kitOf(STAGE, pageOffering()));

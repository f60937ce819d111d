// Trunk's post-build hook. Trunk has staged the page and compiled the crate; this makes the site of them.
import { execFileSync } from "node:child_process";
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
 * Without the files of the translations, a script is for the one-file site.
 * @param {import("./languages.js").Files} [catalogues]
 */
const compileCore = (catalogues) => compileScript("static/core/index.js", { catalogues, parts, format: "esm", alias: { "generated:glue": wasm.glue } });
/**
 * Lowered further than the rest, so that it can tell an older browser that it is too old.
 * @param {import("./compile.js").Later} [files]
 */
const compileBoot = (files) => compileScript("static/boot/index.js", { ...files, target: "es2017", supported: { "dynamic-import": true } });
/** @param {(code: string) => string} make */
const eachTranslation = (make) => Object.fromEntries(translations().map((code) => [code, make(code)]));

const modules = eachTranslation(catalogueModule);
const catalogues = eachTranslation((code) => writeHashed(`nimsum-${code}`, "js", modules[code]));
const core = { js: writeHashed("nimsum-web", "js", await compileCore(catalogues)), wasm: writeHashed("nimsum-web", "wasm", wasm.main) };

/** @type {Record<string, string>} */
const screens = JSON.parse(execFileSync("node", ["scripts/bundle/first-screen.js", staged(core.js), staged(core.wasm)], { encoding: "utf8" }));
const firstScreens = eachTranslation((code) => writeHashed(`nimsum-first-${code}`, "js", `export default ${JSON.stringify(screens[code])};\n`));

const [font, siteStyles] = [readFileSync(`node_modules/${FONT}`), compileStyles("static/css/for-site.css")];
const names = {
  ...core,
  font: writeHashed("nimsum-font", "woff2", font),
  boot: writeHashed("nimsum-site", "js", await compileBoot({ catalogues, firstScreens })),
};
const oneFileContents = {
  boot: await compileBoot(),
  js: await compileCore(),
  wasm: wasm.main,
  styles: siteStyles.replace(FONT, dataUrl("font/woff2", font)),
  icon: readFileSync(staged("icon.svg")),
};
for (const input of ["nimsum-web.js", "nimsum-web_bg.wasm", "snippets", "split"]) rmSync(staged(input), { recursive: true, force: true });

const page = sentences.fill(readFileSync(staged("index.html"), "utf8"), escapeHtml);
const escapeJson = (/** @type {string} */ text) => JSON.stringify(text).slice(1, -1);
const inline = {
  scripts: [await compileScript("static/boot/add-slash.js"), await compileScript("static/boot/inline.js", { target: "es2017" })],
  styles: siteStyles.replace(FONT, names.font),
  firstScreen: screens.en,
};
const pageOffering = (/** @type {string[]} */ ...offered) => linkedPage(page, names, partFiles, ["example-post.html", ...offered], inline);
const fixedNames = {
  "index.html": pageOffering(KIT),
  "nimsum.html": oneFilePage(page, oneFileContents, modules, partContents),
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

// Cuts the compiled wasm at the split points that src/controls/part.rs declares, and optimises each piece.
import { execFile } from "node:child_process";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

// Similar functions compress better side by side than merged.
const OPTIMISATIONS = ["-Oz", "--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--skip-pass=merge-similar-functions", "--reorder-functions-by-name", "--strip-producers"];

/** How the splitter's script lists the parts that share a chunk of code. */
const CHUNK = /\/\* ([\w, ]+) \*\/\nconst __(chunk_\d+) =/g;

/** How the splitter's script fetches a part, by a name that no release could keep. */
const FETCH = /fetch\(new URL\("\.\/(\w+)\.wasm", import\.meta\.url\)\)/g;

/**
 * Names each file after the parts that need it, as in `course` or `course-tools`.
 * @param {string} script The splitter's.
 */
function namer(script) {
  const chunks = new Map([...script.matchAll(CHUNK)].map(([, parts, chunk]) => [chunk, parts.split(", ").sort().join("-")]));
  return (/** @type {string} */ stem) => chunks.get(stem) ?? stem.replace("split_", "");
}

/** Trunk stages only what wasm-bindgen made of this, which has lost its relocations. */
async function compiledWasm() {
  const { stdout } = await run("cargo", ["metadata", "--format-version=1", "--no-deps"]);
  return join(JSON.parse(stdout).target_directory, "wasm32-unknown-unknown", process.env.TRUNK_PROFILE ?? "", "nimsum-web.wasm");
}

/**
 * Gives the path of wasm-bindgen's glue, the first wasm, and each later part by its name.
 * @param {string} folder An empty one, to work in.
 */
export async function splitWasm(folder) {
  const inFolder = (/** @type {string} */ name) => join(folder, name);
  await run("wasm-split-cli", [await compiledWasm(), folder, "--out-name", "main"]);
  await run("wasm-bindgen", [inFolder("main.wasm"), "--target=web", "--no-demangle", "--keep-lld-exports", "--no-typescript", "--out-dir", folder]);
  renameSync(inFolder("main_bg.wasm"), inFolder("main.wasm"));

  const written = readFileSync(inFolder("__wasm_split.js"), "utf8");
  const partName = namer(written);
  const script = written.replace(FETCH, (_, stem) => `fetchPart("${partName(stem)}")`);
  if (/fetch\(|"chunk_/.test(script)) throw new Error("wasm-split-cli fetches its parts in a way that this build does not know.");
  writeFileSync(inFolder("__wasm_split.js"), `import { fetchPart } from "core:parts";\n${script}`);

  const files = readdirSync(folder).filter((file) => file.endsWith(".wasm"));
  if (process.env.TRUNK_PROFILE === "release") {
    await Promise.all(files.map((file) => run("wasm-opt", [...OPTIMISATIONS, inFolder(file), "--output", inFolder(file)])));
  }
  const { main, ...later } = Object.fromEntries(files.map((file) => [partName(file.slice(0, -".wasm".length)), readFileSync(inFolder(file))]));
  return { glue: inFolder("main.js"), main, later };
}

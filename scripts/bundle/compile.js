// Bundles JavaScript, and lowers it to the oldest browsers that the site supports.
import { resolve } from "node:path";
import * as esbuild from "esbuild";
import { languagesModule, startsModule, translationsModule } from "./languages.js";
import { Sentences, englishOf } from "./locale.js";
import { partsModule } from "./parts.js";
import { OLDEST, compileStyles } from "./styles.js";

/**
 * @typedef {object} Later What the core fetches when it is wanted.
 * @property {import("./languages.js").Files} [catalogues] The one-file site has none.
 * @property {import("./languages.js").Files} [firstScreens]
 * @property {import("./parts.js").Parts} [parts]
 */

export const sentences = new Sentences("locales/en/loading.ftl");

/**
 * Provides the modules that static/generated.d.ts describes.
 * @param {Later} later
 * @returns {esbuild.Plugin}
 */
const generatedModules = ({ catalogues, firstScreens, parts = {} }) => ({
  name: "generated-modules",
  setup(build) {
    /** @type {Record<string, (name: string) => esbuild.OnLoadResult>} */
    const makers = {
      "sentence:": (id) => ({ contents: sentences.get(id), loader: "text" }),
      "generated:catalogue": () => ({ contents: englishOf(), loader: "text" }),
      "generated:parts": () => ({ contents: partsModule(parts, !catalogues) }),
      "generated:translations": () => ({ contents: translationsModule(catalogues) }),
      "generated:languages": () => ({ contents: languagesModule() }),
      "generated:starts": () => ({ contents: startsModule(catalogues, firstScreens) }),
      "generated:box-styles": () => ({ contents: compileStyles("static/embed/box.css"), loader: "text" }),
    };
    build.onResolve({ filter: /^core:parts$/ }, () => ({ path: resolve("static/core/parts.js") }));
    for (const [prefix, make] of Object.entries(makers)) {
      const filter = new RegExp(`^${prefix}`);
      build.onResolve({ filter }, ({ path }) => ({ path, namespace: "generated" }));
      build.onLoad({ filter, namespace: "generated" }, ({ path }) => make(path.slice(prefix.length)));
    }
  },
});

/**
 * A classic script, unless the options give another format.
 * @param {string} entry
 * @param {esbuild.BuildOptions & Later} [options]
 */
export async function compileScript(entry, { catalogues, firstScreens, parts, ...options } = {}) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    external: ["./nimsum-*"],
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version.join(".")),
    // wasm-bindgen lists the splitter's script once for each function that is imported from it.
    logOverride: { "duplicate-object-key": "silent" },
    plugins: [generatedModules({ catalogues, firstScreens, parts })],
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

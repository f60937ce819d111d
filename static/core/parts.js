// Fetches a later part for the splitter's script: its wasm, and with it its English and styles.
import parts from "generated:parts";
import { unlessStalled } from "../download.js";
import { addStyles } from "./styles.js";

/**
 * @typedef {object} Means
 * @property {ReturnType<typeof import("./modules.js").moduleFetcher>} fetchModule
 * @property {(source: string) => void} addEnglish
 * @property {(file: string) => Promise<BufferSource>} [fetchBinary]
 */

/** @type {Means} */
let means;
/** @type {Record<string, number>} */
const tries = {};

/** @param {Means} given */
export const fetchPartsBy = (given) => void (means = given);

/**
 * A second try passes the cache by, which may hold a bad reply from a host that has since been mended.
 * @param {string} address
 * @param {number} failures
 */
const download = (address, failures) => unlessStalled(failures, async (get) => (
  (await get(new URL(address, import.meta.url).href, failures ? "reload" : "default")).arrayBuffer()
));

/** @param {string} name */
export async function fetchPart(name) {
  const [part, failures] = [parts[name], tries[name] ?? 0];
  tries[name] = failures + 1;
  const fetchBinary = means.fetchBinary ?? download;
  const [bytes, extras] = await Promise.all([fetchBinary(part.wasm(), failures), part.extras && means.fetchModule(part.extras)]);
  if (extras) {
    means.addEnglish(extras.english);
    addStyles(name, extras.styles);
  }
  // Not every host gives wasm its type.
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
}

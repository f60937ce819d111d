// The zip that a writer or a school uploads: the whole site, and a short read-me.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

export const KIT = "nimsum-kit.zip";

/**
 * @param {string} folder The finished site.
 * @param {string} page Its index.html, without the offer of a kit, since a zip cannot hold itself.
 */
export function kitOf(folder, page) {
  const files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
  const texts = { "index.html": Buffer.from(page), "README.txt": readFileSync("static/kit-readme.txt"), "LICENSE.txt": readFileSync("LICENSE") };
  return zipSync({ ...files, ...texts });
}

// The core: the wasm's exports, with the English that it shows. The site and the loader import this
// one file, and call its default export first.
import source from "generated:catalogue";
import * as glue from "generated:glue";
import translations from "generated:translations";
import { catalogue } from "./catalogue.js";
import { moduleFetcher } from "./modules.js";
import { fetchPartsBy } from "./parts.js";
import { keepStyled } from "./styles.js";
import { surviveTranslation } from "./translators.js";

export * from "generated:glue";

/** @type {typeof import("../embed/nimsum-web.js").default} */
export default async function init({ importAfresh, fetchBinary, ...options }) {
  await glue.default(options);
  const [english, fetchModule] = [catalogue("en", source), moduleFetcher(importAfresh)];
  fetchPartsBy({ fetchModule, fetchBinary, addEnglish: english.add });
  glue.setCatalogues(english.fill, async (code) => catalogue(code, await fetchModule(translations[code]), english.fill).fill);
}

/** @type {typeof glue.mountSite} */
export function mountSite(root, files) {
  surviveTranslation(root);
  keepStyled(root, "site");
  return glue.mountSite(root, files);
}

export class Stage extends glue.Stage {
  #root;

  /** @param {Element} root */
  constructor(root) {
    surviveTranslation(root);
    super(root);
    this.#root = root;
  }

  /**
   * The root may be in another widget by now.
   * @param {Parameters<import("../embed/nimsum-web.js").Stage["show"]>} what
   */
  show(...what) {
    keepStyled(this.#root, "widgets");
    super.show(...what);
  }
}

// The core: the wasm's exports, with the English that it shows. The site and every loader,
// released ones too, import this one file and call its default export first.
import source from "generated:catalogue";
import * as glue from "generated:glue";
import { catalogue } from "./catalogue.js";
import { translationFetcher } from "./translations.js";
import { surviveTranslation } from "./translators.js";

export * from "generated:glue";

/** @type {typeof import("../embed/nimsum-web.js").default} */
export default async function init({ importAfresh, ...options }) {
  await glue.default(options);
  const english = catalogue("en", source);
  const fetchTranslation = translationFetcher(importAfresh);
  glue.setCatalogues(english, async (code) => catalogue(code, await fetchTranslation(code), english));
}

/** @type {typeof glue.mountSite} */
export function mountSite(root, files) {
  surviveTranslation(root);
  return glue.mountSite(root, files);
}

export class Stage extends glue.Stage {
  /** @param {Element} root */
  constructor(root) {
    surviveTranslation(root);
    super(root);
  }
}

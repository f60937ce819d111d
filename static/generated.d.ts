// Modules that the build makes, in scripts/bundle/compile.js.

/** The text of one message of locales/en/loading.ftl, such as `sentence:widget-loading`. */
declare module "sentence:*" {
  const text: string;
  export default text;
}

/** The English that loads first, as one Fluent source. */
declare module "generated:catalogue" {
  const source: string;
  export default source;
}

/** A way to fetch each other language's Fluent source, by its code, and its file if it has one. */
declare module "generated:translations" {
  const translations: Record<string, import("./core/modules.js").LaterModule<string>>;
  export default translations;
}

/** The address of each later part's wasm, and a way to fetch its English and styles if it has any. */
declare module "generated:parts" {
  type Extras = { english: string; styles: import("./core/styles.js").Styles };
  const parts: Record<string, { wasm: () => string; extras?: import("./core/modules.js").LaterModule<Extras> }>;
  export default parts;
}

/** Every language, English first. */
declare module "generated:languages" {
  const languages: { code: string; direction: string }[];
  export default languages;
}

/** The sentences of each language's start.ftl, and its files, by its code. */
declare module "generated:starts" {
  type Notices = Record<"loading" | "needsWasm" | "needsNewerBrowser" | "loadFailed", string>;
  const starts: Record<string, { notices: Notices; catalogue?: string; firstScreen?: string }>;
  export default starts;
}

/** static/embed/box.css, compiled. */
declare module "generated:box-styles" {
  const styles: string;
  export default styles;
}

/** What wasm-bindgen writes for the crate. */
declare module "generated:glue" {
  type Core = typeof import("./embed/nimsum-web.js");
  const init: (options: Parameters<Core["default"]>[0]) => Promise<WebAssembly.Exports>;
  export default init;
  export const mountSite: Core["mountSite"];
  export const Stage: Core["Stage"];
  type Fill = import("./core/catalogue.js").Fill;
  export function setCatalogues(english: Fill, fetch: (code: string) => Promise<Fill>): void;
}

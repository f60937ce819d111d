/** What the wasm module exports, through wasm-bindgen's glue. */
export interface Core {
  default(options: { module_or_path: string | URL }): Promise<unknown>;
  mountSite(root: Element): void;
}

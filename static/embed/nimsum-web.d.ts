// What the core, static/core/index.js, exports. A cached loader meets each new core, so a change
// to what it calls here is a break.
import type { Analysis, Settings } from "./nimsum.js";

export default function init(options: {
  module_or_path: string | URL | Response | BufferSource;
  /** Gives the wasm of a later part, where that is not a file beside the core. */
  fetchBinary?: (file: string) => Promise<BufferSource>;
  /** Imports a module that has failed. It is handed in, since bundlers refuse a computed import. */
  importAfresh?: (url: string) => Promise<{ default: unknown }>;
}): Promise<void>;
export function mountSite(root: Element, files: string[]): Promise<void>;
export function loadFor(tag: string, attributes: object): Promise<boolean>;
export function analyze(settings?: Settings): Analysis;
export function svg(element: string, settings?: object): Promise<string>;

export class Stage {
  constructor(root: Element);
  show(tag: string, attributes: object, saved: string, emit: (name: string, detail: unknown) => void): void;
  command(name: string, argument: string, done: (error?: Error) => void): void;
}

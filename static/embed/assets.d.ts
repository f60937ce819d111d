// The npm package's assets. scripts/bundle/package.js writes the module.

/** The widgets' style sheet. */
export const styles: string;
/** Each wasm file in base64, by its relative address. */
export const binaries: Record<string, () => Promise<{ default: string }>>;

const VERSION_LINE = "nimsum 1\n";

/**
 * The text of a record that src/browser/storage.rs saved.
 * @param {string} key
 */
export function stored(key) {
  try {
    const record = localStorage.getItem(key);
    return record?.startsWith(VERSION_LINE) ? record.slice(VERSION_LINE.length).trim() : undefined;
  } catch {
    // Storage is blocked.
    return undefined;
  }
}

export function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith("nimsum."));
  } catch {
    return [];
  }
}

// The little that the outline needs from the address. The wasm reads it all, and reports its faults.

/**
 * A parameter's value. Names and values ignore case and outer spaces.
 * @param {string} name
 */
export function parameter(name) {
  const tidy = (/** @type {string} */ text) => text.trim().toLowerCase();
  const settings = (location.search + location.hash).replace(/&(amp;|#0?38;)+|#/g, "&");
  const found = [...new URLSearchParams(settings)].find(([key]) => tidy(key) === name);
  return found && tidy(found[1]);
}

/** Whether the page is a guest in a frame, with no header. */
export const isBare = () => ["on", "true"].includes(parameter("bare") ?? "");

/** The words by which static/css/outline.css shapes the outline. */
export function outlineShape() {
  const page = parameter("page");
  const isOneTask = (page === "learn" && parameter("lesson")) || (page === "ladder" && parameter("level")) || page === "daily" || page === "assignment";
  const shape = isOneTask ? "lesson" : ["learn", "ladder", "teach", "practice", "analyze", "embed"].find((name) => name === page) ?? "play";
  return isBare() ? `${shape} bare` : shape;
}

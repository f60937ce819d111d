// The little that the outline needs from the address. The wasm reads it all, and reports its faults.

/** Names and values ignore case and outer spaces. */
function parameters() {
  const settings = (location.search + location.hash).replace(/&(amp;|#0?38;)+|#/g, "&");
  return [...new URLSearchParams(settings)].map((pair) => pair.map((text) => text.trim().toLowerCase()));
}

/** @param {string} name */
export const parameter = (name) => parameters().find(([key]) => key === name)?.[1];
export const parameterNames = () => parameters().map(([name]) => name);

/** Whether the page is a guest in a frame, with no header. */
export const isBare = () => ["on", "true"].includes(parameter("bare") ?? "");

/** The words by which static/css/outline.css shapes the outline. */
export function outlineShape() {
  const page = parameter("page");
  const isOneTask = (page === "learn" && parameter("lesson")) || (page === "ladder" && parameter("level")) || page === "daily" || page === "assignment";
  const shape = isOneTask ? "lesson" : ["learn", "ladder", "teach", "practice", "analyze", "embed"].find((name) => name === page) ?? "play";
  return isBare() ? `${shape} bare` : shape;
}

// The numbers from which box.css works out a widget's height, before the wasm is there to ask.
// A wrong guess costs a small shift or some blank room, and nothing else.

const MOST_ROWS = 16;
/** Beside a larger heap, each is drawn as a bar, on one line. */
const MOST_STONES = 31;
const TOKENS_A_STACK = 8;
/** In the pairs view, on a phone. */
const BUNDLES_A_LINE = 5;
/** Enough of an attribute to hold that many heaps. */
const MOST_CHARACTERS = 400;
/**
 * The heaps of the games that do not start with 3 4 5.
 * @type {Record<string, string>}
 */
const DEFAULT_HEAPS = { subtraction: "21", greedy: "3 5 5 7", fibonacci: "20", candy: "3 5 7", wythoff: "5 7", circular: "", graph: "" };

/** @param {Record<string, string>} attributes */
export function estimate(attributes) {
  const setting = (/** @type {string} */ name) => attributes[name]?.slice(0, MOST_CHARACTERS).trim().toLowerCase();
  const isOn = (/** @type {string} */ name) => !/^(off|false)$/.test(setting(name) ?? "");
  const variant = setting("variant") ?? "";
  const stacks = variant === "building" ? `${TOKENS_A_STACK} `.repeat(Number(setting("stacks")?.match(/^\d$/) ?? 3)) : undefined;
  const listed = setting("heaps") ?? stacks ?? DEFAULT_HEAPS[variant] ?? "3 4 5";
  const heaps = (String(listed).match(/\b\d\w*/g) ?? []).slice(0, MOST_ROWS).map((size) => Number(size) || 0);
  const largest = Math.max(1, ...heaps);
  const lines = (/** @type {number} */ length) => (
    heaps.reduce((sum, size) => sum + (largest > MOST_STONES ? 1 : Math.ceil(size / length) || 1), 0)
  );
  const numbers = {
    rows: heaps.length,
    "lines-of-8": lines(8),
    "lines-of-16": lines(16),
    largest: Math.min(largest, MOST_STONES),
    "lines-of-bundles": heaps.reduce((sum, size) => sum + (Math.ceil(size.toString(2).replaceAll("0", "").length / BUNDLES_A_LINE) || 1), 0),
    bits: largest.toString(2).length,
    hints: isOn("hints"),
    binary: isOn("binary") && setting("binary") !== "bundles",
    controls: isOn("controls"),
    caption: Math.max(...attributes.captions.split("\n", MOST_CHARACTERS).map((line) => line.length)),
    positions: setting("positions")?.split(",").length ?? 3,
    letters: /[nm]/.test(setting("positions") ?? ""),
    // Lines of text above and below the stones.
    banners: /fib|wyt/.test(variant) ? 2 : /build|candy/.test(variant),
    picture: /circ|graph/.test(variant),
    pairs: setting("view") === "pairs",
    hidden: setting("sum") === "hidden",
  };
  // Unseen, it holds an inline sum's width.
  const equation = `--nim-equation:"${heaps.join(" ⊕ ")} = ${heaps.reduce((sum, size) => sum ^ size, 0)}";`;
  return equation + Object.entries(numbers).map(([name, value]) => `--nim-${name}:${Number(value)}`).join(";");
}

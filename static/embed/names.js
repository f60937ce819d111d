// Made from the Rust by `UPDATE_EXPECT=1 cargo test --lib --features web names`.

export const ATTRIBUTES = /** @type {const} */ ({
  "nim-game": ["variant", "mode", "moves", "at", "controls", "layout", "opponent", "first", "hints", "binary", "heaps", "max-take", "takes", "max-heaps", "ring", "edges", "tokens", "stacks", "theme"],
  "nim-replay": ["variant", "mode", "moves", "at", "controls", "layout", "opponent", "first", "hints", "binary", "heaps", "max-take", "takes", "max-heaps", "ring", "edges", "tokens", "stacks", "captions", "players", "theme"],
  "nim-table": ["variant", "mode", "positions", "open-row", "n", "m", "max-take", "takes", "max-heaps", "stacks", "theme"],
  "nim-sum": ["heaps", "layout", "moves", "at", "view", "sum", "revealed", "labels", "highlight", "theme"],
  "nim-question": ["ask", "heaps", "level", "text", "theme"],
  "nim-lesson": ["lesson", "step", "theme"],
});

export const VARIANTS = /** @type {const} */ (["nim", "subtraction", "greedy", "fibonacci", "wythoff", "moore", "circular", "graph", "building", "candy"]);

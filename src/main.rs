//! The wasm module that Trunk builds. JavaScript starts it through the library's exports.

// Links those exports in.
use nimsum as _;

fn main() {}

//! Exact solvers for the game of Nim and nine of its variants, in normal and misère play. Each is
//! a [`Game`], and [`Position`] holds any of them. For a game of your own, implement [`Impartial`].
//!
//! ```
//! use nimsum::{Game, Mode, Nim};
//!
//! let mut game = Nim::new([3, 4, 5], Mode::Normal);
//! assert_eq!(game.nim_sum(), 2);
//! assert_eq!(game.winning_moves(), ["A2".parse()?]);
//!
//! game.play("A2".parse()?)?;
//! assert!(!game.mover_wins());
//! # Ok::<(), nimsum::Error>(())
//! ```
//!
//! The library has no dependencies. The `web` feature builds the browser app on top of it, and
//! adds nothing to the Rust API.

#[cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
mod games;

#[cfg(any(feature = "web", test))]
#[cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
mod course;
#[cfg(any(feature = "web", test))]
#[cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
mod embed;
#[cfg(any(feature = "web", test))]
#[cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
mod play;
#[cfg(any(feature = "web", test))]
#[cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
mod store;
#[cfg(any(feature = "web", test))]
#[cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
mod text;
#[cfg(any(feature = "web", test))]
#[cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
mod variants;

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod ui;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use games::{
    Building, Candidate, Candy, Cause, Circular, Columns, Component, Digit, Edge, Error, ErrorKind,
    Fibonacci, Game, Graph, Greedy, HeapName, Impartial, Layout, Limits, Mode, Moore, Move,
    MoveParts, Moves, Nim, NimReason, Nimber, NumberFault, Period, Place, Position, Quantity,
    Reader, Reading, Rule, SearchError, Solver, Star, Stretch, Subtraction, SubtractionSet, Sum,
    Wythoff, bundles, mex, nim_sum, parse_cases, parse_heaps,
};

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

#[cfg(feature = "web")]
mod analyze;
#[cfg(feature = "web")]
mod board;
#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod classroom;
#[cfg(feature = "web")]
mod controls;
#[cfg(feature = "web")]
mod course;
#[cfg(feature = "web")]
mod daily;
#[cfg(feature = "web")]
mod embed;
#[cfg(feature = "web")]
mod ladder;
#[cfg(feature = "web")]
mod play;
#[cfg(feature = "web")]
mod progress;
#[cfg(feature = "web")]
mod site;
#[cfg(feature = "web")]
mod store;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
mod variants;
#[cfg(feature = "web")]
mod widgets;

#[cfg(all(test, feature = "web", not(target_arch = "wasm32")))]
mod tests;

pub use games::list::*;
pub use games::{
    Candidate, Cause, Columns, Component, Digit, Edge, Error, ErrorKind, Game, HeapName, Impartial,
    Layout, Limits, Mode, Move, MoveParts, Moves, NimReason, Nimber, NumberFault, Period, Place,
    Position, Quantity, Reader, Reading, Rule, SearchError, Solver, Star, Stretch, Sum, bundles,
    mex, nim_sum, parse_cases, parse_heaps,
};

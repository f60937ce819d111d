//! The daily five: a date's puzzles, and one player's answers to them.

mod bonus;
mod day;
mod puzzles;
mod record;
mod step;

pub mod view;

pub use day::{Day, DayChange, Timing};
pub use puzzles::PUZZLES;
pub use record::Days;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

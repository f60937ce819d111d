//! The ladder: its levels, one game on a level, and the stars that it earns.

mod climb;
mod level;
mod recipe;
mod record;
mod stars;

pub mod view;

pub use climb::{Climb, ClimbChange, Stage};
pub use level::Level;
pub use record::Ladder;
pub use stars::{Star, Stars};

#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;

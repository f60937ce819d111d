//! The ladder: its levels, one game on a level, and the stars that it earns.

mod chapter;
mod climb;
mod level;
mod recipe;
mod record;
mod scene;
mod stars;

pub mod view;

pub use chapter::{Chapter, Stop};
pub use climb::{Climb, ClimbChange, Stage};
pub use level::Level;
pub use record::Ladder;
pub use scene::Scene;
pub use stars::{Star, Stars};

#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;

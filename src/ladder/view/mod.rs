//! The ladder: the map of its levels, or a game on one of them.

mod dock;
mod level;
mod map;
mod stars;

pub use level::LevelPage;
pub use map::LadderMap;

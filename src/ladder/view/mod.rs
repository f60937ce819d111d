//! The ladder: the map of its levels, or a game on one of them.

mod dock;
mod landmarks;
mod level;
mod map;
mod scene;
mod stars;

pub use level::LevelPage;
pub use map::LadderMap;
pub use scene::ScenePage;

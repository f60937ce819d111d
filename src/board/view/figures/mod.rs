//! Live figures: numbers without stones, for lessons, Analyze and posts.

pub mod columns;
pub mod diagram;
mod film;
pub mod miniature;
pub mod pairs;
pub mod ruler;
mod sum;
pub mod working;

pub use film::FilmPlayer;
pub use sum::{SumFigure, size_box};

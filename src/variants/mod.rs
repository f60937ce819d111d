//! One file a game: how it is set up, drawn and explained. The rest is what those files share.

mod advice;
mod diagram;
mod explained;
mod list;
mod naming;
mod parts;
mod picture;
mod player;
mod spotlight;
mod spread;
mod tally;
mod variant;

mod building;
mod candy;
mod circular;
mod fibonacci;
mod graph;
mod greedy;
mod moore;
mod nim;
mod subtraction;
mod subtraction_set;
mod wythoff;

pub use advice::{answered, conclusion, verdict};
pub use diagram::{Diagram, Ink, Mark};
pub use explained::{Explained, Picking};
pub use list::{VARIANTS, diagram, explained, read_start, read_variant, why, write_start};
pub use naming::Phrasing;
pub use picture::{Heap, Offer, Picture, Target};
pub use player::Player;
pub use spotlight::{Layer, Sight, Spotlight, Step};
pub use spread::{Point, nearest_line, place_beside, spread, vertices};
pub use tally::{Group, Heading, Scale, Tally};
pub use variant::{Given, HEAPS, Parameter, Piece, Starter, Variant, random_heaps};

#[cfg(test)]
pub mod tests;

//! The board without a browser: what it is handed to draw, and what a player's input does to it.

mod bands;
mod columns;
mod frame;
mod layout;
mod scene;
mod selection;

pub use bands::MOST_TARGET_COLUMNS;
pub use columns::{Bits, Cell, Cells, Emphasis, Face, Tie};
pub use frame::Frame;
pub use layout::{Layout, Room};
pub use scene::{Preview, Scene, Tick};
pub use selection::{Direction, Input, Selection};

#[cfg(test)]
mod tests;

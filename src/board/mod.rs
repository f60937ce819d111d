//! The board and the figures: what they are handed to draw, and what input does to them.

mod bands;
mod columns;
mod film;
mod frame;
mod layout;
mod markup;
mod scene;
mod selection;
mod sum;
mod sum_figure;
mod trays;
mod working;

pub mod view;

pub use bands::MOST_TARGET_COLUMNS;
pub use columns::{Bits, Cell, Cells, Emphasis, Face, Tie};
pub use film::{Film, MOST_DOTS, Shape, Sprite, across};
pub use frame::Frame;
pub use layout::{Layout, Room};
pub use markup::Markup;
pub use scene::{Preview, Scene, Tick, Turn};
pub use selection::{Direction, Gesture, Selection};
pub use sum::{Edit, EditableSum};
pub use sum_figure::{Figure, View};
pub use trays::{Tray, trays};
pub use working::{Working, sum_heading, sum_of};

#[cfg(test)]
mod tests;

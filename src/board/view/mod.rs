//! The board. It draws the picture that it is handed and reports targets; it knows no rules.

mod bar;
pub mod bits;
mod component;
mod controls;
mod drawing;
pub mod figures;
mod graph;
mod heap_row;
mod moment;
mod ring;
mod shapes;
mod sums;
mod targets;

pub use component::Board;
pub use shapes::load_for;

//! Reads heap sizes as people type or paste them.
//!
//! A text has its characters made plain, and is unwrapped from whatever stands round it. Its lines
//! become rows of numbers, and a layout says which of those are the heaps of which case.

mod characters;
mod entries;
mod lists;
mod number;
mod reader;
mod rows;
mod settling;
mod wrapping;

pub(crate) use characters::plain_text;
pub(crate) use lists::{split_items, split_positions};
pub(crate) use number::parse_number;
pub use reader::{Limits, Reader, parse_cases, parse_heaps};

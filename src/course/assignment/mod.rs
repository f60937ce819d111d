//! A teacher's list of steps and questions, a pupil's go at it, and the result.

mod card;
mod go;
mod item;
mod list;
mod record;

pub use card::{Card, Mark, Tally};
pub use go::{Action, Go};
pub use item::Item;
pub use list::{Assignment, MOST_ITEMS};
pub use record::Assignments;

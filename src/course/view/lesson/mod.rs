//! A lesson, and the view of one step, which Practice shares. Nothing here touches storage or
//! scrolls the page, so that it can be a guest in one.

mod coin;
mod drill;
mod ending;
mod examples;
mod experiments;
mod lesson_view;
mod meter;
mod puzzles;
mod quiz;
mod step;
mod sums;

pub use coin::coin;
pub use ending::cover;
pub use lesson_view::Lesson;
pub use meter::meter;
pub use step::{Onward, StepView};

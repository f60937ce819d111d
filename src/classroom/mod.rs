//! Lesson plans, and what a class does on paper.

mod plans;
mod sheet;

pub mod view;

pub use plans::{Activity, LessonPlan, Sheet};
pub use sheet::{Blank, Grid, GridRow};

#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;

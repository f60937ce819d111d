//! Who wins any position. An `Analysis` is of classic Nim, whose figure can be edited and its
//! nim-sum hidden. A `Study` is of any other game.

mod case;
mod cases;
mod desk;
mod figure;
mod link;
mod list;
mod markup;
mod state;
mod study;
mod study_cases;

pub use case::{Case, Verdict};
pub use cases::CaseFile;
pub use desk::{Change, Desk, Subject};
pub use figure::{Figure, View};
pub use list::{ANALYSIS_LIMITS, LONGEST_SHOWN, List, ListEdit, Shown};
pub use markup::Markup;
pub use state::{Analysis, Edit};
pub use study::Study;

#[cfg(test)]
mod tests;

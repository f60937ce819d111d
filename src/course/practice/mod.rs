//! Endless questions that grow with the learner, and fixed sets of them for a class.

mod card;
mod key;
mod levels;
mod plan;
mod question;
mod record;
mod sitting;

pub use card::{Card, Mark};
pub use plan::{Link, Plan, View};
pub use question::Question;
pub use record::Practice;
pub use sitting::{Action, Sitting};

//! Questions, and endless practice that grows with the learner.

mod key;
mod levels;
mod plan;
mod question;
mod record;
mod sitting;

pub use plan::Plan;
pub use question::Question;
pub use record::Practice;
pub use sitting::{Action, Sitting};

//! The learner's progress as pages see it, and the dialog that saves, restores and erases it.

mod dialog;
mod stored;

pub use dialog::{ProgressButton, ProgressDialog};
pub use stored::{changing, not_kept, use_progress};

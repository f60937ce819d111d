//! The record as each feature's pages see it, and the dialog that saves, restores and erases it.

mod dialog;
mod keep;
mod stored;

pub use dialog::ProgressDialog;
pub use keep::Keep;
pub use stored::use_progress;

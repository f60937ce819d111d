//! The Learn page: the list of lessons, or one of them.

mod contents;
mod page;

pub use page::{Detour, LearnPage};

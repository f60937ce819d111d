//! The Practice page.

mod levels;
mod page;
mod teachers;

pub use page::PracticePage;

//! The Analyze page.

mod cases;
mod classic;
mod entry;
mod page;
mod study;
mod verdicts;

pub use page::AnalyzePage;

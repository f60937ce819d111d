//! The Analyze page.

mod cases;
mod entry;
mod figure;
mod page;
mod verdicts;

pub use page::AnalyzePage;

//! The daily five: one puzzle at a time, then the result.

mod page;
mod puzzle;
mod result;

pub use page::DailyPage;

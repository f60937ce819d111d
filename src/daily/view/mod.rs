//! The daily five: one puzzle at a time, then the result.

mod page;
mod result;

pub use page::DailyPage;

//! The daily five: one puzzle at a time, then the result.

mod calendar;
mod page;
mod result;

pub use page::DailyPage;

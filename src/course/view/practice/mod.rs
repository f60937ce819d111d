//! The Practice page, and a class set as a worksheet or a result.

mod card;
mod levels;
mod page;
mod restart;
mod result;
mod teachers;
mod whose;

pub use page::PracticePage;
pub use result::ResultPage;

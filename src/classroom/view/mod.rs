//! The Teach page, worksheets and cards to cut out.

mod cards;
mod page;
mod worksheet;

pub use cards::CardsToCut;
pub use page::TeachPage;
pub use worksheet::Worksheet;

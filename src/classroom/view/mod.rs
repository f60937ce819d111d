//! The Teach page, the presenter's view, the markbook, worksheets and cards to cut out.

mod cards;
mod downloads;
mod editor;
mod handing_out;
mod markbook;
mod marks;
mod page;
mod plan;
mod presenter;
mod results_box;
mod worksheet;

pub use cards::CardsToCut;
pub use markbook::MarkbookPage;
pub use page::TeachPage;
pub use presenter::Presenter;
pub use worksheet::Worksheet;

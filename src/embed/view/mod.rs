//! The Embed page: set up a widget in its own preview, and copy its snippet.

mod figure_page;
mod options;
mod page;
mod ruler;
mod script_api;
mod snippet;
mod still;

pub use figure_page::FigurePage;
pub use page::EmbedPage;

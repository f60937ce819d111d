//! Widgets for other people's pages: what each shows, and the text that puts it there.
//!
//! A kind of widget is one file that implements `Exhibit`, and a line in each list of `widget.rs`.
//! `ui/widget/kinds.rs` draws it, and `static/embed/define.js` defines its element.

mod captions;
mod draft;
mod editor;
mod element;
mod exhibit;
mod fit;
mod folder;
mod script_settings;
mod script_still;
mod snippet;
mod solution;
mod still;
mod theme;
mod widget;

mod game;
mod lesson;
mod replay;
mod sum;
mod table;

pub use draft::{Draft, Revision};
pub use editor::{Change, Editor};
pub use element::{Command, Element};
pub use exhibit::Event;
pub use fit::Fit;
pub use game::GameWidget;
pub use lesson::{LessonInput, LessonWidget};
pub use replay::{CAPTIONS, ReplayInput, ReplayLine, ReplayWidget};
pub use script_still::svg_of;
pub use snippet::Format;
pub use solution::Solution;
pub use still::Shade;
pub use sum::{SumView, SumWidget};
pub use table::{POSITIONS, TableRow, TableWidget};
pub use theme::{WidgetTheme, theme_behind};
pub use widget::{Input, Kind, Widget};

#[cfg(test)]
mod tests;

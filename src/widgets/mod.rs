//! Widgets for other people's pages: what each shows, and what a reader does to it.

mod element;
mod exhibit;
mod fit;
mod game;
mod lesson;
mod replay;
mod script_settings;
mod solution;
mod sum;
mod table;
mod theme;
mod widget;

pub mod view;

pub use element::{Command, Element};
pub use exhibit::Event;
pub use fit::Fit;
pub use game::GameWidget;
pub use lesson::{LessonInput, LessonWidget};
pub use replay::{CAPTIONS, EXAMPLE_MOVES, ReplayInput, ReplayLine, ReplayWidget, read_captions};
pub use script_settings::check_names;
pub use solution::Solution;
pub use sum::{SumView, SumWidget};
pub use table::{OPEN_ROW, POSITIONS, TableRow, TableWidget};
pub use theme::WidgetTheme;
pub use widget::{Kind, Widget, WidgetInput};

#[cfg(test)]
mod tests;

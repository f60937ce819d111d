//! Widgets for other people's pages: what each shows, and what a reader does to it.

mod element;
mod exhibit;
mod fit;
mod game;
mod lesson;
mod pattern;
mod players;
mod question;
mod replay;
mod script_settings;
mod solution;
mod sum;
mod table;
mod theme;
mod trace;
mod widget;

pub mod view;

pub use element::{Command, Element};
pub use exhibit::Event;
pub use fit::Fit;
pub use game::GameWidget;
pub use lesson::{LessonInput, LessonWidget};
pub use players::PLAYERS;
pub use question::{QuestionInput, QuestionWidget, WORDING};
pub use replay::{CAPTIONS, EXAMPLE_MOVES, ReplayInput, ReplayLine, ReplayWidget, read_captions};
pub use script_settings::check_names;
pub use solution::Solution;
pub use sum::{SumView, SumWidget};
pub use table::{OPEN_ROW, POSITIONS, TableInput, TableRow, TableWidget};
pub use theme::WidgetTheme;
pub use trace::Trace;
pub use widget::{Kind, Widget, WidgetInput};

#[cfg(test)]
mod tests;

//! A playable match, the parts of it that other features use, and the Play page.

mod computer;
mod dialogs;
mod dock;
mod host;
mod match_view;
mod move_list;
mod nimatron;
mod page;
mod picker;
mod remedy;
mod setup;
mod staging;
mod status_line;
mod table;
mod toolbar;
mod why;

pub use computer::use_computer;
pub use dock::{Dock, Tone, lead_and_detail};
pub use match_view::GameView;
pub use nimatron::{nimatron, speaking};
pub use page::play_page;
pub use picker::{Picker, game_select};
pub use remedy::remedy;
pub use setup::SetupDialog;
pub use status_line::StatusLine;
pub use table::{Table, use_rewound};
pub use toolbar::{sight_switch, sights};

#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

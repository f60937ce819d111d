//! A game, a figure or a lesson that stands alone: in an element, a frame or the Embed page.

mod framed;
mod guest;
mod kinds;
mod lesson;
mod question;
mod replay;
pub mod script_api;
mod stage;
mod tables;
mod trace;
mod widget_box;

pub use framed::{FramedPage, FramedWidget};
pub use kinds::load_for;
pub use widget_box::{Computer, WidgetView};

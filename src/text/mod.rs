//! Text at the program's edges: fields that come in, and messages that go out.
//!
//! The sentences themselves are in `locales/`.

mod ambiguity;
mod catalogue;
pub mod date;
pub mod direction;
#[cfg(test)]
pub mod english;
mod errors;
pub mod escape;
mod fields;
mod language;
mod link;
pub mod list;
pub mod marks;
mod message;
mod problem;
pub mod reach;
mod rounded;

pub use ambiguity::{Ambiguity, LAYOUT};
pub use catalogue::{Catalogue, Value};
pub use fields::{Choice, Fields};
pub use language::{LANG, Language};
pub use link::MAX_LINK_BYTES;
pub(crate) use message::msg;
pub use message::{Arg, Message};
pub use problem::{Problem, Refusal};
pub use rounded::Rounded;

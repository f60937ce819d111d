//! Buttons, fields, dialogs and hooks that every page may use. They know nothing of Nim.

mod bad_link;
mod button;
mod dialog;
mod field;
pub mod hooks;
mod icon;
mod intro;
mod kept;
mod notice;
pub mod part;
mod print;
mod qr;
mod radios;
mod readings;
pub mod router;
mod share;
mod squares;
pub mod text;
mod title;
mod translation;

pub use bad_link::BadLink;
pub use button::{Button, Disclosure, Toggle, sending, tool};
pub use dialog::Dialog;
pub use field::{ListEntry, TextField};
pub use icon::{Icon, icon};
pub use intro::Intro;
pub use kept::{Kept, not_kept, use_kept};
pub use notice::alert;
pub use print::print_button;
pub use qr::{QrButton, QrDialog};
pub use radios::{Radios, radio_options};
pub use readings::readings;
pub use share::{Copyable, SendButton, SharedLink};
pub use squares::squares;
pub use title::Title;
pub use translation::Translation;

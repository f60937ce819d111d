//! Buttons, switches, fields and the like, which know nothing of Nim.

mod button;
mod dialog;
mod field;
mod icon;
mod notice;
mod radios;

pub use button::{Button, Disclosure, Toggle, sending};
pub use dialog::Dialog;
pub use field::{ListEntry, TextField};
pub use icon::{Icon, icon};
pub use notice::alert;
pub use radios::{Radios, radio_options};

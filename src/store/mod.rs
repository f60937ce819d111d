//! Versioned records that several tabs share. Each feature brings its own kinds, and
//! `docs/progress.md` gives the format.

mod kind;
mod record;
mod rivals;
pub mod sound;
mod tab;
pub mod theme;

pub use kind::{Kind, Unread, is_name, named};
pub use record::{Record, Storage, VERSION_LINE};
pub use rivals::Rivals;
pub use tab::{Snapshot, Store};

#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;

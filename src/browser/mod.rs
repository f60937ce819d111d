//! What only a browser can do. Sandboxes and privacy settings may forbid any of it, so nothing
//! here fails loudly.

pub mod address;
pub mod catalogue;
pub mod clipboard;
pub mod clock;
pub mod dom;
pub mod files;
pub mod frame;
pub mod full_screen;
pub mod keys;
pub mod language;
pub mod object;
pub mod one_file;
pub mod own_entry;
pub mod paint;
pub mod png;
pub mod random;
pub mod scorm;
pub mod share_sheet;
pub mod sight;
pub mod sound;
pub mod storage;
pub mod taps;

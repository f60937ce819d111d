//! The Embed page, its snippets and still pictures.

mod captions;
mod draft;
mod editor;
mod folder;
mod script_still;
mod snippet;
mod still;

pub mod view;

pub use draft::{Draft, Revision};
pub use editor::{Change, Editor};
pub use script_still::svg_of;
pub use snippet::{Format, title};
pub use still::{Shade, Still};

#[cfg(test)]
pub mod tests;

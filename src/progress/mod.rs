//! The one record of all that someone has done, in which each feature keeps its lines.

pub mod file;
mod record;

pub mod view;

pub use record::Progress;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

//! Figures that need no script: a picture as an SVG file, and its numbers as Markdown or HTML.
//!
//! A [`Still`] is plain data with its words filled in, and the `of_` files make one of each
//! widget. `svg/` draws a still, and `written.rs` writes it out.

mod content;
mod of_game;
mod of_sum;
mod of_widget;
mod svg;
mod table;
mod written;

pub use content::Still;
pub use svg::Shade;

#[cfg(test)]
mod tests;

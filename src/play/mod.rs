//! A match between two players: its settings, its state, the opponents, and what to say about it.

pub mod advice;
pub mod analysis;
pub mod fields;
pub mod opponent;
pub mod presets;
pub mod review;
pub mod settings;
pub mod state;
pub mod tally;
pub mod variants;
pub mod why;
pub mod words;

#[cfg(test)]
mod tests;

//! A match between two players: its settings, its state, the opponents, and what to say about it.

pub mod advice;
pub mod aids;
pub mod mood;
pub mod opponent;
pub mod presets;
pub mod remedy;
pub mod review;
pub mod script;
pub mod settings;
pub mod setup;
pub mod side;
pub mod state;
pub mod status;
pub mod why;

pub mod view;

#[cfg(test)]
mod tests;

//! A match between two players: its settings, its state, the opponents, and what to say about it.

pub mod advice;
pub mod aids;
pub mod analysis;
pub mod board;
pub mod film;
pub mod manner;
pub mod opponent;
pub mod presets;
pub mod review;
pub mod settings;
pub mod setup;
pub mod side;
pub mod state;
pub mod status;
pub mod theme;
pub mod why;
pub mod working;

#[cfg(test)]
mod tests;

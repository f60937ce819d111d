//! Lessons and puzzles as data, and the one runner for them.

pub mod drill;
pub mod embed;
pub mod figure;
pub mod lesson;
pub mod practice;
pub mod progress;
mod prose;
pub mod quiz;
pub mod run;
mod slips;
pub mod step;

#[cfg(test)]
mod tests;

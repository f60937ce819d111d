//! Lessons, practice, the ladder and the daily five as data, and their runners.

pub mod attempt;
pub mod daily;
mod data_file;
pub mod date;
pub mod drill;
pub mod experiments;
mod facts;
pub mod feedback;
pub mod figure;
pub mod given;
pub mod ladder;
pub mod lesson;
mod lesson_file;
pub mod plans;
pub mod practice;
pub mod progress;
pub mod progress_file;
pub mod quiz;
pub mod remedy;
pub mod run;
pub mod skill;
mod slips;
pub mod step;
pub mod steps_taken;
mod typed_answer;
mod values;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;

//! Lessons, Practice and assignments as data, and their one runner.

pub mod assignment;
pub mod attempt;
pub mod cover;
pub mod data_file;
pub mod drill;
pub mod experiments;
mod facts;
pub mod feedback;
pub mod figure;
pub mod given;
pub mod lesson;
pub mod lesson_file;
mod only_try;
pub mod practice;
pub mod quiz;
pub mod run;
pub mod skill;
pub mod slip;
mod slips;
pub mod step;
pub mod steps_taken;
mod typed_answer;
mod values;

pub mod view;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;

mod assignments;
mod claims;
mod experiments;
mod files;
pub mod learner;
mod parsers;
mod practice;
mod runner;
pub mod wording;

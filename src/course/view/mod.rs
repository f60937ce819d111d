//! Lessons, and the Learn and Practice pages.

pub mod assignment;
pub mod learn;
pub mod lesson;
pub mod lists;
pub mod practice;

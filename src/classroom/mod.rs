//! A teacher's tools: plans, the editor of assignments, slides, the markbook, SCORM and paper.

mod draft;
mod markbook;
mod plans;
mod scorm;
mod sheet;
mod subject;

pub mod view;

pub use plans::read_assignment;
pub use sheet::Sheet;
pub use subject::Subject;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;

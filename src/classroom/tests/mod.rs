mod editor;
mod markbook;
mod paper;
mod plans;

pub use plans::plan_messages;

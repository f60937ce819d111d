//! Who wins any position, or a file of them, in any game.

mod case;
mod cases;
mod link;
mod list;
mod reasoning;
mod starts;
mod state;

pub mod view;

pub use case::{Case, Verdict};
pub use cases::CaseFile;
pub use list::{LONGEST_SHOWN, ListEdit, Shown};
pub use reasoning::Reasoning;
pub use state::{Analysis, Change};

#[cfg(test)]
mod tests;

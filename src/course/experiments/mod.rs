//! The things to try in the lessons on XOR at work. Each has a picture of its own, and no heaps.

mod apparatus;
pub mod cipher;
pub mod circuit;
pub mod disks;
pub mod gates;
pub mod hamming;
pub mod leak;
mod list;
pub mod parity;
pub mod program;

pub use list::Experiment;

//! The picture of each experiment.

mod cipher;
mod circuit;
mod disks;
mod gates;
mod hamming;
mod hands;
mod leak;
mod list;
mod parity;
mod program;

pub use list::experiment;

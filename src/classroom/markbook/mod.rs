//! A class's results, from whatever text or file holds their links.

mod book;
mod class;
mod finder;
mod result_link;
mod sources;
mod spreadsheet;

pub use book::{MOST_BYTES, Markbook};
pub use class::{Class, Pupil};
pub use sources::{links_in_archive, links_not_in};
pub use spreadsheet::{FILE_NAME, csv};

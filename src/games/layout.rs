//! The ways in which a text of several lines can be read.

use std::fmt;

/// How lines of numbers make up cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// `counted`: a count, then its heaps, on the same line or on the lines below.
    Counted,
    /// `lines`: each line, or each pair of brackets, is a case.
    Lines,
    /// `list`: every number is a heap of one case.
    List,
}

/// One way to read a text. It prints and parses as its layout's name, and then a word for each
/// field that is set: `list`, `lines-headed`, `list-thousands-total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reading {
    /// How the lines make up cases.
    pub layout: Layout,
    /// The first line is the number of cases.
    pub headed: bool,
    /// Commas or no-break spaces between digits group thousands.
    pub thousands: bool,
    /// A labelled first or last line is a total, and is left out.
    pub total: bool,
}

/// A reading that an ambiguous text may have, and what it would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// What to give to [`Reader::reading`](crate::Reader::reading) to choose it.
    pub reading: Reading,
    /// How many cases there would be.
    pub cases: usize,
    /// How many heaps they would have in all.
    pub heaps: usize,
}

pub(super) const LAYOUTS: [(&str, Layout); 3] =
    [("counted", Layout::Counted), ("lines", Layout::Lines), ("list", Layout::List)];

impl From<Layout> for Reading {
    fn from(layout: Layout) -> Self {
        Self { layout, headed: false, thousands: false, total: false }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(LAYOUTS[self.layout as usize].0)?;
        let words = [("headed", self.headed), ("thousands", self.thousands), ("total", self.total)];
        words.iter().filter(|(_, is_set)| *is_set).try_for_each(|(word, _)| write!(f, "-{word}"))
    }
}

//! A text as rows of numbers, before it is known which of them are heaps.

use std::ops::Range;

use super::characters::{before, line_number, lines, onward};
use super::entries::entries;
use super::number::{THOUSANDS_DIGITS, read_number};
use super::wrapping::{Unwrapped, bracketed_lists, unwrap_list};
use crate::games::error::{Cause, Error, NumberFault, Place, excerpt};
use crate::games::moves::LETTERS;

/// A line, or one list in brackets. It holds at least one number.
pub struct TextRow<'a> {
    pub text: &'a str,
    /// Its part of [`Rows::numbers`].
    pub span: Range<usize>,
    pub is_bracketed: bool,
}

pub struct Rows<'a> {
    text: &'a str,
    pub unwrapped: Unwrapped<'a>,
    pub numbers: Vec<u64>,
    /// There is at least one.
    pub rows: Vec<TextRow<'a>>,
}

impl TextRow<'_> {
    /// Whether it is one bare number, as a count is.
    pub fn is_lone(&self) -> bool {
        self.span.len() == 1 && !self.is_bracketed
    }
}

impl<'a> Rows<'a> {
    /// Reads plain text. `largest` is the limit to name for a number that is beyond any limit.
    pub fn read(text: &'a str, largest: u64) -> Result<Self, Error> {
        let unwrapped = unwrap_list(text)?;
        let mut read = Self { text, unwrapped, numbers: Vec::new(), rows: Vec::new() };
        for line in lines(unwrapped.list).chain(unwrapped.footer) {
            match bracketed_lists(line) {
                Some(lists) => lists.iter().try_for_each(|list| read.add(list, true, largest))?,
                None => read.add(line, false, largest)?,
            }
        }
        match unwrapped.count {
            _ if read.rows.is_empty() => Err(Cause::NoHeaps.into()),
            Some(said) if said != read.numbers.len() as u64 => {
                Err(Cause::WrongHeapCount { said, found: read.numbers.len() }.into())
            }
            _ => Ok(read),
        }
    }

    fn add(&mut self, text: &'a str, is_bracketed: bool, largest: u64) -> Result<(), Error> {
        let start = self.numbers.len();
        for (heap, entry) in entries(text).enumerate() {
            let number = read_number(entry, u64::MAX);
            let refuse = |fault| self.placed(self.cause(fault, entry, heap, largest), entry, heap);
            self.numbers.push(number.map_err(refuse)?);
        }
        if self.numbers.len() == start {
            return Err(self.on_line_of(text, Cause::NoHeaps));
        }
        self.rows.push(TextRow { text, span: start..self.numbers.len(), is_bracketed });
        Ok(())
    }

    fn cause(&self, fault: NumberFault, entry: &str, heap: usize, largest: u64) -> Cause {
        let may_be_a_group = heap > 0 && entry.len() == THOUSANDS_DIGITS;
        let follows_a_comma = before(self.text, entry).ends_with(',');
        let fault = match fault {
            _ if entry.is_empty() => return Cause::MissingSize { heap },
            NumberFault::TooLarge { .. } => NumberFault::TooLarge { limit: largest },
            NumberFault::LeadingZeros if may_be_a_group => NumberFault::ThousandsGroup,
            NumberFault::UnmarkedBinary if may_be_a_group && follows_a_comma => {
                NumberFault::ThousandsGroup
            }
            _ => fault,
        };
        Cause::Number { text: excerpt(entry), fault }
    }

    /// An error about the number with this index. `cause` is given the number as it is written.
    pub fn refuse(&self, index: usize, cause: impl FnOnce(String) -> Cause) -> Error {
        let row = &self.rows[self.rows.partition_point(|row| row.span.end <= index)];
        let heap = index - row.span.start;
        let entry = entries(row.text).nth(heap).unwrap_or(row.text);
        self.placed(cause(excerpt(entry)), entry, heap)
    }

    pub fn on_line_of(&self, part: &str, cause: Cause) -> Error {
        Error::from(cause).at(Place::Line { line: line_number(self.text, part) })
    }

    /// `heap` counts along the entry's row.
    fn placed(&self, cause: Cause, entry: &str, heap: usize) -> Error {
        let is_one_line = lines(self.unwrapped.list).nth(1).is_none();
        let error = Error::from(cause);
        // Names beyond Z, such as BGDM, help nobody to find a heap.
        if !is_one_line && matches!(error.cause(), Cause::MissingSize { .. }) {
            error.at(Place::Line { line: line_number(self.text, entry) })
        } else if !is_one_line || heap >= LETTERS {
            error.at(Place::HeapOnLine { heap, line: line_number(self.text, entry) })
        } else if matches!(error.cause(), Cause::Number { .. }) {
            error.at(Place::Heap { heap })
        } else {
            // The other causes say where they are themselves.
            error
        }
    }

    /// Whether one comma ends the row. Several are a spreadsheet's empty cells.
    pub fn runs_on(&self, row: &TextRow) -> bool {
        let after = onward(self.text, row.text)[row.text.len()..].trim_start_matches(' ');
        after.starts_with(',') && !after.starts_with(",,")
    }

    /// The rows without one that may be their total, if there is such a row.
    pub fn without_total(&self) -> Option<&[TextRow<'a>]> {
        let (first, others) = self.rows.split_first().filter(|(_, others)| !others.is_empty())?;
        if self.unwrapped.footer.is_some() {
            return Some(&self.rows[..others.len()]);
        }
        let is_labelled = before(self.text, first.text).trim_end_matches(' ').ends_with([':', '=']);
        let sum = || self.numbers[1..].iter().map(|&number| u128::from(number)).sum::<u128>();
        (is_labelled && first.is_lone() && sum() == self.numbers[0].into()).then_some(others)
    }
}

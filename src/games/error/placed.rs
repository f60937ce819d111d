//! An error is a cause, and the place where it was found.

use std::ops::RangeInclusive;

use super::cause::{Cause, Quantity, Rule};
use super::kind::ErrorKind;
use crate::games::moves::Move;

/// Refused input. It displays as an English sentence that names the value and the cause.
///
/// ```
/// use nimsum::{Cause, Limits, NumberFault, Place, parse_heaps};
///
/// let error = parse_heaps("3 -4", Limits::NONE).unwrap_err();
/// assert_eq!(error.to_string(), "Heap B: “-4” is negative. Use 0 or more.");
/// assert_eq!(error.kind().code(), "bad-number");
/// assert_eq!(error.place(), Some(Place::Heap { heap: 1 }));
/// assert!(matches!(error.cause(), Cause::Number { fault: NumberFault::Negative, .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: Cause,
    place: Option<Place>,
}

/// Where in a text an [`Error`] was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// A heap of a short list, which is named by its letter.
    Heap {
        /// The heap's index, from 0.
        heap: usize,
    },
    /// A heap of a long list, or of a text of several lines.
    HeapOnLine {
        /// Its index among the numbers of its line, from 0.
        heap: usize,
        /// The line's number, from 1.
        line: usize,
    },
    /// A whole line.
    Line {
        /// The line's number, from 1.
        line: usize,
    },
}

impl Error {
    /// The broad kind. The wording of the message may change; this does not.
    pub fn kind(&self) -> ErrorKind {
        self.cause.kind()
    }

    /// Exactly what is wrong, with the values.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// Where it is wrong, if the input was a list.
    pub fn place(&self) -> Option<Place> {
        self.place
    }

    /// Whether a count in the text disagrees with the heaps or the cases that follow it.
    pub fn is_miscount(&self) -> bool {
        matches!(
            self.cause(),
            Cause::WrongHeapCount { .. }
                | Cause::WrongCaseCount { .. }
                | Cause::MissingCount { .. }
        )
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None }
    }
}

impl Rule {
    pub(crate) fn broken_by(self, mv: Move) -> Error {
        Cause::IllegalMove { mv, rule: self }.into()
    }
}

impl Quantity {
    /// The value as a `usize`, if it is one of those allowed.
    pub(crate) fn check(self, value: u64, allowed: RangeInclusive<usize>) -> Result<usize, Error> {
        let (least, most) = (*allowed.start() as u64, *allowed.end() as u64);
        if (least..=most).contains(&value) {
            Ok(value as usize)
        } else {
            Err(Cause::OutOfRange { quantity: self, value, least, most }.into())
        }
    }
}

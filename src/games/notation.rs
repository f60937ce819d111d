//! Moves and heap names, as written in links.

use std::fmt;
use std::str::FromStr;

use super::{Error, ErrorKind, quoted};

/// A heap's index, displayed as spreadsheets name their columns: A to Z, then AA, AB.
///
/// ```
/// assert_eq!(nimsum::HeapName(0).to_string(), "A");
/// assert_eq!(nimsum::HeapName(27).to_string(), "AB");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeapName(pub usize);

impl HeapName {
    fn parse(letters: &str) -> Option<usize> {
        letters.bytes().try_fold(None, |before: Option<usize>, letter| {
            let last = letter.is_ascii_alphabetic().then(|| letter.to_ascii_uppercase() - b'A')?;
            let skipped = before.map_or(Some(0), |index| index.checked_add(1)?.checked_mul(26))?;
            skipped.checked_add(last.into()).map(Some)
        })?
    }
}

impl fmt::Display for HeapName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 >= 26 {
            HeapName(self.0 / 26 - 1).fmt(f)?;
        }
        write!(f, "{}", char::from(b'A' + (self.0 % 26) as u8))
    }
}

/// A move. It is read and written in the notation of links, ignoring case and outer spaces.
///
/// ```
/// use nimsum::Move;
///
/// let mv: Move = "b12".parse()?;
/// assert_eq!(mv, Move::Take { heap: 1, count: 12 });
/// assert_eq!(mv.to_string(), "B12");
/// # Ok::<(), nimsum::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Take stones from a heap: `A2`.
    Take {
        /// The heap's index, from 0.
        heap: usize,
        /// How many stones go.
        count: u64,
    },
}

impl Move {
    pub(crate) fn illegal(self, cause: fmt::Arguments<'_>) -> Error {
        let message = format!("{self} is not a legal move: {cause}.");
        Error::new(ErrorKind::IllegalMove, message)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Take { heap, count } => write!(f, "{}{count}", HeapName(heap)),
        }
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        parse_take(text).ok_or_else(|| {
            let message = format!(
                "{} is not a move. Write the heap’s letter, then how many to take: A2.",
                quoted(text)
            );
            Error::new(ErrorKind::BadNotation, message)
        })
    }
}

fn parse_take(text: &str) -> Option<Move> {
    let (letters, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    Some(Move::Take { heap: HeapName::parse(letters)?, count: digits.parse().ok()? })
}

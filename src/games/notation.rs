//! Moves and heap names, as written in links.

use std::fmt;
use std::str::FromStr;

use super::{Error, ErrorKind, Star, quoted};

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
    /// Put a token on a stack: `toB`.
    Place {
        /// The stack's index, from 0.
        stack: usize,
    },
    /// Take neighbours from a ring, clockwise: `5x3` takes three, from the fifth stone on.
    Arc {
        /// The index of the first stone, from 0.
        start: usize,
        /// How many stones go.
        length: usize,
    },
    /// Remove edges at one vertex of a graph: `ab.ac`.
    Cut(Star),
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
            Self::Place { stack } => write!(f, "to{}", HeapName(stack)),
            Self::Arc { start, length } => write!(f, "{}x{length}", start.saturating_add(1)),
            Self::Cut(star) => star.fmt(f),
        }
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        if text
            .split('.')
            .all(|edge| edge.len() == 2 && edge.bytes().all(|c| c.is_ascii_alphabetic()))
        {
            return Star::parse(text).map(Self::Cut);
        }
        parse_other(&text.to_ascii_lowercase()).ok_or_else(|| {
            let message = format!("{} is not a move. Write A2 for a heap, toB for a stack, 5x3 for a ring or ab.ac for a graph.", quoted(text));
            Error::new(ErrorKind::BadNotation, message)
        })
    }
}

fn parse_other(text: &str) -> Option<Move> {
    let number = |digits: &str| digits.parse::<u64>().ok().filter(|_| !digits.starts_with('+'));
    match text.find(|c: char| c.is_ascii_digit()) {
        None => Some(Move::Place { stack: HeapName::parse(text.strip_prefix("to")?)? }),
        Some(0) => {
            let (start, length) = text.split_once('x')?;
            let start = number(start)?.checked_sub(1)?.try_into().ok()?;
            Some(Move::Arc { start, length: number(length)?.try_into().ok()? })
        }
        Some(digits) => Some(Move::Take {
            heap: HeapName::parse(&text[..digits])?,
            count: number(&text[digits..])?,
        }),
    }
}

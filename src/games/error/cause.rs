//! Everything that the library can refuse, as data.

// Each variant's comment covers its fields.
#![allow(missing_docs)]

use super::kind::ErrorKind;
use crate::games::edges::Edge;
use crate::games::layout::Candidate;
use crate::games::moves::Move;

/// What an [`Error`](crate::Error) is about.
///
/// A `text` is the offending part of the input, cut to 32 characters. Indexes count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The input is longer than this many megabytes.
    TextTooLong { megabytes: usize },
    /// A number was expected, and the input is empty.
    NoNumber,
    /// A word is not a number that can be used.
    Number { text: String, fault: NumberFault },
    /// A list was expected, and the input holds none.
    NoHeaps,
    /// Nothing stands between two commas, where this heap's size should be.
    MissingSize { heap: usize },
    /// The list goes past its limit at this word.
    TooManyHeaps { text: String, limit: usize },
    /// What stands before the `=` or `:` holds numbers, which would be lost with it.
    HeapsInLabel { text: String },
    /// Several rows and columns stand under this heading, so some may not be heaps.
    Table { text: String },
    /// A count says one number of heaps, and another number is given.
    WrongHeapCount { said: u64, found: usize },
    /// The first line says one number of cases, and another number is given.
    WrongCaseCount { said: u64, found: usize },
    /// A case starts with this line, and not with a count on a line of its own.
    MissingCount { text: String },

    /// The text may be read in each of these ways. If it starts as counted cases do, `miscount` gives
    /// the line and the cause of the count that does not fit.
    Ambiguous { candidates: Vec<Candidate>, miscount: Option<(usize, Box<Cause>)> },
    /// The text is not the name of a [`Reading`](crate::Reading).
    NotALayout { text: String },
    /// One position was wanted, and the text is a file of this many.
    SeveralCases { cases: usize },
    /// The text is in no game's notation.
    NotAMove { text: String },
    /// The text is not two letters.
    NotAnEdge { text: String },
    /// An edge has the same letter at both ends.
    Loop { text: String },
    /// A move lists one edge twice.
    EdgeTwiceInMove { text: String },
    /// A move lists edges that do not meet at one vertex.
    NoSharedVertex { text: String },
    /// A move on several heaps names one twice, or names more than three.
    BadParts { text: String },
    /// This has no place in a position.
    NotAPosition { text: String },
    /// A position lacks this key.
    MissingKey { key: &'static str },
    /// A position has this key's list at the wrong length.
    WrongLength { key: &'static str, wanted: usize, found: usize },
    /// A move is well written, but breaks a rule.
    IllegalMove { mv: Move, rule: Rule },

    /// A game's size is not from `least` to `most`.
    OutOfRange { quantity: Quantity, value: u64, least: u64, most: u64 },
    /// A subtraction game's largest take is 0.
    NoTakeAllowed,
    /// Candy Nim cannot be searched with this many heaps, and the largest this large.
    TooMuchCandy { heaps: usize, largest: u64 },
    /// A graph has more edges than can be solved.
    TooManyEdges { count: usize, limit: usize },
    /// A graph lists this edge twice.
    EdgeTwiceInGraph { edge: Edge },
    /// A subtraction set is solved in misère play for one heap only.
    MisereNeedsOneHeap { heaps: usize },
    /// A subtraction set's values show no period among the first `bound`, and a heap is beyond those.
    NoPeriod { bound: usize },
}

/// What is wrong with a word that should be a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumberFault {
    /// `three`
    NotANumber,
    /// `-3`
    Negative,
    /// `2.5` or `1/2`
    NotWhole,
    /// `[3`
    StrayBracket,
    /// `014`
    LeadingZeros,
    /// `0110`, which may be meant as binary.
    UnmarkedBinary,
    /// The `000` of `1,000`.
    ThousandsGroup,
    /// `1.000`, which is one in some countries and a thousand in others.
    AmbiguousSeparator,
    /// `1.2E+11`, as a spreadsheet shows a number that it has rounded.
    Scientific,
    /// `2^5`, which may be a power or an XOR.
    AmbiguousCaret,
    /// A number above `limit`.
    TooLarge { limit: u64 },
}

/// The rule that an illegal move breaks. Indexes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The move must take from a heap.
    MustTake,
    /// The game has no such heap.
    NoSuchHeap { heap: usize },
    /// The heap has no stones.
    EmptyHeap { heap: usize },
    /// The move takes nothing.
    TakeAtLeastOne,
    /// The heap has only `size` stones.
    HeapTooSmall { heap: usize, size: u64 },
    /// The move takes more than `most`.
    TakeAtMost { most: u64 },
    /// Another heap is larger.
    NotLargest { heap: usize },
    /// The game does not allow taking this many.
    NotAmongTheTakes { count: u64 },
    /// The move touches more than `most` heaps.
    TooManyHeaps { most: usize },
    /// The move takes different numbers from the two heaps.
    SameFromBoth,
    /// The move must place a token.
    MustPlace,
    /// No token is left to place.
    AllPlaced,
    /// The game has no such stack.
    NoSuchStack { stack: usize },
    /// The move must take from the ring.
    MustTakeArc,
    /// The move starts beyond the last of the ring's stones.
    BeyondRing { ring: usize },
    /// The move takes no stones from the ring, or more than `most`.
    ArcLength { most: usize },
    /// The stone has been taken.
    StoneGone { stone: usize },
    /// The move must remove edges.
    MustCut,
    /// The graph does not have this edge.
    NoSuchEdge { edge: Edge },
}

/// A size that a game limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quantity {
    /// The stones of a ring.
    Ring,
    /// The tokens of Building Nim.
    Tokens,
    /// The stacks of Building Nim.
    Stacks,
    /// How many takes a subtraction set lists.
    Takes,
    /// One of those takes.
    Take,
    /// How many heaps a move of Moore's Nim may touch.
    HeapsInAMove,
}

impl Cause {
    pub(super) fn kind(&self) -> ErrorKind {
        match self {
            Self::OutOfRange { value, least, .. } if value < least => ErrorKind::TooSmall,
            Self::NoTakeAllowed => ErrorKind::TooSmall,
            Self::OutOfRange { .. }
            | Self::Number { fault: NumberFault::TooLarge { .. }, .. }
            | Self::TooMuchCandy { .. } => ErrorKind::TooLarge,
            Self::TextTooLong { .. } | Self::TooManyHeaps { .. } | Self::TooManyEdges { .. } => {
                ErrorKind::TooLong
            }
            Self::NoNumber
            | Self::Number { .. }
            | Self::NoHeaps
            | Self::MissingSize { .. }
            | Self::HeapsInLabel { .. }
            | Self::Table { .. }
            | Self::WrongHeapCount { .. }
            | Self::WrongCaseCount { .. }
            | Self::MissingCount { .. } => ErrorKind::BadNumber,
            Self::NotAMove { .. }
            | Self::NotAnEdge { .. }
            | Self::Loop { .. }
            | Self::EdgeTwiceInMove { .. } => ErrorKind::BadNotation,
            Self::NoSharedVertex { .. } | Self::IllegalMove { .. } => ErrorKind::IllegalMove,
            Self::NoPeriod { .. } => ErrorKind::TooLarge,
            Self::MisereNeedsOneHeap { .. } => ErrorKind::Inapplicable,
            Self::WrongLength { .. }
            | Self::MissingKey { .. }
            | Self::NotAPosition { .. }
            | Self::BadParts { .. } => ErrorKind::BadNotation,
            Self::EdgeTwiceInGraph { .. } | Self::NotALayout { .. } => ErrorKind::BadValue,
            Self::SeveralCases { .. } => ErrorKind::TooLong,
            Self::Ambiguous { .. } => ErrorKind::Ambiguous,
        }
    }
}

/// Someone's text, cut short so that junk cannot flood a message.
pub(crate) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 32;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

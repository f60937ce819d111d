//! A learner's answer to one question, as a result's link carries it.

use std::fmt;

use crate::games::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    /// A number that was typed or set in bits, or the index of a choice.
    Number(u64),
    Move(Move),
    /// The winning moves were shown before any answer.
    Hinted,
    Skipped,
    /// A lesson's step was finished. Its slips are part of learning, and are not marked.
    Done,
}

impl Given {
    pub fn read(word: &str) -> Option<Self> {
        match word {
            "hint" => Some(Self::Hinted),
            "skip" => Some(Self::Skipped),
            "done" => Some(Self::Done),
            _ => word.parse().map(Self::Number).or_else(|_| word.parse().map(Self::Move)).ok(),
        }
    }
}

impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Move(mv) => mv.fmt(f),
            Self::Hinted => f.write_str("hint"),
            Self::Skipped => f.write_str("skip"),
            Self::Done => f.write_str("done"),
        }
    }
}

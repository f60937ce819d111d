//! What can be practised, and how hard.

use crate::text::{Choice, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Binary,
    Decimal,
    NimSum,
    Safe,
    Move,
    Count,
    Misere,
    Missing,
    Parity,
    Xor,
    Gates,
    Key,
}

impl Choice for Skill {
    const ALL: &'static [(&'static str, Self)] = &[
        ("binary", Self::Binary),
        ("decimal", Self::Decimal),
        ("nim-sum", Self::NimSum),
        ("safe", Self::Safe),
        ("move", Self::Move),
        ("count", Self::Count),
        ("misere", Self::Misere),
        ("missing", Self::Missing),
        ("parity", Self::Parity),
        ("xor", Self::Xor),
        ("gates", Self::Gates),
        ("key", Self::Key),
    ];
}

impl Skill {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().map(|&(_, skill)| skill)
    }

    pub fn title(self) -> Message {
        match self {
            Self::Binary => msg!("skill-binary"),
            Self::NimSum => msg!("skill-nim-sum"),
            Self::Safe => msg!("skill-safe"),
            Self::Move => msg!("skill-move"),
            Self::Count => msg!("skill-count"),
            Self::Misere => msg!("skill-misere"),
            Self::Decimal => msg!("skill-decimal"),
            Self::Missing => msg!("skill-missing"),
            Self::Parity => msg!("skill-parity"),
            Self::Xor => msg!("skill-xor"),
            Self::Gates => msg!("skill-gates"),
            Self::Key => msg!("skill-key"),
        }
    }

    /// What to do, in words that suit both the screen and paper.
    pub fn instruction(self) -> Message {
        match self {
            Self::Binary => msg!("skill-binary.instruction"),
            Self::NimSum => msg!("skill-nim-sum.instruction"),
            Self::Safe => msg!("skill-safe.instruction"),
            Self::Move => msg!("skill-move.instruction"),
            Self::Count => msg!("skill-count.instruction"),
            Self::Misere => msg!("skill-misere.instruction"),
            Self::Decimal => msg!("skill-decimal.instruction"),
            Self::Missing => msg!("skill-missing.instruction"),
            Self::Parity => msg!("skill-parity.instruction"),
            Self::Xor => msg!("skill-xor.instruction"),
            Self::Gates => msg!("skill-gates.instruction"),
            Self::Key => msg!("skill-key.instruction"),
        }
    }

    /// How to do it on paper.
    pub fn method(self) -> Message {
        let sum = msg!("worksheet-how-sum");
        match self {
            Self::Binary => msg!("worksheet-how-binary"),
            Self::Decimal => msg!("worksheet-how-decimal"),
            Self::Parity => msg!("worksheet-how-parity"),
            Self::Missing => msg!("worksheet-how-missing"),
            Self::Gates => msg!("worksheet-how-gates"),
            Self::NimSum | Self::Xor | Self::Key => sum,
            Self::Safe => sum.then(msg!("worksheet-how-sum.safe")),
            Self::Move => sum.then(msg!("worksheet-how-sum.move")),
            Self::Count => sum.then(msg!("worksheet-how-sum.count")),
            Self::Misere => sum.then(msg!("worksheet-how-sum.misere")),
        }
    }

    /// The skill after this one, or the first after the last.
    pub(super) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()].1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    #[default]
    One,
    Two,
    Three,
    Four,
}

impl Choice for Level {
    const ALL: &'static [(&'static str, Self)] =
        &[("1", Self::One), ("2", Self::Two), ("3", Self::Three), ("4", Self::Four)];
}

impl Level {
    pub const TOP: Self = Self::Four;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        Self::ALL.iter().map(|&(_, level)| level)
    }

    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// This level's entry in a list that has one for each.
    pub fn pick<T: Copy>(self, entries: [T; 4]) -> T {
        entries[self as usize]
    }

    pub(super) fn above(self) -> Option<Self> {
        Self::all().find(|&level| level > self)
    }

    pub(super) fn below(self) -> Option<Self> {
        Self::all().rfind(|&level| level < self)
    }
}

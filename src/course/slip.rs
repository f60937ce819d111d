//! The mistakes that a teacher knows by name.

use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Added,
    UsedOr,
    BackToFront,
    CopiedTheBits,
    CountedTheOnes,
    TookTheSum,
    WrongHeap,
    WrongAmount,
    ZeroInMisere,
    LeftABigHeap,
    TrustedAnEvenTotal,
    CountedColumns,
    GaveTheSum,
}

impl Slip {
    /// “9 used OR”.
    pub fn made_by(self, count: usize) -> Message {
        match self {
            Self::Added => msg!("slipped-added", count),
            Self::UsedOr => msg!("slipped-used-or", count),
            Self::BackToFront => msg!("slipped-back-to-front", count),
            Self::CopiedTheBits => msg!("slipped-copied-the-bits", count),
            Self::CountedTheOnes => msg!("slipped-counted-the-ones", count),
            Self::TookTheSum => msg!("slipped-took-the-sum", count),
            Self::WrongHeap => msg!("slipped-wrong-heap", count),
            Self::WrongAmount => msg!("slipped-wrong-amount", count),
            Self::ZeroInMisere => msg!("slipped-zero-in-misere", count),
            Self::LeftABigHeap => msg!("slipped-left-a-big-heap", count),
            Self::TrustedAnEvenTotal => msg!("slipped-even-total", count),
            Self::CountedColumns => msg!("slipped-counted-columns", count),
            Self::GaveTheSum => msg!("slipped-gave-the-sum", count),
        }
    }
}

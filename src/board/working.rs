//! A position's columns and their sum, away from any board.

use super::columns::Bits;
use crate::games::{HeapName, Position};
use crate::text::{Message, msg};
use crate::variants::{Spotlight, explained};

#[derive(Clone, PartialEq)]
pub struct Working {
    pub bits: Bits,
    /// What each line of bits stands for, and its number.
    pub lines: Vec<(Message, u64)>,
    /// The same for the line under them.
    pub sum: (Message, u64),
}

impl Working {
    pub fn of(position: &Position) -> Option<Self> {
        let tally = explained(position).tally().filter(|tally| !tally.rows.is_empty())?;
        let line = |index: usize| {
            let letter = || msg!("table-heap", heap = HeapName(index));
            (tally.rows[index].label.clone().unwrap_or_else(letter), tally.worth_of(index))
        };
        Some(Self {
            bits: Bits::of_tally(&tally, tally.widest, Spotlight::default()),
            lines: (0..tally.rows.len()).map(line).collect(),
            sum: (sum_heading(position)?, tally.total),
        })
    }
}

/// The heading over positions' sums. There is none where a sum would mislead.
pub fn sum_heading(position: &Position) -> Option<Message> {
    Some(explained(position).tally()?.sum_heading())
}

/// The nim-sum, or what stands for it in this game.
pub fn sum_of(position: &Position) -> Option<u64> {
    explained(position).tally().map(|tally| tally.total)
}

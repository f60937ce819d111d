//! The solver's verdict on a position, in words that a newcomer follows.

use super::words::{capitalised, columns, counted, list, order};
use crate::games::{Game, Move, Nim, NimReason, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub verdict: String,
    pub reason: String,
}

/// Advice for the player to move. Without `binary` it does not speak of columns or sums.
pub fn advice(position: &Position, binary: bool) -> Advice {
    let winning = position.winning_moves();
    let reason = match position {
        Position::Nim(game) => nim_reason(game, winning.len(), binary),
    };
    Advice { verdict: verdict(&winning), reason }
}

pub fn verdict(winning: &[Move]) -> String {
    const MOST_LISTED: usize = 3;
    let orders: Vec<String> = winning.iter().take(MOST_LISTED).map(|&mv| order(mv)).collect();
    match winning.len() {
        0 => "No winning move.".into(),
        1 => format!("One winning move: {}.", orders[0]),
        count @ ..=MOST_LISTED => format!("{count} winning moves: {}.", list(&orders, "or")),
        count => format!("{count} winning moves, such as {}.", orders[0]),
    }
}

fn nim_reason(game: &Nim, winning: usize, binary: bool) -> String {
    let these = if winning == 1 { "That move" } else { "Each of these" };
    match game.reason() {
        NimReason::AllPaired if binary => {
            "Every 1 has a partner, so the nim-sum is 0. Any move breaks a pair, and the other \
             player can mend it."
                .into()
        }
        NimReason::AllPaired => {
            "The other player has an answer to every move. Take a little, and hope for a slip."
                .into()
        }
        NimReason::OddColumn { .. } if binary => {
            let sum = game.nim_sum();
            let have = if sum.is_power_of_two() { "has" } else { "each have" };
            let columns = capitalised(&columns(sum));
            format!("{columns} {have} a 1 with no partner. {these} pairs up every column.")
        }
        NimReason::OddColumn { .. } => {
            format!("{these} leaves heaps where you have an answer to every reply.")
        }
        NimReason::LastBigHeap { .. } => {
            let old_rule = if binary { "don’t go back to zero. Leave" } else { "leave" };
            format!(
                "The rule has changed: with one big heap left, {old_rule} an odd number of single \
                 stones, so that the other player takes the last."
            )
        }
        NimReason::OnlySingles { singles } => {
            let old_rule =
                if binary { "a zero nim-sum is no longer the goal" } else { "just count" };
            let last = if winning == 0 { "you" } else { "the other player" };
            let stones = counted(singles as u64, "single stone");
            format!(
                "The rule has changed: {old_rule}. With {stones} left, the last falls to {last}."
            )
        }
    }
}

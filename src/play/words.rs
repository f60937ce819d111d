//! Numbers, moves and turns in plain English.

use std::fmt::{Display, Write};

use super::opponent::Opponent;
use super::settings::{Settings, Side};
use super::state::Match;
use crate::games::{Game, HeapName, Mode, Move, Position, bundles};

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

/// `a`, `a and b`, `a, b and c`.
pub fn list<T: Display>(items: &[T], last_word: &str) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {last_word} {last}", joined(others, ", "))
        }
        _ => joined(items, ""),
    }
}

/// `1 stone`, `2 stones`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `4 + 1` for 5.
pub fn split(size: u64) -> String {
    if size == 0 { "0".into() } else { joined(bundles(size), " + ") }
}

/// `101` for 5.
pub fn binary(size: u64) -> String {
    joined((0..=(size | 1).ilog2()).rev().map(|place| size >> place & 1), "")
}

/// `the 2s column`, `the 4s and 1s columns`.
pub fn columns(bits: u64) -> String {
    let names: Vec<String> = bundles(bits)
        .map(
            |bundle| {
                if bundle < 1000 { format!("{bundle}s") } else { format!("2^{}", bundle.ilog2()) }
            },
        )
        .collect();
    format!("the {} column{}", list(&names, "and"), if names.len() == 1 { "" } else { "s" })
}

/// `take 2 from A`.
pub fn order(mv: Move) -> String {
    let Move::Take { heap, count } = mv;
    format!("take {count} from {}", HeapName(heap))
}

/// `took 2 from heap A`.
pub fn deed(mv: Move) -> String {
    let Move::Take { heap, count } = mv;
    format!("took {count} from heap {}", HeapName(heap))
}

fn outcome_of_last_move(position: &Position) -> &'static str {
    if position.mode() == Mode::Misere { "loses" } else { "wins" }
}

/// Why a finished game ended as it did.
pub fn ending(state: &Match) -> String {
    let last = player(state.settings(), state.mover().other());
    let outcome = outcome_of_last_move(state.position());
    match state.last_move() {
        Some(_) => format!("{last} took the last stone, and that {outcome}."),
        None => "There is nothing to take.".into(),
    }
}

pub fn rule(position: &Position) -> String {
    let outcome = outcome_of_last_move(position);
    format!("Take any number of stones from one heap. Whoever takes the last stone {outcome}.")
}

pub fn player(settings: &Settings, side: Side) -> &'static str {
    match (side, settings.opponent) {
        (Side::You, Opponent::Human) => "Player 1",
        (Side::You, _) => "You",
        (Side::Opponent, opponent) => opponent.title(),
    }
}

/// Whose turn it is, or the result.
pub fn turn(state: &Match) -> String {
    let settings = state.settings();
    match (state.winner(), player(settings, state.winner().unwrap_or(state.mover()))) {
        (Some(_), "You") => "You win".into(),
        (Some(_), name) => format!("{name} wins"),
        (None, "You") => "Your turn".into(),
        (None, name) => format!("{name}’s turn"),
    }
}

pub fn last_move(state: &Match) -> Option<String> {
    let name = player(state.settings(), state.mover().other());
    state.last_move().map(|mv| format!("{name} {}.", deed(mv)))
}

/// The position, for those who cannot see the board.
pub fn position(position: &Position) -> String {
    let heaps = position.heaps().iter().enumerate();
    let sizes = heaps.map(|(heap, size)| format!("{} has {size}", HeapName(heap)));
    format!("Heap {}.", joined(sizes, ", "))
}

//! Numbers, moves and turns in plain English.

use std::fmt::{Display, Write};

use super::opponent::Opponent;
use super::settings::{Settings, Side};
use super::state::Match;
use super::variants::explained;
use crate::games::{Circular, Game, HeapName, Mode, Move, Position, Stretch, bundles};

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

/// A move after its verb, which is picked from the plain, past and -ing forms.
fn phrase(mv: Move, form: usize) -> String {
    let [heap, stack] = if form == 1 { ["heap ", "stack "] } else { [""; 2] };
    let take = ["take", "took", "taking"][form];
    match mv {
        Move::Take { heap: index, count } => {
            format!("{take} {count} from {heap}{}", HeapName(index))
        }
        Move::Place { stack: index } => {
            format!("{} a token on {stack}{}", ["put", "put", "putting"][form], HeapName(index))
        }
        Move::Arc { start, length: 1 } => format!("{take} stone {}", start + 1),
        Move::Arc { start, length } => format!("{take} {length} from stone {}", start + 1),
        Move::Cut(star) => {
            format!("{} {}", ["remove", "removed", "removing"][form], joined(star.edges(), ", "))
        }
    }
}

/// `take 2 from A`.
pub fn order(mv: Move) -> String {
    phrase(mv, 0)
}

/// `took 2 from heap A`.
fn deed(mv: Move) -> String {
    phrase(mv, 1)
}

/// `taking 2 from A`.
pub fn doing(mv: Move) -> String {
    phrase(mv, 2)
}

/// `Stones 3–7`, `Stone 3`, `Whole ring`.
pub fn stretch(game: &Circular, Stretch { start, length, .. }: Stretch) -> String {
    match length {
        _ if length == game.ring() => "Whole ring".into(),
        1 => format!("Stone {}", start + 1),
        _ => format!("Stones {}–{}", start + 1, (start + length - 1) % game.ring() + 1),
    }
}

fn outcome_of_last_move(position: &Position) -> &'static str {
    if position.mode() == Mode::Misere { "loses" } else { "wins" }
}

/// Why a finished game ended as it did.
pub fn ending(state: &Match) -> String {
    let last = player(state.settings(), state.mover().other());
    let outcome = outcome_of_last_move(state.position());
    let piece = explained(state.position()).variant().piece;
    match state.last_move() {
        Some(_) => format!("{last} took the last {piece}, and that {outcome}."),
        None => "There is no move to make.".into(),
    }
}

pub fn rule(position: &Position) -> String {
    let (game, outcome) = (explained(position), outcome_of_last_move(position));
    format!("{} Whoever takes the last {} {outcome}.", game.rule(), game.variant().piece)
}

/// The player to move, then the other.
pub fn players(state: &Match) -> [&'static str; 2] {
    [state.mover(), state.mover().other()].map(|side| player(state.settings(), side))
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

/// The position in a few characters, for a table.
pub fn brief(position: &Position) -> String {
    match position {
        Position::Circular(game) => joined(game.stretches().iter().map(|run| run.length), " "),
        Position::Graph(game) => joined(game.edges(), " "),
        _ => joined(position.heaps(), " "),
    }
}

/// The position, for those who cannot see the board.
pub fn position(position: &Position) -> String {
    match position {
        Position::Circular(_) | Position::Graph(_) if position.is_over() => {
            "Nothing is left.".into()
        }
        Position::Circular(game) => format!(
            "Left: {}.",
            joined(game.stretches().into_iter().map(|run| stretch(game, run)), ", ")
        ),
        Position::Graph(game) => format!("Edges left: {}.", joined(game.edges(), ", ")),
        _ => {
            let heaps = position.heaps().iter().enumerate();
            format!(
                "Heap {}.",
                joined(heaps.map(|(heap, size)| format!("{} has {size}", HeapName(heap))), ", ")
            )
        }
    }
}

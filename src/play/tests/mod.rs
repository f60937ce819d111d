mod explanations;
mod opponents;
mod settings;
mod state;
mod variants;

use super::fields::{Fields, Refusal};
use super::settings::{BOARD_LIMITS, Settings};
use crate::games::{Game, Mode, Nim, Position};

fn read(query: &str) -> Result<Settings, Refusal> {
    Settings::read(&Fields::from_query(query).unwrap(), BOARD_LIMITS)
}

/// Every unfinished game of three heaps of up to 7, in both modes.
fn small_positions() -> impl Iterator<Item = Position> {
    let with_mode = |mode| (0..512).map(move |n| Nim::new([n >> 6, n >> 3 & 7, n & 7], mode));
    let games = with_mode(Mode::Normal).chain(with_mode(Mode::Misere));
    games.filter(|game| !game.is_over()).map(Position::from)
}

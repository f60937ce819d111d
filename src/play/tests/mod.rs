mod advice;
mod ending;
mod opponents;
mod settings;
mod setup;
mod state;

use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::play::state::Match;
use crate::text::{Fields, Refusal};

fn read(query: &str) -> Result<Settings, Refusal> {
    Settings::read(&Fields::decode(query), BOARD_LIMITS)
}

fn open(query: &str) -> Match {
    Match::new(read(query).unwrap())
}

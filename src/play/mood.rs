//! Nimatron's face. With hints off, it does not depend on who is winning.

use super::opponent::Opponent;
use super::state::Match;
use crate::games::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Sly,
    Worried,
    Delighted,
    Beaten,
    NotLooking,
}

impl Mood {
    pub fn of(state: &Match) -> Self {
        let settings = state.settings();
        if settings.opponent == Opponent::Human {
            Self::Calm
        } else if state.computer_won() {
            Self::Delighted
        } else if state.person_won() {
            Self::Beaten
        } else if state.computer_to_move() {
            Self::Thinking
        } else if !state.person_has_moved() {
            Self::Sly
        } else if settings.hints && state.person_to_move() {
            if state.position().mover_wins() { Self::Worried } else { Self::Sly }
        } else {
            Self::Calm
        }
    }
}

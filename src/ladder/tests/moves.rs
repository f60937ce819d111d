//! Deals and moves for the tests that play a level.

use fastrand::Rng;

use crate::games::{Game, Move, Position};
use crate::ladder::climb::{Climb, ClimbChange};
use crate::ladder::level::Level;
use crate::play::state::Action;

pub fn deal(name: &str, seed: u64) -> Climb {
    Climb::deal(Level::named(name).unwrap(), Rng::with_seed(seed))
}

pub fn worst_move(position: &Position) -> Move {
    let losing = position.legal_moves().find(|&mv| position.after(mv).unwrap().mover_wins());
    losing.or_else(|| position.legal_moves().next()).unwrap()
}

/// The next move of either player. Nimatron's is its best.
pub fn next_move(climb: &Climb, choose: fn(&Position) -> Move) -> ClimbChange {
    let (position, turn) = (climb.state.position(), climb.state.turn());
    ClimbChange::Act(match climb.state.person_to_move() {
        true => Action::Play(choose(position)),
        false => Action::Reply { mv: best_move(position), turn },
    })
}

pub fn best_move(position: &Position) -> Move {
    position.each_winning_move().chain(position.legal_moves()).next().unwrap()
}

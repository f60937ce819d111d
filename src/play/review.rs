//! The moves of a match, each judged by the solver.

use super::settings::{Settings, Side};
use crate::games::{Game, Move, Position};

pub struct ReviewedMove {
    pub before: Position,
    pub side: Side,
    pub mv: Move,
    /// A winning move, if the one played threw a win away.
    pub better: Option<Move>,
}

/// The moves up to the cursor.
pub fn review(settings: &Settings) -> Vec<ReviewedMove> {
    let mut position = settings.start.clone();
    let mut reviewed = Vec::new();
    for (index, &mv) in settings.moves[..settings.at].iter().enumerate() {
        let Ok(next) = position.after(mv) else { break };
        let before = std::mem::replace(&mut position, next);
        let threw_away = before.mover_wins() && position.mover_wins();
        let better = threw_away.then(|| before.winning_moves().first().copied()).flatten();
        reviewed.push(ReviewedMove { before, side: settings.mover_at(index), mv, better });
    }
    reviewed
}

//! Who you play against, and how the computer chooses its move.

use std::cmp::Reverse;

use fastrand::Rng;

use super::fields::Choice;
use super::variants::explained;
use crate::games::{Game, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Perfect,
    Casual,
    Beginner,
    Human,
}

impl Choice for Opponent {
    const ALL: &'static [(&'static str, Self)] = &[
        ("beginner", Self::Beginner),
        ("casual", Self::Casual),
        ("perfect", Self::Perfect),
        ("human", Self::Human),
    ];
}

impl Opponent {
    /// The level is part of the name, so that a weak move never reads as a bug.
    pub fn title(self) -> &'static str {
        match self {
            Self::Perfect => "Nimatron",
            Self::Casual => "Casual Nimatron",
            Self::Beginner => "Beginner Nimatron",
            Self::Human => "Player 2",
        }
    }

    /// The computer's move. There is none for a person, or when the game is over.
    pub fn choose(self, position: &Position, rng: &mut Rng) -> Option<Move> {
        // A weak player sees to the end once few stones are left, and before that only now and then.
        let (horizon, insight_percent) = match self {
            Self::Human => return None,
            Self::Perfect => (0, 100),
            Self::Casual => (7, 35),
            Self::Beginner => (3, 0),
        };
        let winning = position.winning_moves();
        let sees_it = moves_left_at_most(position) <= horizon || rng.u32(..100) < insight_percent;
        let game = explained(position);
        match (sees_it, winning.is_empty()) {
            (true, false) => rng
                .choice(game.prefer(win_in_one(position, &winning).map_or(winning, |mv| vec![mv]))),
            (true, true) => {
                most_stubborn(position, game.prefer(position.legal_moves().collect()), rng)
            }
            (false, _) => win_in_one(position, &winning).or_else(|| by_habit(self, position, rng)),
        }
    }
}

/// How long the game could still last.
fn moves_left_at_most(position: &Position) -> u64 {
    let stones: u64 = position.heaps().iter().sum();
    match position {
        Position::Circular(game) => {
            (0..game.ring()).filter(|&stone| game.has(stone)).count() as u64
        }
        Position::Graph(game) => game.edges().len() as u64,
        Position::Building(game) => stones + 2 * game.to_place(),
        _ => stones,
    }
}

fn win_in_one(position: &Position, winning: &[Move]) -> Option<Move> {
    winning.iter().copied().find(|&mv| ends_the_game(position, mv))
}

/// Whether the move is the last, or leaves only last moves, as the final stone does in misère.
fn ends_the_game(position: &Position, mv: Move) -> bool {
    position.after(mv).is_ok_and(|next| {
        next.legal_moves().all(|reply| next.after(reply).is_ok_and(|end| end.is_over()))
    })
}

/// The move that leaves the fewest winning replies, and then the longest game to err in.
fn most_stubborn(position: &Position, moves: Vec<Move>, rng: &mut Rng) -> Option<Move> {
    moves.into_iter().min_by_key(|&mv| {
        // Ending a lost game leaves no winning reply either, but it is giving up.
        let next = position.after(mv).ok().filter(|next| !next.is_over());
        let replies = next.as_ref().map_or(usize::MAX, Game::count_winning_moves);
        (replies, Reverse(next.as_ref().map_or(0, moves_left_at_most)), rng.u32(..))
    })
}

/// What people do without a plan: nibble, clear a heap, or (knowing a little) level two heaps.
fn by_habit(level: Opponent, position: &Position, rng: &mut Rng) -> Option<Move> {
    let heaps = position.heaps();
    let tempting = |mv: &Move| match *mv {
        Move::Take { heap, count } => {
            let left = heaps[heap] - count;
            left == 0 || count <= 2 || (level == Opponent::Casual && heaps.contains(&left))
        }
        Move::Cut(star) => star.ends.count_ones() <= 2,
        Move::Place { .. } | Move::Arc { .. } => true,
    };
    let habits: Vec<Move> = position.legal_moves().filter(tempting).collect();
    rng.choice(habits)
}

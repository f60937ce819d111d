//! Who you play against, and how the computer chooses its move.

use fastrand::Rng;

use super::fields::Choice;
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
        // A weak player sees to the end once few moves are left, and before that only now and then.
        let (horizon, insight_percent) = match self {
            Self::Human => return None,
            Self::Perfect => (0, 100),
            Self::Casual => (7, 35),
            Self::Beginner => (3, 0),
        };
        let winning = position.winning_moves();
        if let Some(&mv) = winning.iter().find(|&&mv| ends_the_game(position, mv)) {
            return Some(mv);
        }
        let sees_it =
            position.legal_moves().nth(horizon).is_none() || rng.u32(..100) < insight_percent;
        match (sees_it, winning.is_empty()) {
            (true, false) => rng.choice(winning),
            (true, true) => most_stubborn(position, rng),
            (false, _) => by_habit(self, position, rng),
        }
    }
}

/// Whether the move is the last, or leaves only last moves, as the final stone does in misère.
fn ends_the_game(position: &Position, mv: Move) -> bool {
    position.after(mv).is_ok_and(|next| {
        next.legal_moves().all(|reply| next.after(reply).is_ok_and(|end| end.is_over()))
    })
}

/// The move that leaves the fewest winning replies, hidden among the most losing ones.
fn most_stubborn(position: &Position, rng: &mut Rng) -> Option<Move> {
    let mut best = Vec::new();
    let mut fewest = usize::MAX;
    for mv in position.legal_moves() {
        let next = position.after(mv).ok()?;
        // Ending a lost game leaves no winning reply either, but it is giving up.
        let replies = if next.is_over() { usize::MAX } else { next.count_winning_moves() };
        if replies < fewest {
            fewest = replies;
            best.clear();
        }
        if replies == fewest {
            best.push((mv, next));
        }
    }
    let most_choice = |(_, next): &&(Move, Position)| (next.legal_moves().count(), rng.u32(..));
    best.iter().max_by_key(most_choice).map(|(mv, _)| *mv)
}

/// What people do without a plan: nibble, clear a heap, or (knowing a little) level two heaps.
fn by_habit(level: Opponent, position: &Position, rng: &mut Rng) -> Option<Move> {
    let heaps = position.heaps();
    let tempting = |mv: &Move| {
        let Move::Take { heap, count } = *mv;
        let left = heaps[heap] - count;
        left == 0 || count <= 2 || (level == Opponent::Casual && heaps.contains(&left))
    };
    let habits: Vec<Move> = position.legal_moves().filter(tempting).collect();
    rng.choice(habits)
}

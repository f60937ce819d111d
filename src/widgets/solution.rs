//! The answer of `Nimsum.analyze`.

use super::script_settings::check_names;
use super::theme::WidgetTheme;
use crate::games::{ErrorKind, Game, Move, Position, nim_sum};
use crate::play::settings::SOLVER_LIMITS;
use crate::play::settings::{Settings, setting_names};
use crate::text::{Fields, LANG, Problem, msg};

/// In Greedy Nim every stone of a huge heap can be a winning move.
const MOST_MOVES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub mover_wins: bool,
    pub winning_moves: Vec<Move>,
    /// A ring or a graph has none.
    pub nim_sum: Option<u64>,
    /// In a game that keeps a score: what each side gets from here on, under best play.
    pub haul: Option<Haul>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Haul {
    /// Its key in the answer.
    pub name: &'static str,
    pub mover: u64,
    pub opponent: u64,
}

impl Solution {
    pub fn of(settings: &Fields) -> Result<Self, Problem> {
        check_names(settings, &[setting_names(), vec![LANG]].concat())?;
        let read = settings
            .choice::<WidgetTheme>("theme")
            .and_then(|_| settings.choice::<bool>("controls"))
            .and_then(|_| Settings::read(settings, SOLVER_LIMITS));
        let position = read.map_err(|refusal| refusal.problem)?.position();
        if position.count_winning_moves() > MOST_MOVES {
            let message = msg!("script-too-many-moves", limit = MOST_MOVES);
            return Err(Problem::new(ErrorKind::TooLong, message));
        }
        Ok(Self {
            mover_wins: position.mover_wins(),
            winning_moves: position.winning_moves(),
            nim_sum: Some(position.heaps()).filter(|heaps| !heaps.is_empty()).map(nim_sum),
            haul: haul(&position),
        })
    }
}

fn haul(position: &Position) -> Option<Haul> {
    let Position::Candy(game) = position else { return None };
    let [mover, opponent] = game.still_to_eat();
    Some(Haul { name: "candy", mover, opponent })
}

//! Show me why: the solver's reasoning as steps, each with what the board should show.

use super::advice::verdict;
use super::variants::explained;
use super::words::{capitalised, order};
use crate::games::{Game, Move, Position};

/// How much of the working the board draws. Each layer includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Stones,
    Bundles,
    Bits,
    Pairs,
    #[default]
    Sum,
}

/// What the board draws attention to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spotlight {
    pub layer: Layer,
    /// The columns to single out, as the sum of their bundles.
    pub columns: u64,
    pub heap: Option<usize>,
    pub preview: Option<Move>,
    pub marks: bool,
}

impl Spotlight {
    pub fn up_to(layer: Layer) -> Self {
        Self { layer, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub title: &'static str,
    pub text: String,
    pub spotlight: Spotlight,
}

pub fn step(title: &'static str, spotlight: Spotlight, text: impl Into<String>) -> Step {
    Step { title, text: text.into(), spotlight }
}

/// The last step of a won position. `lead` runs on into the move, as in “So”.
pub fn play_it(game: &dyn Game, mv: Move, lead: &str) -> Step {
    let others = if game.count_winning_moves() > 1 { verdict(game) } else { String::new() };
    let spotlight = Spotlight { preview: Some(mv), marks: true, ..Spotlight::default() };
    step("Read off the move", spotlight, format!("{lead} {}. {others}", order(mv)).trim_end())
}

/// A move from a lost position, and the reply that beats it.
pub fn answered(position: &Position, mv: Move) -> Step {
    let reply = position.after(mv).ok().and_then(|next| next.each_winning_move().next());
    let text = match reply {
        Some(reply) => format!(
            "{}, and the other player wins if they {}.",
            capitalised(&order(mv)),
            order(reply)
        ),
        None => {
            format!("{}, and you have made the last move, which loses.", capitalised(&order(mv)))
        }
    };
    step("There is an answer", Spotlight { preview: Some(mv), ..Spotlight::default() }, text)
}

/// How an explanation ends: with a winning move, or else with one move and its answer.
pub fn conclusion(position: &Position) -> Option<Step> {
    match position.each_winning_move().next() {
        Some(mv) => Some(play_it(position, mv, "So")),
        None => Some(answered(position, position.legal_moves().next()?)),
    }
}

/// The steps of Show me why. Without `binary` they leave out all that the columns would show.
pub fn steps(position: &Position, binary: bool) -> Vec<Step> {
    let game = explained(position);
    let mut steps = game.why();
    if !binary && game.tally().is_some() {
        let text = format!("{} Switch Binary on to see the working.", game.reason(false));
        steps = [step("Look ahead", Spotlight::default(), text)]
            .into_iter()
            .chain(conclusion(position))
            .collect();
    }
    if !binary {
        steps.iter_mut().for_each(|step| step.spotlight.layer = Layer::Stones);
    }
    steps
}

//! Show me why: the solver's reasoning, a step at a time.

use crate::board::Film;
use crate::games::{Game, Move, Position};
use crate::text::msg;
use crate::variants::{Layer, Sight, Spotlight, Step, answered, conclusion, explained, why};

pub struct Explanation {
    position: Position,
    steps: Vec<Step>,
    /// Moves that each get a step after those. There can be thousands, so each is made when shown.
    answered: Vec<Move>,
    deepest_layer: Layer,
    /// Shown during the first step.
    film: Option<Film>,
}

impl Explanation {
    /// Without digits it leaves out all that the columns would show.
    pub fn new(position: &Position, sight: Sight) -> Self {
        let game = explained(position);
        let mut steps = if sight.has_digits() || !game.has_working() {
            why(position)
        } else {
            let in_bundles = game.reason_in_bundles().filter(|_| sight == Sight::Goggles);
            let unseen = || game.reason_without_columns().then(msg!("why-switch-binary-on"));
            let text = msg!("why-look-ahead").then(in_bundles.unwrap_or_else(unseen));
            let look_ahead = Step::new(Spotlight::default(), text);
            [look_ahead].into_iter().chain(conclusion(game, position)).collect()
        };
        let answered = if game.is_proved_move_by_move() {
            position.legal_moves().collect()
        } else {
            Vec::new()
        };
        let deepest_layer = sight.layer();
        let film = game
            .filmed_heaps()
            .filter(|_| sight.has_digits())
            .and_then(|heaps| Film::new(heaps, Layer::Sum));
        if film.is_some() {
            steps.insert(0, Step::new(Spotlight::default(), msg!("why-watch")));
        }
        Self { position: position.clone(), steps, answered, deepest_layer, film }
    }

    /// The film that takes the board's place during this step.
    pub fn film(&self, index: usize) -> Option<Film> {
        self.film.clone().filter(|_| index == 0)
    }

    pub fn step_count(&self) -> usize {
        self.steps.len() + self.answered.len()
    }

    pub fn step(&self, index: usize) -> Option<Step> {
        let mut step = match index.checked_sub(self.steps.len()) {
            None => self.steps[index].clone(),
            Some(nth) => {
                answered(explained(&self.position), &self.position, *self.answered.get(nth)?)
            }
        };
        step.spotlight.layer = step.spotlight.layer.min(self.deepest_layer);
        Some(step)
    }
}

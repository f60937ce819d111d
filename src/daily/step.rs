//! A puzzle as a step: the stones alone until the try is made, and then the goggles.

use crate::course::step::{Goal, Step, Task};
use crate::games::{Game, Mode, Nim};
use crate::play::settings::Settings;
use crate::text::msg;
use crate::variants::Layer;

pub fn step(game: Nim) -> Step {
    Step {
        task: Task::Drill(Goal::OnlyTry),
        show: Layer::Stones,
        reveal: Layer::Twins,
        film: None,
        say: match game.mode() {
            Mode::Normal => msg!("daily-question"),
            Mode::Misere => msg!("daily-question.misere"),
        },
        hints: Vec::new(),
        then: None,
        settings: Settings::new(game.into()),
    }
}

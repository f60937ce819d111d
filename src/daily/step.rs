//! A puzzle as a step: the stones alone until the try is made, and then the reason.

use crate::course::step::{Goal, Step, Task};
use crate::games::{Game, Mode, Nim};
use crate::play::settings::Settings;
use crate::text::{Message, list, msg};
use crate::variants::Layer;

pub fn step(game: Nim) -> Step {
    let mut left = game.clone();
    let winning = game.each_winning_move().next().expect("a puzzle is dealt with a winning move");
    left.play(winning).expect("a winning move is legal");
    let plain = plainly_safe(&left);
    let in_binary = || msg!("daily-leaves-pairs", equation = list::equation(left.heaps()));
    Step {
        task: Task::Drill(Goal::OnlyTry),
        show: Layer::Stones,
        reveal: if plain.is_some() { Layer::Stones } else { Layer::Sum },
        film: None,
        say: match game.mode() {
            Mode::Normal => msg!("daily-question"),
            Mode::Misere => msg!("daily-question.misere"),
        },
        hints: Vec::new(),
        then: Some(plain.unwrap_or_else(in_binary)),
        settings: Settings::new(game.into()),
    }
}

/// Why whoever must move from here loses, if that can be said without binary.
fn plainly_safe(game: &Nim) -> Option<Message> {
    let heaps: Vec<u64> = game.heaps().iter().copied().filter(|&size| size > 0).collect();
    let has_a_twin = |size| heaps.iter().filter(|&other| other == size).count() % 2 == 0;
    match (game.mode(), &*heaps) {
        (Mode::Misere, _) => heaps
            .iter()
            .all(|&size| size == 1)
            .then(|| msg!("daily-leaves-singles", count = heaps.len())),
        (Mode::Normal, &[size, _]) => Some(msg!("daily-leaves-twins", size)),
        (Mode::Normal, _) => heaps.iter().all(has_a_twin).then(|| msg!("daily-leaves-twins.all")),
    }
}

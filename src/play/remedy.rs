//! Where to learn the move that someone has missed.

use super::settings::Settings;
use crate::games::{Game, Mode, Position};
use crate::text::{Fields, Message, msg};
use crate::variants::Sight;

/// Up to this many stones, a game can be seen to its end without binary.
const FEW_STONES: u64 = 9;

/// A link, and its label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    pub label: Message,
    pub link: Fields,
}

impl Remedy {
    /// For the position that `game` has reached: the lesson that teaches its winning move, or else,
    /// where there is no such lesson, the game itself with its hints on.
    pub fn for_game(game: &Settings) -> Self {
        match lesson_for(&game.position()) {
            Some(lesson) => Self {
                label: msg!("remedy-lesson", lesson = Message::new(format!("lesson-{lesson}"))),
                link: Fields::default().with("page", "learn").with("lesson", lesson),
            },
            None => Self {
                label: msg!("remedy-hints"),
                link: Settings { hints: true, binary: Sight::Binary, ..game.clone() }.write(),
            },
        }
    }
}

fn lesson_for(position: &Position) -> Option<&'static str> {
    let heaps: Vec<u64> = position.heaps().iter().copied().filter(|&size| size > 0).collect();
    let has_twins = (1..heaps.len()).any(|heap| heaps[..heap].contains(&heaps[heap]));
    let is_misere = position.mode() == Mode::Misere;
    Some(match position {
        Position::Nim(_) if is_misere => "misere",
        Position::Nim(_) if heaps.len() == 1 => "rules",
        Position::Nim(_) if heaps.len() == 2 || (heaps.len() == 3 && has_twins) => "mirror",
        Position::Nim(_) if heaps.iter().sum::<u64>() <= FEW_STONES => "safe-positions",
        Position::Nim(_) | Position::Candy(_) => "find-the-move",
        Position::Circular(_) | Position::Graph(_) | Position::SubtractionSet(_) if !is_misere => {
            "sprague-grundy"
        }
        _ => return None,
    })
}

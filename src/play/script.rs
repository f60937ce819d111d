//! What Nimatron says about what has just happened. It would rather be silent than repeat itself.

use std::collections::BTreeMap;

use super::opponent::Opponent;
use super::review::{ReviewedMove, Slip, review};
use super::side::Side;
use super::state::Match;
use crate::games::{Game, Mode, Move};
use crate::store::Record;
use crate::text::Message;

/// A line rests for this many games. Each ending has more lines than that.
const REST: u32 = 10;
const BOLD_TAKE: u64 = 5;

/// Something worth a remark. `locales/en/nimatron.ftl` has this many lines for it, from `.a` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    name: &'static str,
    lines: u8,
}

macro_rules! cues {
    ($($cue:ident = $name:literal * $lines:literal,)*) => {
        $(const $cue: Cue = Cue { name: $name, lines: $lines };)*
        #[cfg(all(test, not(target_arch = "wasm32")))]
        pub const CUES: &[Cue] = &[$($cue),*];
    };
}

cues! {
    COPIED = "copied" * 4,
    TWINS = "twins" * 4,
    CLEARED = "cleared" * 5,
    ONE = "one" * 5,
    BOLD = "bold" * 4,
    SEVERAL = "several" * 3,
    RING = "ring" * 3,
    CUT = "cut" * 3,
    PLACED = "placed" * 3,
    PLAIN = "plain" * 8,
    AHEAD = "ahead" * 5,
    BEHIND = "behind" * 5,
    LOST_FAST = "lost-fast" * 3,
    LOST_MISERE = "lost-misere" * 3,
    LOST = "lost" * 12,
    WON_MISERE = "won-misere" * 3,
    WON_EARLY = "won-early" * 3,
    WON = "won" * 12,
}

impl Cue {
    pub fn lines(self) -> impl Iterator<Item = Message> {
        (b'a'..).take(self.lines.into()).map(move |letter| {
            Message::new(format!("nimatron-{}.{}", self.name, char::from(letter)))
        })
    }
}

/// A moment that gets a remark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occasion {
    /// Tells two occasions of a game apart.
    move_number: usize,
    /// The most telling first.
    cues: Vec<Cue>,
    pub is_the_end: bool,
}

impl Occasion {
    /// The end of a game, or your last move if it was your first, third and so on.
    pub fn of(state: &Match) -> Option<Self> {
        if state.settings().opponent == Opponent::Human {
            return None;
        }
        let yours = review(state).rfind(|played| played.side == Side::You)?;
        let (turns_before, is_the_end) = (yours.index / 2, state.winner().is_some());
        let is_misere = state.position().mode() == Mode::Misere;
        let cues = if state.person_won() {
            vec![(is_misere, LOST_MISERE), (turns_before == 0, LOST_FAST), (true, LOST)]
        } else if state.computer_won() {
            let was_early =
                turns_before > 0 && Slip::of(state).is_some_and(|slip| slip.game.at < 2);
            vec![(is_misere, WON_MISERE), (was_early, WON_EARLY), (true, WON)]
        } else if turns_before.is_multiple_of(2) {
            about_your_move(state, &yours)
        } else {
            return None;
        };
        let cues = cues.into_iter().filter_map(|(applies, cue)| applies.then_some(cue)).collect();
        Some(Self { move_number: yours.index, cues, is_the_end })
    }
}

fn about_your_move(state: &Match, yours: &ReviewedMove) -> Vec<(bool, Cue)> {
    let (settings, left) = (state.settings(), state.position_before(yours.index + 1));
    let heaps = left.heaps();
    let mut cues = Vec::new();
    if settings.hints {
        cues.extend([(yours.better().is_some(), AHEAD), (!left.mover_wins(), BEHIND)]);
    }
    match yours.mv {
        Move::Take { heap, count } => {
            let is_copied =
                |its: &Move| its.takes().any(|(other, taken)| other != heap && taken == count);
            let has_a_twin = |size: &u64| {
                *size == 0 || heaps.iter().filter(|&other| other == size).count() % 2 == 0
            };
            cues.extend([
                (settings.moves[..yours.index].last().is_some_and(is_copied), COPIED),
                (heaps.iter().all(has_a_twin), TWINS),
                (heaps[heap] == 0, CLEARED),
                (count == 1, ONE),
                (count >= BOLD_TAKE, BOLD),
            ]);
        }
        Move::TakeSeveral(_) => cues.push((true, SEVERAL)),
        Move::Arc { .. } => cues.push((true, RING)),
        Move::Cut(_) => cues.push((true, CUT)),
        Move::Place { .. } => cues.push((true, PLACED)),
    }
    cues.push((true, PLAIN));
    cues
}

/// The game in which each line was last said, and how many have ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Said {
    games: u32,
    lines: BTreeMap<String, u32>,
}

impl Said {
    /// The line that has rested longest, of the first cue that has one ready.
    pub fn remark(&mut self, occasion: &Occasion) -> Option<Message> {
        let last_said = |line: &Message| self.lines.get(line.id()).copied();
        let is_rested = |line: &Message| {
            last_said(line).is_none_or(|game| self.games.saturating_sub(game) >= REST)
        };
        let line = occasion
            .cues
            .iter()
            .find_map(|cue| cue.lines().filter(is_rested).min_by_key(last_said));
        self.lines.extend(line.iter().map(|line| (line.id().to_owned(), self.games)));
        self.games = self.games.saturating_add(occasion.is_the_end.into());
        line
    }
}

impl Record for Said {
    const KEY: &'static str = "nimsum.said";

    fn read(text: &str) -> Self {
        let line = |line: &str| {
            line.split_once(' ').and_then(|(id, game)| Some((id.to_owned(), game.parse().ok()?)))
        };
        let mut said = Self::default();
        said.lines.extend(text.lines().filter_map(line));
        said.games = said.lines.remove("games").unwrap_or(0);
        said
    }

    fn write(&self) -> String {
        let lines = self.lines.iter().map(|(id, game)| format!("{id} {game}\n"));
        format!("games {}\n{}", self.games, String::from_iter(lines))
    }

    fn merge(&mut self, other: Self) {
        self.games = self.games.max(other.games);
        self.lines.extend(other.lines);
    }
}

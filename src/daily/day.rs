//! One player's go at one date's puzzles.

use super::puzzles::{PUZZLES, puzzles};
use crate::games::{Game, Mode, Move, Nim};
use crate::play::settings::Settings;
use crate::text::date::Date;
use crate::text::{Choice, Fields, Message, list, msg};
use crate::variants::{Explained, Phrasing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: Date,
    /// The one try at each puzzle so far. They are legal.
    moves: Vec<Move>,
    /// How many of their reasons have been read and left.
    passed: usize,
    pub timing: Timing,
}

/// When the first answer was given. Only five that were begun on their day are part of a streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Early,
    OnTheDay,
    Late,
}

impl Timing {
    /// Puzzles that are open at midnight do not become late, so that goes by the day of opening.
    pub fn of(date: Date, opened: Date, today: Date) -> Self {
        if date > today {
            Self::Early
        } else if date < opened {
            Self::Late
        } else {
            Self::OnTheDay
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// The one try at the puzzle with this index. A second, as from another tab, changes nothing.
    Play(usize, Move),
    /// Leaves the puzzle that was last answered.
    GoOn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub is_right: bool,
    pub winning: Move,
    pub reason: Message,
    /// Whether the reason needs the binary columns.
    pub shows_binary: bool,
}

impl Day {
    pub fn new(date: Date, timing: Timing) -> Self {
        Self { date, moves: Vec::new(), passed: 0, timing }
    }

    /// The index of the puzzle to show. There is none once the last has been left.
    pub fn current(&self) -> Option<usize> {
        Some(self.passed).filter(|&index| index < PUZZLES)
    }

    pub fn answered(&self) -> usize {
        self.moves.len()
    }

    pub fn is_complete(&self) -> bool {
        self.answered() == PUZZLES
    }

    pub fn puzzle(&self, index: usize) -> Settings {
        Settings::new(self.game(index).into())
    }

    pub fn question(&self, index: usize) -> Message {
        match self.game(index).mode() {
            Mode::Normal => msg!("daily-question"),
            Mode::Misere => msg!("daily-question.misere"),
        }
    }

    fn game(&self, index: usize) -> Nim {
        puzzles(self.date)[index].clone()
    }

    pub fn apply(&mut self, input: Input) {
        match input {
            Input::Play(index, mv) => self.play(index, mv),
            Input::GoOn => self.passed = self.answered(),
        }
    }

    fn play(&mut self, index: usize, mv: Move) {
        if index == self.answered() && index < PUZZLES && self.game(index).play(mv).is_ok() {
            self.moves.push(mv);
            self.passed = index;
        }
    }

    pub fn answer(&self, index: usize) -> Option<Answer> {
        let (&played, game) = (self.moves.get(index)?, self.game(index));
        let winning = game.each_winning_move().next()?;
        let name = |mv| game.describe_move(mv, Phrasing::Advice);
        let verdict = if played == winning {
            msg!("daily-right", winning = name(winning))
        } else {
            msg!("daily-wrong", played = name(played), winning = name(winning))
        };
        let mut left = game.clone();
        left.play(winning).ok()?;
        let plain = plainly_safe(&left);
        let shows_binary = plain.is_none();
        let why = plain
            .unwrap_or_else(|| msg!("daily-leaves-pairs", equation = list::equation(left.heaps())));
        Some(Answer {
            is_right: played == winning,
            winning,
            reason: verdict.then(why),
            shows_binary,
        })
    }

    /// Whether each answer so far is right.
    pub fn marks(&self) -> Vec<bool> {
        (0..PUZZLES).filter_map(|index| self.answer(index)).map(|answer| answer.is_right).collect()
    }

    pub fn score(&self) -> usize {
        self.marks().into_iter().filter(|&is_right| is_right).count()
    }

    /// The lines to share, which name no heap and no move.
    pub fn result(&self, streak: Option<usize>) -> Vec<Message> {
        let symbols = self.marks().into_iter().map(|is_right| if is_right { '✓' } else { '✗' });
        let marks = list::joined(symbols, " ");
        let mut lines = vec![
            msg!("daily-share", date = self.date.to_string()),
            msg!("daily-share.score", marks, score = self.score(), all = PUZZLES),
        ];
        lines
            .extend(streak.filter(|&streak| streak > 1).map(|streak| msg!("daily-streak", streak)));
        lines
    }

    pub fn link(date: Date) -> Fields {
        Fields::default().with("page", "daily").with("date", &date.to_string())
    }

    /// There is none if the notes are damaged.
    pub(super) fn read(date: Date, notes: &Fields) -> Option<Self> {
        let timing = match (notes.choice("early").ok()?, notes.choice("late").ok()??) {
            (Some(true), _) => Timing::Early,
            (_, true) => Timing::Late,
            (_, false) => Timing::OnTheDay,
        };
        let (mut games, mut moves) = (puzzles(date).into_iter(), Vec::new());
        for word in notes.typed("moves")?.split_terminator(',') {
            let mv = word.parse().ok()?;
            games.next()?.play(mv).ok()?;
            moves.push(mv);
        }
        let passed: usize = notes.typed("passed")?.parse().ok()?;
        (moves.len().checked_sub(passed)? <= 1).then_some(Self { date, moves, passed, timing })
    }

    /// `late` is last, so that a line which is cut short can't be read.
    pub(super) fn write(&self) -> Fields {
        let mut notes = Fields::default()
            .with("moves", &list::joined(&self.moves, ","))
            .with("passed", &self.passed.to_string());
        if self.timing == Timing::Early {
            notes.push("early", true.name());
        }
        notes.with("late", (self.timing == Timing::Late).name())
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

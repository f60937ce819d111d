//! One player's go at one date's puzzles.

use super::puzzles::{PUZZLES, puzzles};
use super::step::step;
use crate::course::attempt::{Attempt, Response};
use crate::course::run::Run;
use crate::games::{Game, Move, Nim};
use crate::text::date::Date;
use crate::text::{Choice, Fields, Message, list, msg};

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
pub enum DayChange {
    /// The one try at the puzzle with this index. A second, as from another tab, changes nothing.
    Play(usize, Move),
    /// Leaves the puzzle that was last answered.
    GoOn,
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

    /// A puzzle as the course's runner has it, with the try at it if that has been made.
    pub fn run(&self, index: usize) -> Run {
        let inputs = self.moves.get(index).map(|&mv| Response::Play(mv)).into_iter().collect();
        Run::new(step(self.game(index)).into(), Attempt { seed: 0, inputs })
    }

    fn game(&self, index: usize) -> Nim {
        puzzles(self.date)[index].clone()
    }

    pub fn apply(&mut self, input: DayChange) {
        match input {
            DayChange::Play(index, mv) => self.play(index, mv),
            DayChange::GoOn => self.passed = self.answered(),
        }
    }

    fn play(&mut self, index: usize, mv: Move) {
        if index == self.answered() && index < PUZZLES && self.game(index).play(mv).is_ok() {
            self.moves.push(mv);
            self.passed = index;
        }
    }

    /// Whether each answer so far is right.
    pub fn marks(&self) -> Vec<bool> {
        (0..self.answered()).map(|index| self.run(index).is_done()).collect()
    }

    pub fn score(&self) -> usize {
        self.marks().into_iter().filter(|&is_right| is_right).count()
    }

    /// The lines to share, which name no heap and no move.
    pub fn result(&self, streak: Option<usize>, has_bonus: bool) -> Vec<Message> {
        let symbols = self.marks().into_iter().map(|is_right| if is_right { '🟨' } else { '⬛' });
        let marks = String::from_iter(symbols.chain(has_bonus.then_some('⭐')));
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

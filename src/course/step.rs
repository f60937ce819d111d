//! One thing for a learner to do, as data. Lessons and practice both come down to these.

use super::experiments::Experiment;
use super::feedback::Feedback;
use crate::board::Film;
use crate::games::{Game, Mode, Nim, Position};
use crate::play::settings::Settings;
use crate::text::Message;
use crate::variants::Layer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub task: Task,
    pub settings: Settings,
    /// How much working is drawn before the learner answers.
    pub show: Layer,
    /// How much is drawn after.
    pub reveal: Layer,
    /// Shown before anything is said.
    pub film: Option<Film>,
    pub say: Message,
    pub hints: Vec<Message>,
    /// What is said once the task is done.
    pub then: Option<Message>,
}

impl Step {
    pub fn heaps(&self) -> &[u64] {
        self.settings.start.heaps()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// Moves on the real board.
    Drill(Goal),
    /// Bits and bundles to flip, strike out or fill in.
    Figure(Puzzle),
    /// A question about the board.
    Quiz(Vec<Answer>),
    /// The same, with a typed number. Each answer is for its index, and the last for any larger one.
    TypedQuiz(Vec<Answer>),
    Experiment(Experiment),
    /// A question about what an experiment will do, which it then does.
    Prediction(Experiment, Vec<Answer>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Play to the end, win or lose.
    Finish,
    /// Win, from the start or from any example. A wrong move is refuted and taken back.
    Win(Vec<Example>),
    /// Make one winning move.
    Move,
    /// The same, with one try. Nimatron answers a wrong move.
    OnlyTry,
    /// Win, with one try at the whole game.
    OnlyGame,
    /// Answer each of Nimatron's first moves in turn.
    AnswerEach,
    /// Try each legal move, to see its nim-sum.
    TryEach,
    /// Try moves until every value that one can leave has come up.
    Collect,
    /// Win this many fresh games running. The step's heaps give their number and largest size.
    Streak(usize),
}

/// A row in a table of positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub pattern: Message,
    pub heaps: Vec<u64>,
}

impl Example {
    pub fn start(&self, mode: Mode) -> Position {
        Nim::new(&*self.heaps, mode).into()
    }

    pub fn is_safe(&self, mode: Mode) -> bool {
        !self.start(mode).mover_wins()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// Turn up dot cards to make the one heap.
    Cards,
    /// Strike out equal bundles in pairs.
    Strike,
    TruthTable,
    /// Set the bits of the nim-sum.
    Sum,
    /// The same, with a name for each row and then for the answer.
    NamedSum(Vec<Message>),
    SumBesideAddition,
    /// Work the nim-sum out unaided, and type it.
    TypedSum,
    /// Read the one heap from its bits, and type it.
    TypedValue,
    /// Rebuild the last heap from the others and the nim-sum.
    Missing,
    /// Flip bits in one heap to make a winning move.
    Flip,
    /// Bring the nim-sum to 0 in this heap, which has to grow for it.
    Grow(usize),
    /// XOR the heaps, as rows of pixels, with this key twice.
    Picture(Vec<u64>),
}

/// One choice in a quiz.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub label: Message,
    pub feedback: Feedback,
}

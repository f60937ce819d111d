//! The runner: a learner's attempt at one step.

use std::rc::Rc;

use fastrand::Rng;

use super::drill::{Drill, Goal};
use super::figure::Figure;
use super::step::{Step, Task};
use crate::games::{Mode, Move};
use crate::play::state::Action;
use crate::play::why::Spotlight;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Game(Action),
    /// Plays one of a table's examples.
    Example(usize, Mode),
    /// Flips or strikes a bundle in a row. The row under the line comes after the heaps.
    Toggle(usize, u64),
    Type(String),
    Check,
    Answer(usize),
    /// Goes on after a pause: tries again, or starts the next round.
    Resume,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// On the way.
    Progress,
    Wrong,
    Done,
}

/// The reply to what the learner just did, and what to point at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feedback {
    pub verdict: Verdict,
    pub text: String,
    pub columns: u64,
    pub preview: Option<Move>,
    /// If the step pauses here, the label of the button that resumes it.
    pub resume: Option<&'static str>,
}

impl Feedback {
    pub(super) fn new(verdict: Verdict, text: impl Into<String>) -> Self {
        Self { verdict, text: text.into(), columns: 0, preview: None, resume: None }
    }

    pub(super) fn done() -> Self {
        Self::new(Verdict::Done, "")
    }

    pub(super) fn wrong(text: impl Into<String>, columns: u64) -> Self {
        Self { columns, ..Self::new(Verdict::Wrong, text) }
    }

    pub(super) fn pausing(self, resume: &'static str) -> Self {
        Self { resume: Some(resume), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub step: Rc<Step>,
    pub drill: Drill,
    pub figure: Figure,
    /// The answer last picked in a quiz.
    pub picked: Option<usize>,
    pub feedback: Option<Feedback>,
    hints_taken: usize,
    /// Whether there has been no mistake and no hint.
    pub clean: bool,
}

impl Run {
    pub fn new(step: Rc<Step>, rng: Rng) -> Self {
        let (drill, figure) = (Drill::new(&step, rng), Figure::new(&step));
        // Nimatron must not start while the learner is still reading a table of positions.
        let has_table =
            matches!(&step.task, Task::Drill(Goal::Win(examples)) if !examples.is_empty());
        let feedback = has_table.then(|| {
            Feedback::new(Verdict::Progress, "Pick from the table, or play this one.")
                .pausing("Play")
        });
        Self { step, drill, figure, picked: None, feedback, hints_taken: 0, clean: true }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.feedback.as_ref().map(|feedback| feedback.verdict)
    }

    pub fn is_done(&self) -> bool {
        self.verdict() == Some(Verdict::Done)
    }

    /// Whether the task takes input: it is neither done nor paused.
    pub fn is_open(&self) -> bool {
        !self.is_done() && self.feedback.as_ref().is_none_or(|feedback| feedback.resume.is_none())
    }

    /// After the written hints, a board that asks for winning moves can mark them.
    fn hint_count(&self) -> usize {
        let markable =
            matches!(self.step.task, Task::Drill(Goal::Move | Goal::Win(_) | Goal::AnswerEach));
        self.step.hints.len() + usize::from(markable)
    }

    pub fn has_hint_left(&self) -> bool {
        self.is_open() && self.hints_taken < self.hint_count()
    }

    pub fn hint(&self) -> Option<&str> {
        let written = self.step.hints.get(self.hints_taken.checked_sub(1)?);
        Some(written.map_or("The winning moves are marked on the board.", String::as_str))
    }

    pub fn spotlight(&self) -> Spotlight {
        let answered = matches!(self.verdict(), Some(Verdict::Wrong | Verdict::Done));
        let counted = self.is_done()
            && matches!(self.step.task, Task::Quiz(_))
            && self.feedback.as_ref().is_some_and(|feedback| feedback.columns != 0);
        let hinted = self.hints_taken > self.step.hints.len()
            && self.is_open()
            && self.drill.state.person_to_move();
        Spotlight {
            layer: if answered { self.step.reveal } else { self.step.show },
            columns: self.feedback.as_ref().map_or(0, |feedback| feedback.columns),
            preview: self.feedback.as_ref().and_then(|feedback| feedback.preview),
            marks: hinted || counted,
            heap: None,
        }
    }

    pub fn apply(&mut self, input: Input) {
        let step = &*self.step;
        self.feedback = match (&step.task, input) {
            (_, Input::Hint) if self.has_hint_left() => {
                self.hints_taken += 1;
                self.clean = false;
                None
            }
            (Task::Drill(Goal::Win(examples)), Input::Example(index, mode))
                if index < examples.len() =>
            {
                self.drill.load_example(&examples[index], mode);
                None
            }
            (Task::Drill(goal), Input::Resume) if !self.is_open() && !self.is_done() => {
                self.drill.resume(step, goal);
                None
            }
            _ if !self.is_open() => return,
            (Task::Drill(goal), Input::Game(action)) => self.drill.act(step, goal, action),
            (Task::Figure(puzzle), Input::Toggle(row, bundle)) => {
                self.figure.toggle(step, puzzle, row, bundle)
            }
            (Task::Figure(_), Input::Type(text)) => {
                self.figure.typed = text;
                None
            }
            (Task::Figure(puzzle), Input::Check) => self.figure.check(step, puzzle),
            (Task::Quiz(answers), Input::Answer(index)) if index < answers.len() => {
                self.picked = Some(index);
                Some(answers[index].feedback())
            }
            _ => return,
        };
        self.clean &= self.verdict() != Some(Verdict::Wrong);
    }
}

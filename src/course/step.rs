//! One thing for a learner to do, as data. Lessons and practice both come down to these.

use super::drill::{Example, Goal};
use super::figure::Puzzle;
use super::prose::fill;
use super::quiz::{self, Answer};
use crate::games::{Limits, parse_heaps};
use crate::play::fields::{Choice, Fields};
use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::play::why::Layer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// Moves on the real board.
    Drill(Goal),
    /// Bits and bundles to flip, strike out or fill in.
    Figure(Puzzle),
    /// A question about the board.
    Quiz(Vec<Answer>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub task: Task,
    pub settings: Settings,
    /// How much working is drawn before the learner answers, and after.
    pub show: Layer,
    pub reveal: Layer,
    pub say: String,
    pub hints: Vec<String>,
    /// What is said once the task is done.
    pub then: String,
}

impl Choice for Layer {
    const ALL: &'static [(&'static str, Self)] = &[
        ("stones", Self::Stones),
        ("bundles", Self::Bundles),
        ("bits", Self::Bits),
        ("pairs", Self::Pairs),
        ("sum", Self::Sum),
    ];
}

impl Step {
    /// `None` if the fields do not make a step.
    pub fn read(fields: &Fields) -> Option<Self> {
        let settings = Settings::read(fields, BOARD_LIMITS).ok()?;
        let show = fields.choice("show").ok()?.unwrap_or(Layer::Stones);
        let hints = fields.iter().filter(|(key, _)| *key == "hint").map(|(_, hint)| fill(hint));
        Some(Self {
            task: read_task(fields, &settings)?,
            show,
            reveal: fields.choice("reveal").ok()?.unwrap_or(show),
            say: fill(fields.typed("say")?)?,
            hints: hints.collect::<Option<_>>()?,
            then: fill(fields.typed("then")?)?,
            settings,
        })
    }

    pub fn heaps(&self) -> &[u64] {
        self.settings.start.heaps()
    }
}

fn read_task(fields: &Fields, settings: &Settings) -> Option<Task> {
    let numbers = |text: &str| parse_heaps(text, Limits::NONE).ok();
    let number = |key| Some(numbers(fields.typed(key)?)?[0] as usize);
    let (mut answers, mut examples) = (Vec::new(), Vec::new());
    for (key, value) in fields.iter() {
        match (key, value.split_once(" | ")) {
            ("right" | "wrong", Some((label, reply))) => {
                answers.push(Answer {
                    label: fill(label)?,
                    reply: fill(reply)?,
                    right: key == "right",
                    columns: 0,
                });
            }
            ("example", Some((pattern, heaps))) => {
                examples.push(Example { pattern: fill(pattern)?, heaps: numbers(heaps)? });
            }
            _ => {}
        }
    }
    Some(match fields.typed("task")? {
        "finish" => Task::Drill(Goal::Finish),
        "win" => Task::Drill(Goal::Win(examples)),
        "move" => Task::Drill(Goal::Move),
        "answer-each" => Task::Drill(Goal::AnswerEach),
        "try-each" => Task::Drill(Goal::TryEach),
        "collect" => Task::Drill(Goal::Collect),
        "streak" => Task::Drill(Goal::Streak(number("games")?)),
        "cards" => Task::Figure(Puzzle::Cards),
        "strike" => Task::Figure(Puzzle::Strike),
        "truth-table" => Task::Figure(Puzzle::TruthTable),
        "sum" => Task::Figure(Puzzle::Sum),
        "sum-beside-addition" => Task::Figure(Puzzle::SumBesideAddition),
        "typed-sum" => Task::Figure(Puzzle::TypedSum),
        "missing" => Task::Figure(Puzzle::Missing),
        "flip" => Task::Figure(Puzzle::Flip),
        "grow" => Task::Figure(Puzzle::Grow(number("row")?)),
        "picture" => Task::Figure(Puzzle::Picture(numbers(fields.typed("key")?)?)),
        "quiz" => Task::Quiz(answers),
        "safe" => Task::Quiz(quiz::safe_or_not(&settings.start)),
        "count" => Task::Quiz(quiz::how_many_moves(&settings.start)),
        "mex" => Task::Quiz(quiz::which_mex(&settings.position())),
        _ => return None,
    })
}

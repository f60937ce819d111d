//! Reads a lesson's file. `docs/architecture.md` describes the format.

use std::sync::Arc;

use super::cover::Cover;
use super::data_file::{Block, Line, LineError, as_fields, blocks};
use super::experiments::Experiment;
use super::facts::work_out;
use super::feedback::{Feedback, Verdict};
use super::quiz;
use super::step::{Answer, Example, Goal, Puzzle, Step, Task};
use crate::board::Film;
use crate::games::{HeapName, parse_heaps};
use crate::play::settings::{BOARD_LIMITS, Settings, setting_names};
use crate::text::{Choice, Message};
use crate::variants::Layer;

#[derive(Debug, PartialEq, Eq)]
pub struct LessonStep {
    pub name: &'static str,
    pub step: Arc<Step>,
    /// The lesson's, if this is its first step.
    pub cover: Option<Cover>,
    /// The general claims that it makes, for the tests to check.
    pub laws: Vec<&'static str>,
}

/// The steps, or else the file, the line and the cause of the first mistake.
pub fn read(lesson: &'static str, source: &'static str) -> Result<Vec<LessonStep>, String> {
    let read_step = |block| StepReader { lesson, block }.read();
    blocks(source, "step")
        .and_then(|blocks| blocks.into_iter().map(read_step).collect())
        .map_err(|error| error.in_file(&format!("{lesson}.txt")))
}

fn numbers(line: Line, text: &str) -> Result<Vec<u64>, LineError> {
    parse_heaps(text, BOARD_LIMITS).map_err(|error| line.error(error))
}

/// Reads `bits 5 3`: the last frame, and the heaps.
fn read_film(line: Line) -> Result<Film, LineError> {
    let (last, heaps) = line.value.split_once(' ').unwrap_or((line.value, ""));
    let last =
        Layer::named(last).ok_or_else(|| line.error("Begin with the last layer to show."))?;
    Film::new(&numbers(line, heaps)?, last)
        .ok_or_else(|| line.error("These heaps are too big for a film."))
}

struct StepReader {
    lesson: &'static str,
    block: Block,
}

impl StepReader {
    fn read(mut self) -> Result<LessonStep, LineError> {
        let (settings, show, reveal) = self.read_board()?;
        let hints = self.block.take(|key| key == "hint");
        let step = Step {
            task: self.read_task(&settings)?,
            settings,
            show,
            reveal,
            film: self.block.take_optional("film")?.map(read_film).transpose()?,
            say: self.message("say")?,
            hints: hints.iter().map(|hint| self.message(hint.value)).collect::<Result<_, _>>()?,
            then: Some(self.message("then")?),
        };
        let laws = self.block.take(|key| key == "law").iter().map(|law| law.value).collect();
        let read_cover = |line: Line| {
            Cover::read(line.value).ok_or_else(|| line.error("This is no kind of cover."))
        };
        let cover = self.block.take_optional("cover")?.map(read_cover).transpose()?;
        let name = self.block.head.value;
        self.block.finish()?;
        Ok(LessonStep { name, step: Arc::new(step), cover, laws })
    }

    /// The settings, and the layers shown before and after an answer.
    fn read_board(&mut self) -> Result<(Settings, Layer, Layer), LineError> {
        let names = setting_names();
        let lines = self.block.take(|key| names.contains(&key) || key == "show" || key == "reveal");
        let (fields, locate) = (as_fields(&lines), |refusal| self.block.locate(&lines, &refusal));
        let show = fields.choice("show").map_err(locate)?.unwrap_or(Layer::Stones);
        let reveal = fields.choice("reveal").map_err(locate)?.unwrap_or(show);
        Ok((Settings::read(&fields, BOARD_LIMITS).map_err(locate)?, show, reveal))
    }

    fn read_task(&mut self, settings: &Settings) -> Result<Task, LineError> {
        let task = self.block.take_one("task")?;
        Ok(match task.value {
            "finish" => Task::Drill(Goal::Finish),
            "win" => Task::Drill(Goal::Win(self.read_examples()?)),
            "move" => Task::Drill(Goal::Move),
            "answer-each" => Task::Drill(Goal::AnswerEach),
            "try-each" => Task::Drill(Goal::TryEach),
            "collect" => Task::Drill(Goal::Collect),
            "streak" => {
                let line = self.block.take_one("games")?;
                Task::Drill(Goal::Streak(line.value.parse().map_err(|error| line.error(error))?))
            }
            "cards" => Task::Figure(Puzzle::Cards),
            "strike" => Task::Figure(Puzzle::Strike),
            "truth-table" => Task::Figure(Puzzle::TruthTable),
            "sum" => Task::Figure(Puzzle::Sum),
            "sum-beside-addition" => Task::Figure(Puzzle::SumBesideAddition),
            "typed-sum" => Task::Figure(Puzzle::TypedSum),
            "typed-value" => Task::Figure(Puzzle::TypedValue),
            "missing" => Task::Figure(Puzzle::Missing),
            "flip" => Task::Figure(Puzzle::Flip),
            "grow" => {
                let line = self.block.take_one("row")?;
                let mut heaps = 0..settings.start.heaps().len();
                let heap = heaps.find(|&heap| HeapName(heap).to_string() == line.value);
                Task::Figure(Puzzle::Grow(
                    heap.ok_or_else(|| line.error("No heap has this name."))?,
                ))
            }
            "picture" => {
                let line = self.block.take_one("key")?;
                Task::Figure(Puzzle::Picture(numbers(line, line.value)?))
            }
            "quiz" => Task::Quiz(self.read_answers(task)?),
            "try" => Task::Experiment(self.read_experiment()?),
            "predict" => Task::Prediction(self.read_experiment()?, self.read_answers(task)?),
            "safe" => Task::Quiz(quiz::safe_or_not(&settings.position())),
            "count" => Task::Quiz(quiz::how_many_moves(&settings.position())),
            "mex" => Task::Quiz(quiz::which_mex(&settings.position())),
            other => return Err(task.error(format!("“{other}” is not a kind of task."))),
        })
    }

    fn read_experiment(&mut self) -> Result<Experiment, LineError> {
        let line = self.block.take_one("experiment")?;
        Experiment::read(line.value).ok_or_else(|| line.error("There is no such experiment."))
    }

    fn read_examples(&mut self) -> Result<Vec<Example>, LineError> {
        let lines = self.block.take(|key| key == "example");
        let example = |line: Line| {
            let (name, heaps) = line.value.split_once(' ').unwrap_or((line.value, ""));
            Ok(Example { pattern: self.message(name)?, heaps: numbers(line, heaps)? })
        };
        lines.into_iter().map(example).collect()
    }

    fn read_answers(&mut self, task: Line) -> Result<Vec<Answer>, LineError> {
        let lines = self.block.take(|key| key == "right" || key == "wrong");
        if lines.iter().filter(|line| line.key == "right").count() != 1 {
            return Err(task.error("A quiz needs exactly one “right” answer."));
        }
        let answer = |line: Line| {
            let verdict = if line.key == "right" { Verdict::Done } else { Verdict::Wrong };
            let reply = self.message(&format!("{}-reply", line.value))?;
            Ok(Answer { label: self.message(line.value)?, feedback: Feedback::new(verdict, reply) })
        };
        lines.into_iter().map(answer).collect()
    }

    /// An attribute of the step's message, with an argument for each `ATTRIBUTE $NAME: FACT` line.
    fn message(&mut self, attribute: &str) -> Result<Message, LineError> {
        let (lesson, step) = (self.lesson, self.block.head.value);
        let mut message = Message::new(format!("lesson-{lesson}-{step}.{attribute}"));
        let prefix = format!("{attribute} $");
        for line in self.block.take(|key| key.starts_with(&prefix)) {
            let fact = work_out(line.value).map_err(|cause| line.error(cause))?;
            message = message.with(&line.key[prefix.len()..], fact);
        }
        Ok(message)
    }
}

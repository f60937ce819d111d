//! All that a learner has done in one step. Replaying it brings the step back after a reload.

use super::figure::{Row, Spot};
use crate::games::{Mode, Move};
use crate::text::{Choice, Fields};

/// How many characters of an answer are taken. No answer is so long, and a paste could fill storage.
const MOST_TYPED: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Play(Move),
    /// Nimatron's move.
    Reply(Move),
    /// Goes back to the table of examples.
    ShowExamples,
    Example {
        index: usize,
        mode: Mode,
    },
    /// Flips a bit, turns a card or picks a bundle.
    Toggle(Spot),
    /// Presses the part of an experiment that has this number.
    Touch(usize),
    Type(String),
    Check,
    Answer(usize),
    /// Goes on after a pause: tries again, or starts the next round.
    Resume,
    Hint,
    /// Goes back to the film.
    Watch,
}

impl Input {
    pub(super) fn clipped(self) -> Self {
        match self {
            Self::Type(text) => Self::Type(text.chars().take(MOST_TYPED).collect()),
            _ => self,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Decides the games that the step deals.
    pub seed: u64,
    pub inputs: Vec<Input>,
}

impl Attempt {
    pub fn new(seed: u64) -> Self {
        Self { seed, inputs: Vec::new() }
    }

    pub(super) fn push(&mut self, input: Input) {
        if let (Some(Input::Type(_)), Input::Type(_)) = (self.inputs.last(), &input) {
            self.inputs.pop();
        }
        self.inputs.push(input);
    }

    /// Whether the two have the same board. Hints and typing leave it as it is.
    pub(super) fn stands_as(&self, other: &Self) -> bool {
        let counts = |input: &&Input| !matches!(input, Input::Hint | Input::Type(_));
        self.seed == other.seed
            && self.inputs.iter().filter(counts).eq(other.inputs.iter().filter(counts))
    }

    /// Keeps the longer of the two, if one carries on from the other.
    pub(super) fn absorb(&mut self, other: &Self) -> bool {
        let is_same = |(own, others): (&Input, &Input)| {
            own == others || matches!((own, others), (Input::Type(_), Input::Type(_)))
        };
        let is_one = self.seed == other.seed && self.inputs.iter().zip(&other.inputs).all(is_same);
        if is_one && other.inputs.len() > self.inputs.len() {
            self.clone_from(other);
        }
        is_one
    }

    /// There is none unless every field but the seed is an input.
    pub(super) fn read(fields: &Fields) -> Option<Self> {
        let inputs = fields.iter().filter(|&(name, _)| name != "seed");
        let inputs = inputs.map(|(name, value)| read_input(name, value)).collect::<Option<_>>()?;
        Some(Self { seed: fields.typed("seed")?.parse().ok()?, inputs })
    }

    /// Adds the seed to `fields`, then each input in order.
    pub(super) fn write(&self, mut fields: Fields) -> Fields {
        fields.push("seed", &self.seed.to_string());
        for input in &self.inputs {
            match input {
                Input::Play(mv) => fields.push("play", &mv.to_string()),
                Input::Reply(mv) => fields.push("reply", &mv.to_string()),
                Input::ShowExamples => fields.push("press", "examples"),
                Input::Example { index, mode } => {
                    fields.push("example", &format!("{index},{}", mode.name()));
                }
                Input::Toggle(Spot { row: Row::Heap(heap), bundle }) => {
                    fields.push("toggle", &format!("{heap},{bundle}"));
                }
                Input::Toggle(Spot { row: Row::Answer, bundle }) => {
                    fields.push("toggle", &format!("answer,{bundle}"));
                }
                Input::Touch(part) => fields.push("touch", &part.to_string()),
                Input::Watch => fields.push("press", "watch"),
                Input::Type(text) => fields.push("type", text),
                Input::Check => fields.push("press", "check"),
                Input::Answer(index) => fields.push("answer", &index.to_string()),
                Input::Resume => fields.push("press", "resume"),
                Input::Hint => fields.push("press", "hint"),
            }
        }
        fields
    }
}

fn read_input(name: &str, value: &str) -> Option<Input> {
    Some(match (name, value) {
        ("play", _) => Input::Play(value.parse().ok()?),
        ("reply", _) => Input::Reply(value.parse().ok()?),
        ("example", _) => {
            let (index, mode) = value.split_once(',')?;
            Input::Example { index: index.parse().ok()?, mode: Mode::named(mode)? }
        }
        ("toggle", _) => {
            let (row, bundle) = value.split_once(',')?;
            let row = if row == "answer" { Row::Answer } else { Row::Heap(row.parse().ok()?) };
            Input::Toggle(Spot { row, bundle: bundle.parse().ok()? })
        }
        ("touch", _) => Input::Touch(value.parse().ok()?),
        ("press", "watch") => Input::Watch,
        ("type", _) => Input::Type(value.to_owned()),
        ("answer", _) => Input::Answer(value.parse().ok()?),
        ("press", "examples") => Input::ShowExamples,
        ("press", "check") => Input::Check,
        ("press", "resume") => Input::Resume,
        ("press", "hint") => Input::Hint,
        _ => return None,
    })
}

#[cfg(test)]
mod tests;

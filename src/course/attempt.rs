//! All that a learner has done in one step. Replaying it brings the step back after a reload.

use super::figure::{Spot, SpotRow};
use crate::games::{Mode, Move};
use crate::text::{Choice, Fields};

/// How many characters of an answer are taken. No answer is so long, and a paste could fill storage.
const MOST_TYPED: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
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
    /// Fills in the bit of the answer that is in this bundle's column: whether it is 1.
    Set(u64, bool),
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

impl Response {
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
    pub inputs: Vec<Response>,
}

impl Attempt {
    pub fn new(seed: u64) -> Self {
        Self { seed, inputs: Vec::new() }
    }

    pub(super) fn push(&mut self, input: Response) {
        if let (Some(Response::Type(_)), Response::Type(_)) = (self.inputs.last(), &input) {
            self.inputs.pop();
        }
        self.inputs.push(input);
    }

    /// Whether the two have the same board. Hints and typing leave it as it is.
    pub fn stands_as(&self, other: &Self) -> bool {
        let counts = |input: &&Response| !matches!(input, Response::Hint | Response::Type(_));
        self.seed == other.seed
            && self.inputs.iter().filter(counts).eq(other.inputs.iter().filter(counts))
    }

    /// Keeps the longer of the two, if one carries on from the other.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let is_same = |(own, others): (&Response, &Response)| {
            own == others || matches!((own, others), (Response::Type(_), Response::Type(_)))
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
    pub fn write(&self, mut fields: Fields) -> Fields {
        fields.push("seed", &self.seed.to_string());
        for input in &self.inputs {
            match input {
                Response::Play(mv) => fields.push("play", &mv.to_string()),
                Response::Reply(mv) => fields.push("reply", &mv.to_string()),
                Response::ShowExamples => fields.push("press", "examples"),
                Response::Example { index, mode } => {
                    fields.push("example", &format!("{index},{}", mode.name()));
                }
                Response::Toggle(Spot { row: SpotRow::Heap(heap), bundle }) => {
                    fields.push("toggle", &format!("{heap},{bundle}"));
                }
                Response::Toggle(Spot { row: SpotRow::Answer, bundle }) => {
                    fields.push("toggle", &format!("answer,{bundle}"));
                }
                Response::Set(bundle, is_one) => {
                    fields.push(if *is_one { "one" } else { "zero" }, &bundle.to_string());
                }
                Response::Touch(part) => fields.push("touch", &part.to_string()),
                Response::Watch => fields.push("press", "watch"),
                Response::Type(text) => fields.push("type", text),
                Response::Check => fields.push("press", "check"),
                Response::Answer(index) => fields.push("answer", &index.to_string()),
                Response::Resume => fields.push("press", "resume"),
                Response::Hint => fields.push("press", "hint"),
            }
        }
        fields
    }
}

fn read_input(name: &str, value: &str) -> Option<Response> {
    Some(match (name, value) {
        ("play", _) => Response::Play(value.parse().ok()?),
        ("reply", _) => Response::Reply(value.parse().ok()?),
        ("example", _) => {
            let (index, mode) = value.split_once(',')?;
            Response::Example { index: index.parse().ok()?, mode: Mode::named(mode)? }
        }
        ("toggle", _) => {
            let (row, bundle) = value.split_once(',')?;
            let row =
                if row == "answer" { SpotRow::Answer } else { SpotRow::Heap(row.parse().ok()?) };
            Response::Toggle(Spot { row, bundle: bundle.parse().ok()? })
        }
        ("zero" | "one", _) => Response::Set(value.parse().ok()?, name == "one"),
        ("touch", _) => Response::Touch(value.parse().ok()?),
        ("press", "watch") => Response::Watch,
        ("type", _) => Response::Type(value.to_owned()),
        ("answer", _) => Response::Answer(value.parse().ok()?),
        ("press", "examples") => Response::ShowExamples,
        ("press", "check") => Response::Check,
        ("press", "resume") => Response::Resume,
        ("press", "hint") => Response::Hint,
        _ => return None,
    })
}

#[cfg(test)]
mod tests;

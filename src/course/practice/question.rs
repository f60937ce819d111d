//! One practice question: how it is made and asked.

use fastrand::Rng;

use crate::course::experiments::Experiment;
use crate::course::experiments::gates::{Gate, GateRows};
use crate::course::experiments::parity::ParityBit;
use crate::course::quiz;
use crate::course::skill::{Level, Skill};
use crate::course::step::{Goal, Puzzle, Step, Task};
use crate::games::{ErrorKind, Game, Mode, Nim, NimReason, Position, bundles, parse_heaps};
use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::text::{Message, Problem, list, msg};
use crate::variants::{Layer, random_heaps};

/// As many as a small phone shows together with the reply.
const MOST_HEAPS: usize = 5;
const SET_SIZE: usize = 10;
/// The easiest levels have fewer questions than a set, so the search for them has to stop.
const DRAWS_FOR_A_SET: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub skill: Skill,
    pub level: Level,
    pub heaps: Vec<u64>,
}

impl Question {
    /// Refuses heaps that the skill cannot ask about.
    pub fn read(skill: Skill, level: Level, text: &str) -> Result<Self, Problem> {
        let heaps = parse_heaps(text, BOARD_LIMITS).map_err(|error| match skill {
            Skill::NimSum | Skill::Safe | Skill::Move | Skill::Count | Skill::Misere => {
                error.into()
            }
            _ => Problem::unplaced(&error),
        })?;
        let question = Self { skill, level, heaps };
        let heaps = question.write();
        let message = match skill {
            Skill::Binary | Skill::Decimal | Skill::Parity if question.heaps.len() > 1 => {
                msg!("question-not-one-number", heaps)
            }
            Skill::Missing if question.heaps.len() < 2 => msg!("question-only-one-number", heaps),
            Skill::Xor if question.heaps.len() < 2 => msg!("question-needs-more-numbers", heaps),
            Skill::Key if question.heaps.len() != 2 => msg!("question-needs-two-numbers", heaps),
            Skill::Gates if question.gate().is_none() => msg!("question-needs-one-gate", heaps),
            Skill::Move | Skill::Misere if question.game().count_winning_moves() == 0 => {
                msg!("question-has-no-move", heaps)
            }
            _ => return Ok(question),
        };
        Err(Problem::new(ErrorKind::BadValue, message))
    }

    /// Whether the two have the same heaps, in any order.
    pub fn is_like(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|question| {
            let mut heaps = question.heaps.clone();
            heaps.sort_unstable();
            heaps
        });
        own == others
    }

    /// The heaps, as a link gives them.
    pub fn write(&self) -> String {
        list::joined(&self.heaps, "-")
    }

    /// Up to ten that differ.
    pub fn set(skill: Skill, level: Level, rng: &mut Rng) -> Vec<Self> {
        let mut questions: Vec<Self> = Vec::new();
        for question in (0..DRAWS_FOR_A_SET).map(|_| Self::random(skill, level, rng)) {
            if questions.iter().all(|other| !other.is_like(&question)) {
                questions.push(question);
            }
            if questions.len() == SET_SIZE {
                break;
            }
        }
        questions
    }

    pub fn random(skill: Skill, level: Level, rng: &mut Rng) -> Self {
        if skill == Skill::Gates {
            let rows = GateRows::random(level.pick([7, 15, 31, 127]), rng);
            return Self { skill, level, heaps: rows.0.into() };
        }
        // Chance alone would make few positions safe.
        let wants_safe = match skill {
            Skill::Safe => rng.bool(),
            Skill::Count => rng.u32(..6) == 0,
            _ => false,
        };
        loop {
            let question = Self { skill, level, heaps: draw_heaps(skill, level, rng) };
            match question.game().reason() {
                NimReason::OnlySingles { .. } => {}
                reason if (reason == NimReason::AllPaired) == wants_safe => return question,
                _ => {}
            }
        }
    }

    pub(super) fn gate_rows(&self) -> Option<GateRows> {
        self.heaps.as_slice().try_into().ok().map(GateRows)
    }

    /// The gate that makes the third number of the first two, if just one does.
    pub(super) fn gate(&self) -> Option<Gate> {
        self.gate_rows()?.only_gate()
    }

    pub fn game(&self) -> Nim {
        let mode = if self.skill == Skill::Misere { Mode::Misere } else { Mode::Normal };
        Nim::new(&*self.heaps, mode)
    }

    /// The question as a step for the runner. The higher the level, the less working is drawn.
    pub fn step(&self) -> Step {
        let start = Position::from(self.game());
        let on_the_board = Step {
            task: Task::Drill(Goal::Move),
            settings: Settings::new(start.clone()),
            show: self.level.pick([Layer::Pairs, Layer::Bits, Layer::Bundles, Layer::Stones]),
            reveal: Layer::Sum,
            film: None,
            say: self.skill.instruction(),
            hints: Vec::new(),
            then: None,
        };
        match self.skill {
            Skill::Binary => Step {
                task: Task::Figure(Puzzle::Cards),
                show: if self.level == Level::One { Layer::Bits } else { Layer::Stones },
                reveal: Layer::Bits,
                say: msg!("question-binary", number = self.heaps[0]),
                then: Some(self.in_both_bases()),
                ..on_the_board
            },
            Skill::Decimal => Step {
                task: Task::Figure(Puzzle::TypedValue),
                show: if self.level > Level::Two { Layer::Stones } else { Layer::Bits },
                reveal: Layer::Bits,
                then: Some(self.in_both_bases()),
                ..on_the_board
            },
            Skill::Missing => {
                let mut survivors = self.heaps.clone();
                survivors.splice(self.heaps.len() - 1.., [self.game().nim_sum()]);
                Step {
                    task: Task::Figure(Puzzle::Missing),
                    show: Layer::Bits,
                    reveal: Layer::Pairs,
                    then: Some(msg!(
                        "question-missing-found",
                        equation = list::equation(&survivors)
                    )),
                    ..on_the_board
                }
            }
            Skill::Parity => {
                let number = self.heaps[0];
                let row = Experiment::ParityBit(ParityBit { number, is_revealed: false });
                Step { task: Task::Prediction(row, quiz::which_parity_bit(number)), ..on_the_board }
            }
            Skill::Gates => {
                let rows = self.gate_rows().unwrap_or_default();
                let task = Task::Prediction(Experiment::GateRows(rows), quiz::which_gate(rows));
                Step { task, ..on_the_board }
            }
            Skill::Key => {
                let (plain, hidden, key) =
                    (msg!("puzzle-message"), msg!("cipher-scrambled"), msg!("cipher-key"));
                let (say, names) = match self.level > Level::Two {
                    true => (msg!("question-key.spy"), [plain, hidden, key]),
                    false => (msg!("question-key"), [hidden, key, plain]),
                };
                Step {
                    task: Task::Figure(Puzzle::NamedSum(names.into())),
                    show: Layer::Bits,
                    reveal: Layer::Pairs,
                    say,
                    then: Some(msg!("question-sum-found", equation = list::equation(&self.heaps))),
                    ..on_the_board
                }
            }
            Skill::NimSum | Skill::Xor => {
                let is_typed = self.level > Level::Two;
                let is_a_pair = self.skill == Skill::Xor && self.heaps.len() == 2;
                Step {
                    say: if is_a_pair {
                        msg!("question-bits-differ")
                    } else {
                        self.skill.instruction()
                    },
                    task: Task::Figure(if is_typed { Puzzle::TypedSum } else { Puzzle::Sum }),
                    show: if is_typed { Layer::Stones } else { Layer::Bits },
                    reveal: Layer::Pairs,
                    then: Some(msg!("question-sum-found", equation = list::equation(&self.heaps))),
                    ..on_the_board
                }
            }
            Skill::Safe => Step { task: Task::Quiz(quiz::safe_or_not(&start)), ..on_the_board },
            Skill::Count => Step { task: Task::Quiz(quiz::how_many_moves(&start)), ..on_the_board },
            Skill::Move | Skill::Misere => {
                Step { then: Some(self.why_the_move_wins()), ..on_the_board }
            }
        }
    }

    /// The same, except that a count is typed, as an exercise would have it printed.
    pub fn typed_step(&self) -> Step {
        match self.skill {
            Skill::Count => Step {
                task: Task::TypedQuiz(quiz::how_many_moves_typed(&self.game().into())),
                ..self.step()
            },
            _ => self.step(),
        }
    }

    fn in_both_bases(&self) -> Message {
        let number = self.heaps[0];
        let (count, bits) = (bundles(number).count(), format!("{number:b}"));
        msg!("question-binary.then", count, number, bundles = list::sum_of_bundles(number), bits)
    }

    fn why_the_move_wins(&self) -> Message {
        match self.game().reason() {
            NimReason::OddColumn { .. } if self.skill == Skill::Misere => {
                msg!("question-too-soon-to-switch")
            }
            NimReason::OddColumn { .. } => msg!("question-columns-are-even"),
            _ => msg!("question-singles-are-odd"),
        }
    }
}

/// The heaps all differ, since two equal ones could be answered by mirroring, with no binary.
fn draw_heaps(skill: Skill, level: Level, rng: &mut Rng) -> Vec<u64> {
    let (counts, largest) = match skill {
        Skill::Binary | Skill::Decimal => ([1, 1, 1, 1], [7, 15, 31, 127]),
        Skill::Parity => ([1, 1, 1, 1], [15, 31, 63, 127]),
        Skill::Missing => ([2, 3, 3, 4], [7, 7, 15, 31]),
        Skill::NimSum => ([2, 3, 3, 4], [7, 15, 31, 63]),
        Skill::Xor => ([2, 2, 2, 3], [7, 31, 15, 31]),
        Skill::Key | Skill::Gates => ([2, 2, 2, 2], [7, 31, 31, 63]),
        Skill::Count => ([3, 4, 4, 5], [7, 7, 15, 15]),
        Skill::Safe | Skill::Move | Skill::Misere => ([3, 3, 3, 4], [7, 12, 15, 15]),
    };
    let mut heaps = random_heaps(level.pick(counts), level.pick(largest), rng);
    if skill == Skill::Misere {
        // Higher levels mix in positions where it is not yet time to switch.
        let big_heaps = if level > Level::Two && rng.u32(..3) == 0 { 2 } else { 1 };
        let singles = rng.usize(1..=(level.number() + 1).min(MOST_HEAPS - big_heaps));
        heaps.truncate(big_heaps);
        heaps.resize(big_heaps + singles, 1);
        rng.shuffle(&mut heaps);
    }
    heaps
}

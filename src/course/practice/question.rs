//! One practice question: how it is made, asked and answered.

use fastrand::Rng;

use crate::course::prose::equation;
use crate::course::step::Step;
use crate::games::{Error, ErrorKind, Game, Mode, Nim, NimReason, nim_sum};
use crate::play::fields::{Choice, Fields};
use crate::play::words::{binary, capitalised, joined, list, order, split};

pub const LEVELS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Binary,
    NimSum,
    Safe,
    Move,
    Count,
    Misere,
}

impl Choice for Skill {
    const ALL: &'static [(&'static str, Self)] = &[
        ("binary", Self::Binary),
        ("nim-sum", Self::NimSum),
        ("safe", Self::Safe),
        ("move", Self::Move),
        ("count", Self::Count),
        ("misere", Self::Misere),
    ];
}

impl Skill {
    pub fn title(self) -> &'static str {
        match self {
            Self::Binary => "Write in binary",
            Self::NimSum => "Find the nim-sum",
            Self::Safe => "Safe or not",
            Self::Move => "Find a move",
            Self::Count => "Count the moves",
            Self::Misere => "Misère endings",
        }
    }

    /// What to do, in words that suit both the screen and paper.
    pub fn instruction(self) -> &'static str {
        match self {
            Self::Binary => "Write the number in binary.",
            Self::NimSum => "Work out the nim-sum of the heaps.",
            Self::Safe => "The last stone wins. Are the heaps safe to leave?",
            Self::Move => "The last stone wins. Find a winning move.",
            Self::Count => "The last stone wins. How many winning moves are there?",
            Self::Misere => "The last stone loses. Find a winning move.",
        }
    }

    pub(super) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()].1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub skill: Skill,
    pub level: usize,
    pub heaps: Vec<u64>,
}

impl Question {
    /// Refuses heaps that the skill cannot ask about.
    pub(super) fn new(skill: Skill, level: usize, heaps: Vec<u64>) -> Result<Self, Error> {
        let question = Self { skill, level, heaps };
        let game = question.game();
        let cause = match skill {
            Skill::Binary if question.heaps.len() > 1 => "is more than one number",
            Skill::Move | Skill::Misere if game.count_winning_moves() == 0 => {
                "has no winning move to find"
            }
            _ => return Ok(question),
        };
        Err(Error::new(ErrorKind::BadValue, format!("“{}” {cause}.", joined(&question.heaps, "-"))))
    }

    pub(super) fn random(skill: Skill, level: usize, rng: &mut Rng) -> Self {
        let (count, largest) = match skill {
            Skill::Binary => (1, [7, 15, 31, 127][level - 1]),
            Skill::NimSum => [(2, 7), (3, 15), (3, 31), (4, 63)][level - 1],
            Skill::Count => [(3, 7), (4, 7), (4, 15), (5, 15)][level - 1],
            _ => [(3, 7), (3, 12), (3, 15), (4, 15)][level - 1],
        };
        // Chance alone would make few positions safe.
        let safe = matches!(skill, Skill::Safe | Skill::Count)
            && rng.u32(..if skill == Skill::Safe { 2 } else { 6 }) == 0;
        loop {
            let mut heaps: Vec<u64> = (0..count).map(|_| rng.u64(1..=largest)).collect();
            if skill == Skill::Misere {
                // Higher levels mix in positions where it is not yet time to switch.
                let big = if level > 2 && rng.u32(..3) == 0 { 2 } else { 1 };
                heaps.truncate(big);
                heaps.resize(big + rng.usize(1..=level + 1), 1);
                rng.shuffle(&mut heaps);
            }
            // Two equal heaps could be answered by mirroring, with no binary at all.
            let has_twins = (1..heaps.len()).any(|heap| heaps[..heap].contains(&heaps[heap]));
            if has_twins && skill != Skill::Misere {
                continue;
            }
            let Ok(question) = Self::new(skill, level, heaps) else { continue };
            let reason = question.game().reason();
            if (reason == NimReason::AllPaired) == safe
                && !matches!(reason, NimReason::OnlySingles { .. })
            {
                return question;
            }
        }
    }

    fn game(&self) -> Nim {
        Nim::new(
            &*self.heaps,
            if self.skill == Skill::Misere { Mode::Misere } else { Mode::Normal },
        )
    }

    /// The question as a step for the runner. The higher the level, the less working is drawn.
    pub fn step(&self) -> Step {
        let game = self.game();
        let faded = ["pairs", "bits", "bundles", "stones"][self.level - 1];
        let (task, show, reveal) = match self.skill {
            Skill::Binary => ("cards", if self.level == 1 { "bits" } else { "stones" }, "bits"),
            Skill::NimSum if self.level <= 2 => ("sum", "bits", "pairs"),
            Skill::NimSum => ("typed-sum", "stones", "pairs"),
            Skill::Safe => ("safe", faded, "sum"),
            Skill::Count => ("count", faded, "sum"),
            Skill::Move | Skill::Misere => ("move", faded, "sum"),
        };
        let (say, then) = match self.skill {
            Skill::Binary => {
                (format!("Write *{}* in binary.", self.heaps[0]), format!("{}.", self.answer()))
            }
            Skill::NimSum => (self.skill.instruction().into(), format!("{}.", self.answer())),
            Skill::Move | Skill::Misere => {
                (self.skill.instruction().into(), self.why_the_move_wins())
            }
            Skill::Safe | Skill::Count => (self.skill.instruction().into(), String::new()),
        };
        let mut fields = Fields::default();
        for (key, value) in [
            ("task", task),
            ("heaps", &joined(&self.heaps, ",")),
            ("mode", game.mode().name()),
            ("show", show),
            ("reveal", reveal),
            ("say", &say),
            ("then", &then),
        ] {
            fields.push(key, value);
        }
        Step::read(&fields).expect("a question's heaps fit the board")
    }

    fn why_the_move_wins(&self) -> String {
        match self.game().reason() {
            NimReason::OddColumn { .. } if self.skill == Skill::Misere => {
                "More than one heap was above 1, so it was not yet time to switch."
            }
            NimReason::OddColumn { .. } => "Every column is even.",
            _ => "An odd number of single stones is left, so the last is Nimatron’s.",
        }
        .into()
    }

    /// The answer, as a key gives it.
    pub fn answer(&self) -> String {
        let (heaps, winning) = (&self.heaps, self.game().winning_moves());
        match self.skill {
            Skill::Binary => format!(
                "{} = {}, which is {} in binary",
                heaps[0],
                split(heaps[0]),
                binary(heaps[0])
            ),
            Skill::NimSum => equation(heaps),
            Skill::Safe => format!(
                "{}: the nim-sum is {}",
                if winning.is_empty() { "Safe" } else { "Not safe" },
                nim_sum(heaps)
            ),
            Skill::Count => format!("{} (the nim-sum is {})", winning.len(), nim_sum(heaps)),
            Skill::Move | Skill::Misere => {
                capitalised(&list(&winning.into_iter().map(order).collect::<Vec<_>>(), "or"))
            }
        }
    }
}

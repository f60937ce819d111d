//! A question in writing: as it is set, as it is answered, and whether an answer is right.

use super::question::Question;
use crate::course::experiments::gates::Gate;
use crate::course::experiments::parity::parity_bit;
use crate::course::figure::Figure;
use crate::course::given::Given;
use crate::course::skill::Skill;
use crate::course::slip::Slip;
use crate::course::slips;
use crate::course::step::Task;
use crate::games::{Game, HeapName, Position, bundles, nim_sum};
use crate::text::{Message, list, msg};
use crate::variants::{Phrasing, explained};

/// The choices of a question on safe heaps, as links carry them.
const SAFE: u64 = 0;
const NOT_SAFE: u64 = 1;

impl Question {
    /// The question in notation.
    pub fn given(&self) -> String {
        let named = |(heap, size)| format!("{}\u{a0}=\u{a0}{size}", HeapName(heap));
        match self.skill {
            Skill::Binary | Skill::NimSum | Skill::Xor | Skill::Key => {
                list::joined(&self.heaps, " ⊕ ")
            }
            Skill::Gates => self.gate_rows().unwrap_or_default().to_string(),
            Skill::Decimal | Skill::Parity => format!("{:b}", self.heaps[0]),
            Skill::Missing => {
                let kept = &self.heaps[..self.heaps.len() - 1];
                format!("{} ⊕ ? = {}", list::joined(kept, " ⊕ "), nim_sum(&self.heaps))
            }
            _ => list::joined(self.heaps.iter().enumerate().map(named), ", "),
        }
    }

    /// The answer, unless it is a move, of which several may be right.
    fn right_number(&self) -> Option<u64> {
        Some(match self.skill {
            Skill::Binary | Skill::Decimal | Skill::Missing => *self.heaps.last()?,
            Skill::NimSum | Skill::Xor | Skill::Key => nim_sum(&self.heaps),
            Skill::Gates => self.gate()? as u64,
            Skill::Parity => parity_bit(self.heaps[0]),
            Skill::Safe if self.game().mover_wins() => NOT_SAFE,
            Skill::Safe => SAFE,
            Skill::Count => self.game().count_winning_moves() as u64,
            Skill::Move | Skill::Misere => return None,
        })
    }

    /// Whether it is the kind of answer that the question takes, right or wrong.
    pub fn can_be_given(&self, given: Given) -> bool {
        match (given, self.right_number()) {
            (Given::Number(_), Some(_)) | (Given::Hinted | Given::Skipped, _) => true,
            (Given::Move(mv), None) => Position::from(self.game()).after(mv).is_ok(),
            _ => false,
        }
    }

    /// What the runner calls a wrong answer, if it has a name for it.
    pub fn slip_in(&self, given: Given) -> Option<Slip> {
        match (given, self.step().task) {
            (Given::Move(mv), _) => {
                let (heap, count) = mv.takes().next()?;
                slips::in_move(&self.game(), heap, count).slip
            }
            (Given::Number(number), Task::Figure(puzzle)) => {
                Figure::new(puzzle, &self.heaps).judge(number)?.slip
            }
            (Given::Number(index), Task::Quiz(answers)) => {
                answers.get(usize::try_from(index).ok()?)?.feedback.slip
            }
            _ => None,
        }
    }

    pub fn is_answered_by(&self, given: Given) -> bool {
        match (given, self.right_number()) {
            (Given::Number(number), Some(right)) => number == right,
            (Given::Move(mv), None) => self.game().winning_moves().contains(&mv),
            _ => false,
        }
    }

    /// Someone's answer in words.
    pub fn describe(&self, given: Given) -> Message {
        match (given, self.skill) {
            (Given::Number(SAFE), Skill::Safe) => msg!("quiz-safe"),
            (Given::Number(NOT_SAFE), Skill::Safe) => msg!("quiz-not-safe"),
            (Given::Number(number), Skill::Binary) => {
                msg!("key-bits", bits = format!("{number:b}"))
            }
            (Given::Number(index @ ..4), Skill::Gates) => Gate::ALL[index as usize].name(),
            (Given::Number(number), _) => msg!("quiz-number", number),
            (Given::Move(mv), _) => {
                explained(&self.game().into()).describe_move(mv, Phrasing::Advice)
            }
            (Given::Hinted, _) => msg!("result-hinted"),
            (Given::Skipped, _) => msg!("result-skipped"),
            (Given::Done, _) => msg!("done"),
        }
    }

    /// The answer where no question comes just before it.
    pub fn answer_alone(&self) -> Message {
        match self.skill {
            Skill::NimSum | Skill::Xor | Skill::Key => {
                msg!("quiz-number", number = nim_sum(&self.heaps))
            }
            _ => self.answer(),
        }
    }

    /// The answer as a key prints it, beside the question.
    pub fn answer(&self) -> Message {
        let (game, sum) = (Position::from(self.game()), nim_sum(&self.heaps));
        let (winning, number) = (game.winning_moves(), self.right_number().unwrap_or(0));
        let (count, bundles) = (bundles(sum).count(), list::sum_of_bundles(sum));
        match self.skill {
            Skill::Binary => msg!("key-binary", count, bits = format!("{sum:b}"), bundles),
            Skill::Decimal => msg!("key-decimal", count, number, bundles),
            Skill::Missing => msg!("key-missing", number),
            Skill::Parity => msg!("key-parity", bit = number, count),
            Skill::NimSum | Skill::Xor | Skill::Key => msg!("key-nim-sum", sum),
            Skill::Gates => self.describe(Given::Number(number)),
            Skill::Safe if winning.is_empty() => msg!("key-safe", sum),
            Skill::Safe => msg!("key-not-safe", sum),
            Skill::Count => msg!("key-count", count = number, sum),
            Skill::Move | Skill::Misere => {
                let name = |&mv| self.describe(Given::Move(mv));
                msg!("key-moves", count = winning.len(), moves = list::or(winning.iter().map(name)))
            }
        }
    }
}

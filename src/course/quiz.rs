//! Questions with a reply for each answer. The solver writes the answers to most kinds.

use std::rc::Rc;

use super::experiments::Experiment;
use super::experiments::gates::{Gate, GateRows};
use super::experiments::parity::parity_bit;
use super::feedback::{Feedback, Verdict};
use super::slip::Slip;
use super::step::{Answer, Step};
use super::typed_answer;
use super::values::{reachable_values, value, value_after};
use crate::games::{Game, Position, bundles, nim_sum};
use crate::play::side::Side;
use crate::play::state::Match;
use crate::text::{Message, list, msg};
use crate::variants::{Layer, Phrasing, explained, verdict};

/// The largest value that a question about the mex offers.
const LARGEST_MEX: u64 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    pub subject: Subject,
    pub answers: Vec<Answer>,
    /// The answer last picked.
    pub picked: Option<usize>,
    /// There is none where the answers are buttons.
    pub typed: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A position, in which nobody moves.
    Board(Rc<Match>),
    Experiment(Experiment),
}

impl Subject {
    pub(super) fn board_of(step: &Step) -> Self {
        let settings = step.settings.restarted(step.settings.position(), Side::You);
        Self::Board(Rc::new(Match::new(settings)))
    }
}

impl Quiz {
    pub(super) fn new(subject: Subject, answers: Vec<Answer>) -> Self {
        Self { subject, answers, picked: None, typed: None }
    }

    pub(super) fn typed_count(&self) -> Option<u64> {
        typed_answer::read_count(self.typed.as_ref()?)
    }

    pub(super) fn check(&mut self) -> Option<Feedback> {
        match self.typed_count() {
            Some(count) => self.pick(count.min(self.answers.len() as u64 - 1) as usize),
            None => Some(Feedback::on_the_way(msg!("figure-type-in-decimal"))),
        }
    }

    pub(super) fn pick(&mut self, index: usize) -> Option<Feedback> {
        let feedback = self.answers.get(index)?.feedback.clone();
        self.picked = Some(index);
        if let (Subject::Experiment(experiment), Verdict::Done) =
            (&mut self.subject, feedback.verdict)
        {
            experiment.apparatus_mut().reveal();
        }
        Some(feedback)
    }
}

/// The board as this layer draws it, for those who cannot see it.
pub fn describe(position: &Position, layer: Layer) -> Message {
    let sum = (layer == Layer::Sum).then(|| msg!("quiz-sum-is", sum = value(position)));
    explained(position).describe().then(sum)
}

fn judge(is_right: bool) -> Verdict {
    if is_right { Verdict::Done } else { Verdict::Wrong }
}

pub(super) fn safe_or_not(position: &Position) -> Vec<Answer> {
    let (sum, is_safe) = (nim_sum(position.heaps()), !position.mover_wins());
    let reason = match sum {
        0 => msg!("quiz-all-paired"),
        _ => msg!("quiz-unpaired", count = bundles(sum).count(), columns = list::columns(sum), sum),
    };
    let answer = |label, is_right, mistake: Feedback| {
        let feedback = match is_right {
            true => Feedback::new(Verdict::Done, reason.clone()),
            false => {
                Feedback { text: mistake.text.map(|text| text.then(reason.clone())), ..mistake }
            }
        };
        Answer { label, feedback: feedback.about(sum) }
    };
    let why_not_safe = if position.heaps().iter().sum::<u64>().is_multiple_of(2) {
        Feedback::slip(Slip::TrustedAnEvenTotal, msg!("quiz-even-is-not-enough"))
    } else {
        Feedback::wrong(msg!("quiz-look-for-unpaired"))
    };
    vec![
        answer(msg!("quiz-safe"), is_safe, why_not_safe),
        answer(msg!("quiz-not-safe"), !is_safe, Feedback::wrong(msg!("quiz-look-again"))),
    ]
}

pub(super) fn how_many_moves(position: &Position) -> Vec<Answer> {
    counts_up_to(position.heaps().len(), position)
}

/// Enough for every slip that has a name, and one more for any count beyond.
pub(super) fn how_many_moves_typed(position: &Position) -> Vec<Answer> {
    counts_up_to(position.heaps().len().max(nim_sum(position.heaps()) as usize) + 1, position)
}

fn counts_up_to(most: usize, position: &Position) -> Vec<Answer> {
    let (sum, winning) = (nim_sum(position.heaps()), position.count_winning_moves());
    let leftmost = bundles(sum).next().unwrap_or(0);
    let mistake = |count: usize| match count {
        0 => (None, msg!("quiz-some-move-wins", sum)),
        _ if count == bundles(sum).count() => {
            (Some(Slip::CountedColumns), msg!("quiz-counted-columns"))
        }
        _ if count as u64 == sum => (Some(Slip::GaveTheSum), msg!("quiz-gave-the-sum")),
        _ if count > position.heaps().len() => (None, msg!("quiz-too-many.for-the-heaps")),
        _ if count > winning => (None, msg!("quiz-too-many")),
        _ => (None, msg!("quiz-too-few")),
    };
    let answer = |count: usize| {
        let feedback = if count == winning {
            Feedback::new(Verdict::Done, verdict(explained(position)))
        } else if sum == 0 {
            Feedback::wrong(msg!("quiz-nothing-to-mend"))
        } else {
            let (slip, reply) = mistake(count);
            let advice = msg!("quiz-count-the-ones", column = list::columns(leftmost));
            Feedback { slip, ..Feedback::wrong(reply.then(advice)) }
        };
        Answer { label: msg!("quiz-number", number = count), feedback: feedback.about(leftmost) }
    };
    (0..=most).map(answer).collect()
}

pub(super) fn which_parity_bit(number: u64) -> Vec<Answer> {
    let answer = |bit: u64| {
        let (is_right, count) = (bit == parity_bit(number), u64::from(number.count_ones()) + bit);
        let reply = if is_right {
            msg!("quiz-parity-even", bit, count)
        } else {
            msg!("quiz-parity-odd", bit, count)
        };
        Answer {
            label: msg!("quiz-number", number = bit),
            feedback: Feedback::new(judge(is_right), reply),
        }
    };
    vec![answer(0), answer(1)]
}

pub(super) fn which_gate(rows: GateRows) -> Vec<Answer> {
    let answer = |gate: Gate| {
        let feedback = match bundles(rows.misfits(gate)).next() {
            None => Feedback::new(Verdict::Done, gate.rule()),
            Some(column) => {
                let misfit = msg!("quiz-gate-misfit", column = list::columns(column));
                Feedback::wrong(gate.rule().then(misfit)).about(column)
            }
        };
        Answer { label: gate.name(), feedback }
    };
    Gate::ALL.map(answer).into()
}

pub(super) fn which_mex(position: &Position) -> Vec<Answer> {
    let reachable = reachable_values(position);
    let mex = (0..).take_while(|value| reachable.contains(value)).count() as u64;
    let answer = |value: u64| {
        let reaching = position.legal_moves().find(|&mv| value_after(position, mv) == Some(value));
        let reply = match reaching {
            Some(mv) => {
                let advice = explained(position).describe_move(mv, Phrasing::Advice);
                msg!("quiz-reaches", value, advice)
            }
            None if value == mex => msg!("quiz-smallest-missing", value),
            None => msg!("quiz-not-the-smallest", value),
        };
        let feedback = Feedback::new(judge(value == mex), reply);
        Answer { label: msg!("quiz-number", number = value), feedback }
    };
    (0..=LARGEST_MEX).map(answer).collect()
}

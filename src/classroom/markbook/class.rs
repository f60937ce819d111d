//! The results of one assignment.

use crate::course::assignment::{Assignment, Card, Mark};
use crate::course::given::Given;
use crate::course::practice::Question;
use crate::course::slip::Slip;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// Where their link is in the text.
    pub line: usize,
    pub card: Card,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub assignment: Assignment,
    pub pupils: Vec<Pupil>,
}

/// How a class did on one question.
pub struct Outcome<'a> {
    pub question: &'a Question,
    pub right: usize,
    /// The commonest wrong answer, such as “9 used OR”, and then the hints and skips.
    pub faults: Vec<Message>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    Named(Slip),
    Other(Given),
}

impl Pupil {
    pub fn name(&self) -> Message {
        match self.card.shown_name() {
            Some(name) => msg!("pupil-name", name),
            None => msg!("pupil-unnamed.placed", line = self.line),
        }
    }

    pub(super) fn folded_name(&self) -> Option<String> {
        self.card.shown_name().map(|name| name.to_lowercase())
    }
}

impl Class {
    pub fn outcomes(&self) -> Vec<Outcome<'_>> {
        let marks: Vec<Vec<Mark>> =
            self.pupils.iter().map(|pupil| pupil.card.marks(&self.assignment)).collect();
        let outcome = |(index, question)| {
            let of_question = marks.iter().map(|marks| &marks[index]);
            let wrong: Vec<Given> =
                of_question.filter(|mark: &&Mark| !mark.is_right).map(|mark| mark.given).collect();
            Outcome { question, right: marks.len() - wrong.len(), faults: faults(question, &wrong) }
        };
        self.assignment.questions().enumerate().map(outcome).collect()
    }
}

fn faults(question: &Question, wrong: &[Given]) -> Vec<Message> {
    let count = |kind| {
        Some(wrong.iter().filter(|&&given| given == kind).count()).filter(|&count| count > 0)
    };
    let hinted = count(Given::Hinted).map(|count| msg!("slipped-hinted", count));
    let skipped = count(Given::Skipped).map(|count| msg!("slipped-skipped", count));
    [commonest(question, wrong), hinted, skipped].into_iter().flatten().collect()
}

/// Of two that are as common, the one with a name.
fn commonest(question: &Question, wrong: &[Given]) -> Option<Message> {
    let mut counts: Vec<(Mistake, usize)> = Vec::new();
    for &given in wrong.iter().filter(|given| !matches!(given, Given::Hinted | Given::Skipped)) {
        let mistake = question.slip_in(given).map_or(Mistake::Other(given), Mistake::Named);
        match counts.iter_mut().find(|(other, _)| *other == mistake) {
            Some((_, count)) => *count += 1,
            None => counts.push((mistake, 1)),
        }
    }
    let weight =
        |&(mistake, count): &(Mistake, usize)| (count, matches!(mistake, Mistake::Named(_)));
    Some(match counts.into_iter().max_by_key(weight)? {
        (Mistake::Named(slip), count) => slip.made_by(count),
        (Mistake::Other(given), count) => {
            msg!("slipped-answered", count, answer = question.describe(given))
        }
    })
}

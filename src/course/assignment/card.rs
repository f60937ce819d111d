//! A result: a pupil's first answers, and their name.

use super::item::Item;
use super::list::Assignment;
use crate::course::given::Given;
use crate::course::practice::Question;
use crate::games::{ErrorKind, excerpt};
use crate::text::{Fields, Message, Problem, Refusal, list, msg};

/// In characters.
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    /// As it was typed.
    pub name: String,
    pub answers: Vec<Given>,
}

pub struct Mark<'a> {
    pub question: &'a Question,
    pub given: Given,
    pub is_right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub count: usize,
    pub all: usize,
}

impl Card {
    /// The card in a link, if the link has one. Its answers are marked afresh.
    pub fn read(fields: &Fields, assignment: &Assignment) -> Result<Option<Self>, Refusal> {
        let whole = |text: &str| {
            let (count, items) = (text.split_terminator(',').count(), assignment.items.len());
            if count != items {
                return Err(Problem::new(
                    ErrorKind::BadValue,
                    msg!("result-miscounted", count, items),
                ));
            }
            read_answers(text, assignment)
        };
        let Some(answers) = fields.parse("answers", whole)? else { return Ok(None) };
        let card = Self { name: fields.text("name")?.unwrap_or_default().to_owned(), answers };
        match card.name_problem() {
            Some(message) => Err(Refusal::new("name", Problem::new(ErrorKind::TooLong, message))),
            None => Ok(Some(card)),
        }
    }

    /// The items come last, so that a link which is cut short never passes with a wrong name or answer.
    pub fn link(&self, assignment: &Assignment) -> Fields {
        let mut link = Fields::default().with("page", "assignment");
        if let Some(name) = self.shown_name() {
            link.push("name", &name);
        }
        link.with("answers", &list::joined(&self.answers, ",")).and(&assignment.link())
    }

    pub fn name_problem(&self) -> Option<Message> {
        (self.name.trim().chars().count() > LONGEST_NAME)
            .then(|| msg!("result-name-too-long", most = LONGEST_NAME))
    }

    /// The name on one line, unless there is none or it is too long.
    pub fn shown_name(&self) -> Option<String> {
        let name = list::joined(self.name.split_whitespace(), " ");
        (!name.is_empty() && self.name_problem().is_none()).then_some(name)
    }

    /// One for each question that has been answered.
    pub fn marks<'a>(&self, assignment: &'a Assignment) -> Vec<Mark<'a>> {
        let mark = |(item, &given): (&'a Item, &Given)| {
            let question = item.question()?;
            Some(Mark { question, given, is_right: question.is_answered_by(given) })
        };
        assignment.items.iter().zip(&self.answers).filter_map(mark).collect()
    }

    /// The questions that were right first time.
    pub fn score(&self, assignment: &Assignment) -> Tally {
        let count = self.marks(assignment).iter().filter(|mark| mark.is_right).count();
        Tally { count, all: assignment.questions().count() }
    }

    pub fn steps_done(&self, assignment: &Assignment) -> Tally {
        let count = self.answers.iter().filter(|&&given| given == Given::Done).count();
        Tally { count, all: assignment.items.len() - assignment.questions().count() }
    }

    /// Of the questions, or of the steps where there are no questions.
    pub fn percentage(&self, assignment: &Assignment) -> usize {
        let tallies = [self.score(assignment), self.steps_done(assignment)];
        let tally = tallies.into_iter().find(|tally| tally.all > 0);
        tally.map_or(0, |Tally { count, all }| (100 * count + all / 2) / all)
    }
}

/// The answers to the first so many items.
pub(super) fn read_answers(text: &str, assignment: &Assignment) -> Result<Vec<Given>, Problem> {
    let read = |(index, word): (usize, &str)| {
        let suits = |&given: &Given| {
            assignment.items.get(index).is_some_and(|item| item.can_be_given(given))
        };
        Given::read(word.trim()).filter(suits).ok_or_else(|| {
            Problem::new(ErrorKind::BadValue, msg!("result-not-an-answer", text = excerpt(word)))
        })
    };
    text.split_terminator(',').enumerate().map(read).collect()
}

//! The result of a class set: a pupil's first answers, and their name if they give it.

use super::plan::{Plan, View};
use crate::course::given::Given;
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

pub struct Mark {
    pub is_right: bool,
    pub question: String,
    pub given: Message,
    /// What the key says.
    pub key: Message,
}

impl Card {
    /// The card in a link, if the link has one. Its answers are marked afresh.
    pub fn read(fields: &Fields, plan: &Plan) -> Result<Option<Self>, Refusal> {
        let Some(answers) = fields.parse("answers", read_answers)? else { return Ok(None) };
        let (count, questions) = (answers.len(), plan.questions.len());
        if count != questions || !plan.is_set() {
            let problem =
                Problem::new(ErrorKind::BadValue, msg!("result-miscounted", count, questions));
            return Err(Refusal::new("answers", problem));
        }
        let card = Self { name: fields.text("name")?.unwrap_or_default().to_owned(), answers };
        match card.name_problem() {
            Some(message) => Err(Refusal::new("name", Problem::new(ErrorKind::TooLong, message))),
            None => Ok(Some(card)),
        }
    }

    pub fn link(&self, plan: &Plan) -> Fields {
        let link = plan.link(View::Pupil).with("answers", &list::joined(&self.answers, ","));
        match self.shown_name() {
            Some(name) => link.with("name", &name),
            None => link,
        }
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

    pub fn marks(&self, plan: &Plan) -> Vec<Mark> {
        let answered = plan.questions.iter().zip(self.answers.iter().copied());
        let marks = answered.map(|(question, given)| Mark {
            is_right: question.is_answered_by(given),
            question: question.given(),
            given: question.describe(given),
            key: question.answer_alone(),
        });
        marks.collect()
    }
}

pub(super) fn read_answers(text: &str) -> Result<Vec<Given>, Problem> {
    let read = |word: &str| {
        let refusal = || {
            Problem::new(ErrorKind::BadValue, msg!("result-not-an-answer", text = excerpt(word)))
        };
        Given::read(word.trim()).ok_or_else(refusal)
    };
    text.split_terminator(',').map(read).collect()
}

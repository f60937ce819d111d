//! What a practice link asks for.

use fastrand::Rng;

use super::question::Question;
use crate::course::skill::{Level, Skill};
use crate::games::ErrorKind;
use crate::text::{Choice, Fields, Problem, Refusal, list, msg};

const SET_SIZE: usize = 10;
/// The easiest levels have fewer questions than a set, so the search for them has to stop.
const DRAWS_FOR_A_SET: usize = 200;
const MOST_QUESTIONS: usize = 50;

/// The questions to ask. What it leaves open follows the learner.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub skill: Option<Skill>,
    pub level: Option<Level>,
    /// A class set. It is empty for endless practice.
    pub questions: Vec<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Pupil,
    /// With the way to the answer key, if the set was made in this browser.
    Teacher,
    Worksheet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub plan: Plan,
    pub view: View,
}

impl Link {
    pub fn read(fields: &Fields) -> Result<Self, Refusal> {
        let (skill, level) = (fields.choice("skill")?, fields.choice("level")?);
        let questions = fields.parse("questions", |text| read_questions(text, skill, level))?;
        let plan = Plan { skill, level, questions: questions.unwrap_or_default() };
        let view = match (fields.choice("worksheet")?, fields.choice("teacher")?) {
            (Some(true), _) if !plan.is_set() => {
                let problem = Problem::new(ErrorKind::Inapplicable, msg!("worksheet-needs-a-set"));
                return Err(Refusal::new("worksheet", problem));
            }
            (Some(true), _) => View::Worksheet,
            (_, Some(true)) => View::Teacher,
            _ => View::Pupil,
        };
        Ok(Self { plan, view })
    }
}

impl Plan {
    pub fn endless(skill: Option<Skill>, level: Option<Level>) -> Self {
        Self { skill, level, questions: Vec::new() }
    }

    pub fn class_set(skill: Skill, level: Level, rng: &mut Rng) -> Self {
        let mut questions: Vec<Question> = Vec::new();
        for question in (0..DRAWS_FOR_A_SET).map(|_| Question::random(skill, level, rng)) {
            if questions.iter().all(|other| !other.is_like(&question)) {
                questions.push(question);
            }
            if questions.len() == SET_SIZE {
                break;
            }
        }
        Self { skill: Some(skill), level: Some(level), questions }
    }

    pub fn is_set(&self) -> bool {
        !self.questions.is_empty()
    }

    /// Spells every question out, so that a link never depends on how they are generated.
    pub fn link(&self, view: View) -> Fields {
        let mut fields = Fields::default().with("page", "practice");
        if let Some(skill) = self.skill {
            fields.push("skill", skill.name());
        }
        if let Some(level) = self.level {
            fields.push("level", level.name());
        }
        if self.is_set() {
            fields.push("questions", &self.written_questions());
        }
        match view {
            View::Pupil => fields,
            View::Teacher => fields.with("teacher", "on"),
            View::Worksheet => fields.with("worksheet", "on"),
        }
    }

    fn written_questions(&self) -> String {
        list::joined(self.questions.iter().map(Question::write), ",")
    }
}

fn read_questions(
    text: &str,
    skill: Option<Skill>,
    level: Option<Level>,
) -> Result<Vec<Question>, Problem> {
    let read = |(heaps, number): (&str, usize)| {
        let Some(skill) = skill else {
            return Err(Problem::new(ErrorKind::Inapplicable, msg!("questions-need-a-skill")));
        };
        if number > MOST_QUESTIONS {
            let message = msg!("too-many-questions", most = MOST_QUESTIONS);
            return Err(Problem::new(ErrorKind::TooLong, message));
        }
        Question::read(skill, level.unwrap_or_default(), heaps)
            .map_err(|problem| problem.within(|problem| msg!("in-question", number, problem)))
    };
    text.split_terminator(',').zip(1..).map(read).collect()
}

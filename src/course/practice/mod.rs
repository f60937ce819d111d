//! Endless puzzles that grow with the learner, and fixed sets of them for a class.

mod question;

use fastrand::Rng;

pub use self::question::{LEVELS, Question, Skill};
use super::progress::Progress;
use crate::games::{Error, ErrorKind, parse_heaps};
use crate::play::fields::{Choice, Fields, Refusal};
use crate::play::settings::BOARD_LIMITS;
use crate::play::words::joined;

/// Clean answers in a row that raise the level.
pub const RUN_TO_RISE: i32 = 3;
const MISSES_TO_FALL: i32 = 2;
const SET_SIZE: usize = 10;
const MOST_QUESTIONS: usize = 50;

/// What a practice link asks for. What it leaves open follows the learner.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub skill: Option<Skill>,
    pub level: Option<usize>,
    /// A class set. Empty for endless practice.
    pub questions: Vec<Question>,
    pub worksheet: bool,
}

impl Plan {
    pub fn read(fields: &Fields) -> Result<Self, Refusal> {
        let skill = fields.choice("skill")?;
        let level = fields.index_among("level", &["1", "2", "3", "4"])?.map(|index| index + 1);
        let questions = fields.parse("questions", "", |text| read_questions(text, skill, level))?;
        let worksheet = fields.choice("worksheet")?.unwrap_or(false);
        if worksheet && questions.is_empty() {
            return Err(Refusal::new(
                "worksheet",
                ErrorKind::Inapplicable,
                "A worksheet needs “questions”.".into(),
            ));
        }
        Ok(Self { skill, level, questions, worksheet })
    }

    /// Spells every question out, so that a link never depends on how they are generated.
    pub fn write(&self) -> Fields {
        let questions = self.questions.iter().map(|question| joined(&question.heaps, "-"));
        let mut fields = Fields::default().with("page", "practice");
        for (name, value) in [
            ("skill", self.skill.map_or("", Skill::name)),
            ("level", &joined(self.level, "")),
            ("questions", &joined(questions, ",")),
            ("worksheet", if self.worksheet { "on" } else { "" }),
        ] {
            if !value.is_empty() {
                fields.push(name, value);
            }
        }
        fields
    }

    pub fn class_set(skill: Skill, level: usize, rng: &mut Rng) -> Self {
        let mut questions = Vec::new();
        // The easiest levels have fewer questions than a set, so the search must end by itself.
        for _ in 0..20 * SET_SIZE {
            let question = Question::random(skill, level, rng);
            let same_heaps = |other: &Question| {
                other.heaps.len() == question.heaps.len()
                    && other.heaps.iter().all(|size| question.heaps.contains(size))
            };
            if questions.len() < SET_SIZE && !questions.iter().any(same_heaps) {
                questions.push(question);
            }
        }
        Self { skill: Some(skill), level: Some(level), questions, worksheet: false }
    }
}

fn read_questions(
    text: &str,
    skill: Option<Skill>,
    level: Option<usize>,
) -> Result<Vec<Question>, Error> {
    let mut questions = Vec::new();
    for heaps in text.split_terminator(',') {
        let skill = skill
            .ok_or_else(|| Error::new(ErrorKind::Inapplicable, "“questions” needs a “skill”."))?;
        if questions.len() == MOST_QUESTIONS {
            return Err(Error::new(
                ErrorKind::TooLong,
                format!("Too many questions: the limit is {MOST_QUESTIONS}."),
            ));
        }
        let question = parse_heaps(heaps, BOARD_LIMITS)
            .and_then(|heaps| Question::new(skill, level.unwrap_or(1), heaps));
        questions.push(
            question
                .map_err(|error| error.within(format_args!("Question {}", questions.len() + 1)))?,
        );
    }
    Ok(questions)
}

/// A learner working through a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    pub plan: Plan,
    /// `None` once a class set is finished.
    pub question: Option<Question>,
    pub asked: usize,
    pub clean: usize,
    /// Clean answers in a row; below zero, misses in a row.
    pub run: i32,
    rng: Rng,
}

impl Practice {
    pub fn new(plan: Plan, progress: &Progress, rng: Rng) -> Self {
        let mut practice = Self { plan, question: None, asked: 0, clean: 0, run: 0, rng };
        practice.ask(None, progress);
        practice
    }

    /// Scores the question, moves the learner's level if it is time, and asks the next.
    pub fn advance(&mut self, clean: bool, progress: &mut Progress) {
        let Some(Question { mut skill, level, .. }) = self.question else { return };
        self.asked += 1;
        self.clean += usize::from(clean);
        self.run = if clean { self.run.max(0) + 1 } else { self.run.min(0) - 1 };
        if self.plan.questions.is_empty()
            && (self.run == RUN_TO_RISE || self.run == -MISSES_TO_FALL)
        {
            if self.plan.level.is_none() {
                progress
                    .set_level(skill, if clean { LEVELS.min(level + 1) } else { 1.max(level - 1) });
            }
            if clean {
                skill = skill.next();
            }
            self.run = 0;
        }
        self.ask(Some(skill), progress);
    }

    fn ask(&mut self, skill: Option<Skill>, progress: &Progress) {
        if !self.plan.questions.is_empty() {
            self.question = self.plan.questions.get(self.asked).cloned();
            return;
        }
        let weakest =
            Skill::ALL.iter().map(|&(_, skill)| skill).min_by_key(|&skill| progress.level(skill));
        let skill = self.plan.skill.or(skill).or(weakest).unwrap_or(Skill::Binary);
        let level = self.plan.level.unwrap_or(progress.level(skill));
        let last = self.question.take();
        while self.question.is_none() || self.question == last {
            self.question = Some(Question::random(skill, level, &mut self.rng));
        }
    }
}

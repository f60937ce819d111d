//! A learner at endless practice: the question in hand, and the streak.

use std::rc::Rc;
use std::sync::Arc;

use fastrand::Rng;

use super::levels::{CLEAN_TO_RISE, LevelChange, Levels, MISSES_TO_FALL, Streak};
use super::plan::Plan;
use super::question::Question;
use crate::course::attempt::{Attempt, Response};
use crate::course::drill::Score;
use crate::course::run::Run;
use crate::course::skill::{Level, Skill};
use crate::text::{Choice, Fields, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Answer(Response),
    /// Leaves a question that is done.
    Next,
    /// Leaves a question that is not, which counts as a miss.
    Skip,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub plan: Plan,
    /// Decides the questions.
    pub seed: u64,
    pub question: Question,
    pub run: Rc<Run>,
    /// How many questions have been left behind.
    pub passed: usize,
    /// What the latest answer did to a level. It is news, and is not stored.
    pub level_change: Option<LevelChange>,
    streak: Streak,
}

impl Sitting {
    pub(super) fn new(plan: Plan, levels: &Levels, seed: u64) -> Self {
        let weakest = Skill::all().min_by_key(|&skill| levels.of(skill)).unwrap_or(Skill::Binary);
        let question = deal(plan, weakest, levels, seed, None);
        let run = begin(&question, seed);
        Self { plan, seed, question, run, passed: 0, level_change: None, streak: Streak::NONE }
    }

    pub(super) fn reach(&self) -> (usize, usize) {
        (self.passed, self.run.attempt.inputs.len())
    }

    pub(super) fn is_begun(&self) -> bool {
        self.reach() > (0, 0)
    }

    /// The run towards the next level.
    pub fn score(&self) -> Score {
        let (done, all) =
            (if let Streak::Clean(count) = self.streak { count } else { 0 }, CLEAN_TO_RISE);
        Score { label: msg!("practice-streak", done, all), done, all }
    }

    /// Whether it is the same sitting, at the same question.
    pub(super) fn stands_as(&self, other: &Self) -> bool {
        (self.seed, self.passed, &self.question) == (other.seed, other.passed, &other.question)
    }

    /// Whether it asks at a level that the learner has since left, at another link.
    pub(super) fn is_outgrown(&self, levels: &Levels) -> bool {
        let Question { skill, level, .. } = self.question;
        self.plan.level.is_none() && !self.run.is_done() && level != levels.of(skill)
    }

    /// Applies an action. One that comes too late, as a second tap does, changes nothing.
    pub(super) fn apply(&mut self, action: Action, levels: &mut Levels) {
        match (action, self.run.is_done()) {
            (Action::Answer(input), false) => {
                Rc::make_mut(&mut self.run).apply(input);
                if self.run.is_done() {
                    self.mark(levels);
                }
            }
            (Action::Next, true) => {
                self.level_change = None;
                self.pass(levels);
            }
            (Action::Skip, false) => {
                self.mark(levels);
                self.pass(levels);
            }
            _ => {}
        }
    }

    /// Counts the question in hand, and moves the learner's level if it is time.
    fn mark(&mut self, levels: &mut Levels) {
        self.streak = self.streak.after(self.run.is_done() && self.run.is_clean());
        if self.plan.level.is_none() {
            self.level_change = levels.follow(self.question.skill, self.streak);
        }
    }

    fn pass(&mut self, levels: &Levels) {
        self.passed = self.passed.saturating_add(1);
        let (last, seed) = (&self.question, self.seed.wrapping_add(self.passed as u64));
        let in_turn = if self.streak == Streak::RISING { last.skill.next() } else { last.skill };
        self.question = deal(self.plan, in_turn, levels, seed, Some(last));
        self.run = begin(&self.question, self.seed);
        if matches!(self.streak, Streak::RISING | Streak::FALLING) {
            self.streak = Streak::NONE;
        }
    }

    pub(super) fn write(&self) -> Fields {
        let mut notes = Fields::default().with("passed", &self.passed.to_string());
        match self.streak {
            Streak::Clean(count) => notes.push("run", &count.to_string()),
            Streak::Missed(count) => notes.push("misses", &count.to_string()),
        }
        notes.push("skill", self.question.skill.name());
        notes.push("level", self.question.level.name());
        notes.push("heaps", &self.question.write());
        self.run.attempt.write(notes)
    }

    /// There is none if the notes are damaged.
    pub(super) fn read(plan: Plan, notes: &Fields) -> Option<Self> {
        let count = |name| notes.typed(name)?.parse::<usize>().ok();
        let streak = match count("misses") {
            Some(misses) => Streak::Missed(misses.min(MISSES_TO_FALL)),
            None => Streak::Clean(count("run")?.min(CLEAN_TO_RISE)),
        };
        let skill = Skill::named(notes.typed("skill")?)?;
        let level = Level::named(notes.typed("level")?)?;
        let question = Question::read(skill, level, notes.typed("heaps")?).ok()?;
        let run = Rc::new(Run::replay(Arc::new(question.step()), &Self::attempt_in(notes))?);
        let (seed, passed) = (run.attempt.seed, count("passed")?);
        Some(Self { plan, seed, question, run, passed, level_change: None, streak })
    }

    /// The notes of a `sitting` line that are the attempt's.
    pub(in crate::course) fn attempt_in(notes: &Fields) -> Fields {
        let own = ["passed", "given", "name", "run", "misses", "skill", "level", "heaps"];
        own.iter().fold(notes.clone(), |rest, name| rest.without(name))
    }
}

fn begin(question: &Question, seed: u64) -> Rc<Run> {
    Rc::new(Run::new(Arc::new(question.step()), Attempt::new(seed)))
}

fn deal(
    plan: Plan,
    in_turn: Skill,
    levels: &Levels,
    seed: u64,
    last: Option<&Question>,
) -> Question {
    let skill = plan.skill.unwrap_or(in_turn);
    let (level, mut rng) = (plan.level.unwrap_or(levels.of(skill)), Rng::with_seed(seed));
    loop {
        let question = Question::random(skill, level, &mut rng);
        if Some(&question) != last {
            return question;
        }
    }
}

//! A learner working through a plan: the question in hand, and the score.

use std::rc::Rc;
use std::sync::Arc;

use fastrand::Rng;

use super::card::Card;
use super::levels::{CLEAN_TO_RISE, LevelChange, Levels, MISSES_TO_FALL, Streak};
use super::plan::Plan;
use super::question::Question;
use crate::course::attempt::{Attempt, Response};
use crate::course::drill::Score;
use crate::course::given::Given;
use crate::course::run::Run;
use crate::course::skill::{Level, Skill};
use crate::text::{Choice, Fields, list, msg};

/// The first release stored no seed with a finished set.
const NO_SEED: u64 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Answer(Response),
    /// Leaves a question that is done.
    Next,
    /// Leaves a question that is not, which counts as a miss.
    Skip,
    /// Types the name on a class set's result.
    Name(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Asked {
    pub question: Question,
    pub run: Rc<Run>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub plan: Plan,
    /// Decides the questions of endless practice, and tells one pupil's class set from another's.
    pub seed: u64,
    /// There is none once a class set is finished.
    pub current: Option<Asked>,
    /// How many questions have been left behind.
    pub passed: usize,
    /// The answers to a class set so far.
    pub card: Card,
    /// What the latest answer did to a level. It is news, and is not stored.
    pub level_change: Option<LevelChange>,
    streak: Streak,
}

impl Sitting {
    pub(super) fn new(plan: Plan, levels: &Levels, seed: u64) -> Self {
        let (card, streak) = (Card::default(), Streak::NONE);
        let mut sitting =
            Self { plan, seed, current: None, passed: 0, card, level_change: None, streak };
        sitting.ask(levels);
        sitting
    }

    pub fn is_begun(&self) -> bool {
        self.passed > 0 || self.input_count() > 0
    }

    fn input_count(&self) -> usize {
        self.current.as_ref().map_or(0, |asked| asked.run.attempt.inputs.len())
    }

    fn question(&self) -> Option<&Question> {
        self.current.as_ref().map(|asked| &asked.question)
    }

    /// The plan to hand to a class: this set, or else the skill and level in hand.
    pub fn shareable_plan(&self) -> Plan {
        match self.question() {
            Some(question) if !self.plan.is_set() => {
                Plan::endless(Some(question.skill), Some(question.level))
            }
            _ => self.plan.clone(),
        }
    }

    /// The place in a class set, or else the run towards the next level.
    pub fn score(&self) -> Score {
        if self.plan.is_set() {
            let label =
                msg!("practice-place", number = self.passed + 1, all = self.plan.questions.len());
            return Score { label, done: 0, all: 0 };
        }
        let done = if let Streak::Clean(count) = self.streak { count } else { 0 };
        Score {
            label: msg!("practice-streak", done, all = CLEAN_TO_RISE),
            done,
            all: CLEAN_TO_RISE,
        }
    }

    /// Whether it is the same sitting, at the same question.
    pub(super) fn stands_as(&self, other: &Self) -> bool {
        (self.seed, self.passed, self.question()) == (other.seed, other.passed, other.question())
    }

    /// Whether it asks at a level that the learner has since left, at another link.
    pub(super) fn is_outgrown(&self, levels: &Levels) -> bool {
        let follows_the_learner = !self.plan.is_set() && self.plan.level.is_none();
        let is_left = |Asked { question, run }: &Asked| {
            !run.is_done() && question.level != levels.of(question.skill)
        };
        follows_the_learner && self.current.iter().any(is_left)
    }

    /// Applies an action. One that comes too late, as a second tap does, changes nothing.
    pub(super) fn apply(&mut self, action: Action, levels: &mut Levels) {
        match (action, &mut self.current) {
            (Action::Answer(input), Some(Asked { run, .. })) if !run.is_done() => {
                Rc::make_mut(run).apply(input);
                if run.is_done() {
                    self.mark(levels);
                }
            }
            (Action::Next, Some(Asked { run, .. })) if run.is_done() => {
                self.level_change = None;
                self.pass(levels);
            }
            (Action::Skip, Some(Asked { run, .. })) if !run.is_done() => {
                self.mark(levels);
                self.pass(levels);
            }
            (Action::Name(name), None) => self.card.name = name,
            _ => {}
        }
    }

    /// Counts the question in hand, and moves the learner's level if it is time.
    fn mark(&mut self, levels: &mut Levels) {
        let Some(Asked { question, run }) = &self.current else { return };
        if self.plan.is_set() {
            return self.card.answers.push(run.first_answer.unwrap_or(Given::Skipped));
        }
        self.streak = self.streak.after(run.is_done() && run.is_clean());
        if self.plan.level.is_none() {
            self.level_change = levels.follow(question.skill, self.streak);
        }
    }

    fn pass(&mut self, levels: &Levels) {
        self.passed = self.passed.saturating_add(1);
        self.ask(levels);
        if matches!(self.streak, Streak::RISING | Streak::FALLING) {
            self.streak = Streak::NONE;
        }
    }

    fn ask(&mut self, levels: &Levels) {
        let question = if self.plan.is_set() {
            self.plan.questions.get(self.passed).cloned()
        } else {
            Some(self.deal(levels))
        };
        self.current = question.map(|question| {
            let run = Run::new(Arc::new(question.step()), Attempt::new(self.seed));
            Asked { question, run: Rc::new(run) }
        });
    }

    fn deal(&self, levels: &Levels) -> Question {
        let last = self.question();
        let in_turn = match last {
            Some(last) if self.streak == Streak::RISING => Some(last.skill.next()),
            Some(last) => Some(last.skill),
            None => Skill::all().min_by_key(|&skill| levels.of(skill)),
        };
        let skill = self.plan.skill.or(in_turn).unwrap_or(Skill::Binary);
        let level = self.plan.level.unwrap_or(levels.of(skill));
        let mut rng = Rng::with_seed(self.seed.wrapping_add(self.passed as u64));
        loop {
            let question = Question::random(skill, level, &mut rng);
            if Some(&question) != last {
                return question;
            }
        }
    }

    /// Keeps the further of the two, unless they are two goes at a class set.
    pub(super) fn absorb(&mut self, other: &Self) -> bool {
        let is_one_go = !self.plan.is_set() || self.could_be(other);
        let reach = |sitting: &Self| {
            let Card { name, answers } = &sitting.card;
            (answers.len(), sitting.passed, sitting.input_count(), !name.is_empty())
        };
        if is_one_go && reach(other) > reach(self) {
            *self = other.clone();
        }
        is_one_go
    }

    /// Whether the two differ only in what one of them lacks.
    fn could_be(&self, other: &Self) -> bool {
        let names = self.card.shown_name().zip(other.card.shown_name());
        (self.seed == other.seed || [self.seed, other.seed].contains(&NO_SEED))
            && names.is_none_or(|(own, others)| own == others)
            && self.card.answers.iter().zip(&other.card.answers).all(|(own, others)| own == others)
    }

    pub(super) fn write(&self) -> Fields {
        let mut notes = Fields::default();
        notes.push("passed", &self.passed.to_string());
        notes.push("given", &list::joined(&self.card.answers, ","));
        if let Some(name) = self.card.shown_name() {
            notes.push("name", &name);
        }
        match self.streak {
            Streak::Clean(count) => notes.push("run", &count.to_string()),
            Streak::Missed(count) => notes.push("misses", &count.to_string()),
        }
        let Some(Asked { question, run }) = &self.current else {
            return notes.with("seed", &self.seed.to_string());
        };
        notes.push("skill", question.skill.name());
        notes.push("level", question.level.name());
        notes.push("heaps", &question.write());
        run.attempt.write(notes)
    }

    /// There is none if the notes are damaged.
    pub(super) fn read(plan: Plan, notes: &Fields) -> Option<Self> {
        let count = |name| notes.typed(name)?.parse::<usize>().ok();
        let passed = count("passed")?;
        let answers = notes.typed("given")?.split_terminator(',').map(Given::read);
        let answers: Vec<Given> = answers.collect::<Option<_>>()?;
        let streak = match count("misses") {
            Some(misses) => Streak::Missed(misses.min(MISSES_TO_FALL)),
            None => Streak::Clean(count("run")?.min(CLEAN_TO_RISE)),
        };
        let question = if plan.is_set() {
            plan.questions.get(passed..)?.first().cloned()
        } else {
            let skill = Skill::named(notes.typed("skill")?)?;
            let level = Level::named(notes.typed("level")?)?;
            Some(Question::read(skill, level, notes.typed("heaps")?).ok()?)
        };
        let current = match question {
            Some(question) => {
                let inputs =
                    SITTING_NOTES.iter().fold(notes.clone(), |rest, name| rest.without(name));
                let run = Run::replay(Arc::new(question.step()), &inputs)?;
                Some(Asked { question, run: Rc::new(run) })
            }
            None => None,
        };
        let is_marked = current.iter().any(|asked| asked.run.is_done());
        if plan.is_set() && answers.len() != passed + usize::from(is_marked) {
            return None;
        }
        let seed = notes.typed("seed").map_or(Ok(NO_SEED), str::parse).ok()?;
        let card = Card { name: notes.typed("name").unwrap_or_default().to_owned(), answers };
        Some(Self { plan, seed, current, passed, card, level_change: None, streak })
    }
}

/// The notes that are not the attempt's.
const SITTING_NOTES: [&str; 8] =
    ["passed", "given", "name", "run", "misses", "skill", "level", "heaps"];

//! One pupil working through an assignment.

use std::rc::Rc;

use super::card::{Card, read_answers};
use super::item::Item;
use super::list::Assignment;
use crate::course::attempt::{Attempt, Response};
use crate::course::given::Given;
use crate::course::practice::Sitting;
use crate::course::run::Run;
use crate::text::{Fields, list};

/// The first release stored no seed with a finished set.
const NO_SEED: u64 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Answer(Response),
    /// Leaves an item that is done.
    Next,
    /// Leaves one that is not.
    Skip,
    /// Types the name on the result.
    Name(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Go {
    pub assignment: Rc<Assignment>,
    /// Decides what the steps deal, and tells one pupil's go from another's.
    pub seed: u64,
    /// How many items have been left behind.
    pub passed: usize,
    /// The item in hand. There is none at the end.
    pub run: Option<Rc<Run>>,
    pub card: Card,
}

impl Go {
    pub fn new(assignment: Rc<Assignment>, seed: u64) -> Self {
        let mut go = Self { assignment, seed, passed: 0, run: None, card: Card::default() };
        go.begin_item();
        go
    }

    pub fn item(&self) -> Option<&Item> {
        self.assignment.items.get(self.passed)
    }

    pub fn is_begun(&self) -> bool {
        self.passed > 0 || self.input_count() > 0
    }

    /// Whether every item has its answer, though the last may still be on screen.
    pub fn is_complete(&self) -> bool {
        self.card.answers.len() == self.assignment.items.len()
    }

    fn input_count(&self) -> usize {
        self.run.as_ref().map_or(0, |run| run.attempt.inputs.len())
    }

    /// Whether it is the same go, with the same board.
    pub(super) fn stands_as(&self, other: &Self) -> bool {
        let mut runs = self.run.iter().zip(&other.run);
        (self.seed, self.passed) == (other.seed, other.passed)
            && runs.all(|(own, others)| own.attempt.stands_as(&others.attempt))
    }

    /// Applies an action. One that comes too late, as a second tap does, changes nothing.
    pub fn apply(&mut self, action: Action) {
        match (action, &mut self.run) {
            (Action::Answer(input), Some(run)) if !run.is_done() => {
                Rc::make_mut(run).apply(input);
                if run.is_done() {
                    self.mark();
                }
            }
            (Action::Next, Some(run)) if run.is_done() => self.pass(),
            (Action::Skip, Some(run)) if !run.is_done() => {
                self.mark();
                self.pass();
            }
            (Action::Name(name), None) => self.card.name = name,
            _ => {}
        }
    }

    fn mark(&mut self) {
        let given = self.item().zip(self.run.as_ref()).and_then(|(item, run)| match item {
            Item::Step(_) => run.is_done().then_some(Given::Done),
            Item::Question(_) => run.first_answer,
        });
        self.card.answers.push(given.unwrap_or(Given::Skipped));
    }

    fn pass(&mut self) {
        self.passed += 1;
        self.begin_item();
    }

    fn begin_item(&mut self) {
        self.run = self.item().map(|item| Rc::new(Run::new(item.step(), Attempt::new(self.seed))));
    }

    /// Keeps the further of the two, if they are one go.
    pub(super) fn absorb(&mut self, other: &Self) -> bool {
        let reach = |go: &Self| {
            (go.card.answers.len(), go.passed, go.input_count(), !go.card.name.is_empty())
        };
        let is_one_go = self.could_be(other);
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

    pub fn write(&self) -> String {
        self.notes(self.passed, self.run.as_ref().map_or(&[], |run| &run.attempt.inputs))
    }

    /// As [`Self::write`], for a record with little room. Only the item in hand gives way: one that is
    /// done is left behind, and any other loses its latest inputs.
    pub fn write_within(&self, most_bytes: usize) -> String {
        let inputs = self.run.as_ref().map_or(&[][..], |run| &run.attempt.inputs);
        let is_marked = self.card.answers.len() > self.passed;
        let kept = (1..=inputs.len()).rev().take(if is_marked { 1 } else { usize::MAX });
        let mut shorter = kept.map(|count| self.notes(self.passed, &inputs[..count]));
        let fitting = shorter.find(|notes| notes.len() <= most_bytes);
        fitting.unwrap_or_else(|| self.notes(self.card.answers.len(), &[]))
    }

    fn notes(&self, passed: usize, inputs: &[Response]) -> String {
        let mut notes = Fields::default().with("passed", &passed.to_string());
        notes.push("given", &list::joined(&self.card.answers, ","));
        if let Some(name) = self.card.shown_name() {
            notes.push("name", &name);
        }
        Attempt { seed: self.seed, inputs: inputs.to_vec() }.write(notes).to_query()
    }

    /// There is none if the notes are damaged.
    pub fn read(assignment: Rc<Assignment>, notes: &str) -> Option<Self> {
        let notes = Fields::decode(notes);
        let passed: usize = notes.typed("passed")?.parse().ok()?;
        let run = match assignment.items.get(passed..)?.first() {
            Some(item) => Some(Rc::new(Run::replay(item.step(), &Sitting::attempt_in(&notes))?)),
            None => None,
        };
        let answers = read_answers(notes.typed("given")?, &assignment).ok()?;
        if answers.len() != passed + usize::from(run.iter().any(|run| run.is_done())) {
            return None;
        }
        let seed = notes.typed("seed").map_or(Ok(NO_SEED), str::parse).ok()?;
        let card = Card { name: notes.typed("name").unwrap_or_default().to_owned(), answers };
        Some(Self { assignment, seed, passed, run, card })
    }
}

//! An assignment while a teacher edits it. What they typed is the state, so a mistake loses nothing.

use std::collections::BTreeSet;

use crate::course::assignment::{Assignment, Item, MOST_ITEMS};
use crate::course::lesson::Place;
use crate::course::practice::Question;
use crate::course::skill::Level;
use crate::text::{Fields, Problem, list};

const TYPED: &str = "typed";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Some steps of one lesson.
    Lesson(usize, BTreeSet<Place>),
    /// The last question that could be read, and its numbers as they are typed now.
    Question(Question, String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Stays with the row as it moves.
    pub id: usize,
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Add(Assignment),
    /// Of the row with this id.
    Change(usize, Change),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Raise,
    Lower,
    Remove,
    Toggle(Place),
    Type(String),
    SetLevel(Level),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub rows: Vec<Row>,
    /// Whether the last edit was turned down for want of room.
    pub is_full: bool,
    rows_made: usize,
}

impl Entry {
    fn of(items: &[Item]) -> Self {
        match &items[0] {
            Item::Step(first) => {
                Self::Lesson(first.lesson, items.iter().filter_map(Item::place).collect())
            }
            Item::Question(question) => {
                Self::Question(question.clone(), list::joined(&question.heaps, " "))
            }
        }
    }

    fn items(&self) -> Vec<Item> {
        match self {
            Self::Lesson(_, steps) => steps.iter().copied().map(Item::Step).collect(),
            Self::Question(question, _) => vec![Item::Question(question.clone())],
        }
    }

    pub fn problem(&self) -> Option<Problem> {
        let Self::Question(Question { skill, level, .. }, typed) = self else { return None };
        Question::read(*skill, *level, typed).err()
    }
}

impl Draft {
    pub fn new(assignment: Assignment) -> Self {
        let mut draft = Self::default();
        draft.apply(Edit::Add(assignment));
        draft
    }

    /// What [`Self::write`] wrote. Anything else is an empty draft.
    pub fn read(note: &Fields) -> Self {
        let mut draft = Self::new(Assignment::read(note).unwrap_or_default());
        let questions = draft.rows.iter_mut().filter_map(|row| match &mut row.entry {
            Entry::Question(_, typed) => Some(typed),
            Entry::Lesson(..) => None,
        });
        for (typed, (_, noted)) in questions.zip(note.iter().filter(|&(name, _)| name == TYPED)) {
            *typed = noted.to_owned();
        }
        draft
    }

    /// The assignment, and each question's numbers as they are typed.
    pub fn write(&self) -> Fields {
        let mut note = self.assignment().link();
        for row in &self.rows {
            if let Entry::Question(_, typed) = &row.entry {
                note.push(TYPED, typed);
            }
        }
        note
    }

    /// With the last sound numbers in the place of any that are refused.
    pub fn assignment(&self) -> Assignment {
        Assignment { items: self.rows.iter().flat_map(|row| row.entry.items()).collect() }
    }

    /// Whether it holds something, and is just what is on screen.
    pub fn is_ready(&self) -> bool {
        !self.assignment().items.is_empty()
            && self.rows.iter().all(|row| row.entry.problem().is_none())
    }

    pub fn apply(&mut self, edit: Edit) {
        let before = self.rows.clone();
        match edit {
            Edit::Add(more) => {
                for entry in more.entries().map(Entry::of) {
                    self.rows.push(Row { id: self.rows_made, entry });
                    self.rows_made += 1;
                }
            }
            Edit::Change(id, change) => {
                if let Some(index) = self.rows.iter().position(|row| row.id == id) {
                    self.change(index, change);
                }
            }
        }
        self.is_full = self.assignment().items.len() > MOST_ITEMS;
        if self.is_full {
            self.rows = before;
        }
    }

    fn change(&mut self, index: usize, change: Change) {
        let last = self.rows.len() - 1;
        match (change, &mut self.rows[index].entry) {
            (Change::Raise, _) => self.rows.swap(index, index.saturating_sub(1)),
            (Change::Lower, _) => self.rows.swap(index, last.min(index + 1)),
            (Change::Remove, _) => _ = self.rows.remove(index),
            (Change::Toggle(place), Entry::Lesson(_, steps)) => {
                *steps = &*steps ^ &BTreeSet::from([place])
            }
            (Change::SetLevel(level), Entry::Question(question, _)) => question.level = level,
            (Change::Type(text), Entry::Question(question, typed)) => {
                if let Ok(read) = Question::read(question.skill, question.level, &text) {
                    *question = read;
                }
                *typed = text;
            }
            _ => {}
        }
    }
}

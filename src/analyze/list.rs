//! The text in the list's field, and how it was read.

use std::ops::Range;
use std::rc::Rc;

use crate::games::{Error, Layout, Place, Reader, Reading};
use crate::text::list::joined;
use crate::text::{Ambiguity, Message, Problem, msg};

/// A browser is slow to lay out more bytes than this in a field, and slow at every key after that.
pub const LONGEST_SHOWN: usize = 20_000;

/// The heaps of each case. A plain list is one case.
pub type Cases = Rc<Vec<Vec<u64>>>;

/// How much of the text is in its field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Shown {
    #[default]
    Whole,
    Nothing,
    /// These bytes.
    Part(Range<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListEdit {
    /// What the field holds now.
    Type(String),
    /// A whole new text, of any length.
    Replace(Rc<str>),
    Choose(Reading),
    /// Shows the part that holds the fault, or else the first.
    Unfold,
    /// Shows the part with this index.
    ShowPart(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub text: Rc<str>,
    pub shown: Shown,
    pub ambiguity: Option<Ambiguity>,
    /// Why the text is refused. The analysis then keeps the last heaps that were read.
    pub problem: Option<Problem>,
    layout: Option<Layout>,
    fault: Option<Place>,
    /// The text before any edit in the figure, from which another reading starts.
    source: Rc<str>,
}

impl List {
    pub(super) fn of_text(text: Rc<str>) -> Self {
        let shown = if text.len() > LONGEST_SHOWN { Shown::Nothing } else { Shown::Whole };
        Self { source: text.clone(), text, shown, ..Self::default() }
    }

    /// The list that a link stands for.
    pub(super) fn of(cases: &[Vec<u64>]) -> Self {
        Self::of_text(written(cases))
    }

    /// Follows an edit in the figure. Any question stays, so that the figure, which is below it,
    /// stays where it is.
    pub(super) fn rewrite(&mut self, cases: &[Vec<u64>]) {
        let Self { text, shown, .. } = Self::of(cases);
        (self.text, self.shown, self.problem) = (text, shown, None);
    }

    /// Returns whether the text must be read again.
    pub(super) fn edit(&mut self, edit: ListEdit) -> bool {
        match (edit, self.shown.clone()) {
            (ListEdit::Type(typed), Shown::Part(Range { start, end })) => {
                let text = [&self.text[..start], &typed, &self.text[end..]].concat();
                *self = Self {
                    shown: Shown::Part(start..start + typed.len()),
                    ..Self::of_text(text.into())
                };
            }
            (ListEdit::Type(typed), _) => {
                *self = Self { shown: Shown::Whole, ..Self::of_text(typed.into()) }
            }
            (ListEdit::Replace(text), _) => *self = Self::of_text(text),
            (ListEdit::Choose(reading), _) => {
                let ambiguity =
                    self.ambiguity.take().map(|asked| Ambiguity { chosen: Some(reading), ..asked });
                *self = Self { ambiguity, ..Self::of_text(self.source.clone()) };
            }
            (ListEdit::Unfold, _) => return self.edit(ListEdit::ShowPart(self.part_with_fault())),
            (ListEdit::ShowPart(index), _) => {
                self.shown = Shown::Part(self.start_of_part(index)..self.start_of_part(index + 1));
                return false;
            }
        }
        true
    }

    pub(super) fn read(&mut self, reader: Reader) -> Option<Cases> {
        let chosen = self.ambiguity.as_ref().and_then(|ambiguity| ambiguity.chosen);
        let read = chosen.map_or(reader, |reading| reader.reading(reading)).read(&self.text);
        let error = read.as_ref().err();
        if chosen.is_none() {
            self.ambiguity = error.and_then(Ambiguity::of);
        }
        (self.problem, self.fault) =
            (error.cloned().map(Problem::from), error.and_then(Error::place));
        self.layout = read.as_ref().ok().map(|(reading, _)| reading.layout);
        read.ok().map(|(_, cases)| Rc::new(cases))
    }

    /// Whether there is no verdict until a reading is chosen.
    pub fn awaits_a_choice(&self) -> bool {
        self.ambiguity.as_ref().is_some_and(|ambiguity| ambiguity.chosen.is_none())
    }

    /// What was read.
    pub(super) fn summary(&self, cases: usize, count: usize) -> Message {
        match (cases, self.layout) {
            (1, Some(Layout::Counted)) => msg!("analyze-read-counted", count),
            (1, _) => msg!("analyze-read", count),
            _ => msg!("analyze-read-cases", cases, count),
        }
    }

    pub fn in_field(&self) -> &str {
        match &self.shown {
            Shown::Whole => &self.text,
            Shown::Nothing => "",
            Shown::Part(part) => &self.text[part.clone()],
        }
    }

    /// The index of the part that is shown, and how many there are.
    pub fn part(&self) -> Option<(usize, usize)> {
        let Shown::Part(part) = &self.shown else { return None };
        let index = part.start / LONGEST_SHOWN;
        Some((index, self.text.len().div_ceil(LONGEST_SHOWN).max(index + 1)))
    }

    /// A part starts between two numbers, unless they are very far apart.
    fn start_of_part(&self, index: usize) -> usize {
        const LONGEST_NUMBER: usize = 80;
        let from = index * LONGEST_SHOWN;
        let Some(start) = (from..self.text.len()).find(|&at| self.text.is_char_boundary(at)) else {
            return self.text.len();
        };
        let gap =
            self.text[start..].find(SEPARATORS).filter(|&gap| index > 0 && gap < LONGEST_NUMBER);
        gap.map_or(start, |gap| start + gap + 1)
    }

    fn part_with_fault(&self) -> usize {
        let (line, heap) = match self.fault {
            Some(Place::HeapOnLine { line, heap }) => (line, heap),
            Some(Place::Line { line }) => (line, 0),
            _ => return 0,
        };
        let line_start: usize = self.text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let mut words = self.text[line_start..].split(SEPARATORS).filter(|word| !word.is_empty());
        let at = words
            .nth(heap)
            .map_or(line_start, |word| word.as_ptr().addr() - self.text.as_ptr().addr());
        let index = at / LONGEST_SHOWN;
        index - usize::from(at < self.start_of_part(index))
    }
}

const SEPARATORS: [char; 5] = [' ', '\t', '\n', ',', ';'];

/// Brackets say outright that the lines are cases.
fn written(cases: &[Vec<u64>]) -> Rc<str> {
    match cases {
        [heaps] => joined(heaps, " ").into(),
        _ => joined(cases.iter().map(|heaps| format!("({})", joined(heaps, " "))), "\n").into(),
    }
}

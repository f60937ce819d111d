//! Any heaps, open to editing, with a nim-sum that can be hidden and revealed by columns.

use std::rc::Rc;

use super::fields::{Choice, Fields, Refusal};
use super::settings::Settings;
use super::words::joined;
use crate::games::{Error, ErrorKind, HeapName, Limits, bundles, parse_heaps, parse_number};

pub const ANALYSIS_LIMITS: Limits = Limits::new(100_000, u64::MAX);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// The whole list is typed or pasted.
    List(String),
    Size(usize, String),
    Flip(usize, u64),
    Hide(bool),
    RevealColumn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Columns,
    Pairs,
}

impl Choice for View {
    const ALL: &'static [(&'static str, Self)] =
        &[("columns", Self::Columns), ("pairs", Self::Pairs)];
}

/// Text that could not be read, kept for its field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The heap whose size was typed, or `None` for the whole list.
    pub heap: Option<usize>,
    pub text: Rc<str>,
    pub error: Error,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The last heaps that could be read, and how they were written.
    pub heaps: Rc<[u64]>,
    pub text: Rc<str>,
    pub draft: Option<Draft>,
    /// The columns drawn, as the sum of their bundles. Flipping a bit never removes one.
    pub columns: u64,
    /// The columns whose sum is still hidden.
    pub hidden: u64,
    /// Whether each new question starts hidden.
    pub asking: bool,
}

impl Analysis {
    fn new(heaps: &[u64], hidden: bool) -> Self {
        let mut analysis = Self {
            heaps: Rc::default(),
            text: joined(heaps, " ").into(),
            draft: None,
            columns: 0,
            hidden: 0,
            asking: hidden,
        };
        analysis.set(heaps);
        analysis
    }

    /// Reads the position that the settings reach, and `sum`.
    pub fn read(fields: &Fields) -> Result<Self, Refusal> {
        if fields.text("variant")?.is_some_and(|variant| !variant.eq_ignore_ascii_case("nim")) {
            return Err(Refusal::new(
                "variant",
                ErrorKind::Inapplicable,
                "Only classic Nim can be analysed here. Play the other games with hints on.".into(),
            ));
        }
        let position = Settings::read(fields, ANALYSIS_LIMITS)?.position();
        Ok(Self::new(position.heaps(), fields.index_among("sum", &["shown", "hidden"])? == Some(1)))
    }

    pub fn write(&self) -> Fields {
        let fields = Fields::default().with("heaps", &joined(&*self.heaps, ","));
        if self.asking { fields.with("sum", "hidden") } else { fields }
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::List(text) => match parse_heaps(&text, ANALYSIS_LIMITS) {
                Ok(heaps) => {
                    (self.text, self.columns) = (text.into(), 0);
                    self.set(&heaps);
                }
                Err(error) => self.draft = Some(Draft { heap: None, text: text.into(), error }),
            },
            Edit::Size(heap, text) => match parse_number(text.trim(), u64::MAX) {
                Ok(size) => self.change(heap, |_| size),
                Err(error) => {
                    let error = error.within(format_args!("Heap {}", HeapName(heap)));
                    self.draft = Some(Draft { heap: Some(heap), text: text.into(), error });
                }
            },
            Edit::Flip(heap, bundle) => self.change(heap, |size| size ^ bundle),
            Edit::Hide(asking) => {
                (self.asking, self.hidden) = (asking, if asking { self.columns } else { 0 })
            }
            Edit::RevealColumn => self.hidden -= bundles(self.hidden).next().unwrap_or(0),
        }
    }

    /// What a field holds: its unread text if it has any.
    pub fn draft_for(&self, heap: Option<usize>) -> Option<&str> {
        self.draft.as_ref().filter(|draft| draft.heap == heap).map(|draft| &*draft.text)
    }

    fn change(&mut self, heap: usize, change: impl Fn(u64) -> u64) {
        let mut heaps = self.heaps.to_vec();
        if let Some(size) = heaps.get_mut(heap) {
            *size = change(*size);
            self.text = joined(&heaps, " ").into();
            self.set(&heaps);
        }
    }

    fn set(&mut self, heaps: &[u64]) {
        let used = heaps.iter().fold(self.columns | 1, |used, size| used | size);
        self.columns = u64::MAX >> used.leading_zeros();
        self.hidden = if self.asking { self.columns } else { 0 };
        (self.heaps, self.draft) = (heaps.into(), None);
    }
}

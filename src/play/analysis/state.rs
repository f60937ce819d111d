//! The heaps under analysis, and the edits that change them.

use std::rc::Rc;

use super::cases::CaseFile;
use super::list::{ANALYSIS_LIMITS, Cases, List, ListEdit};
use crate::games::{Place, Reader, bundles, parse_number};
use crate::text::{Message, Problem, msg};

/// More heaps than this cannot be taken in at a glance, so the rest are drawn as one row.
const MOST_ROWS: usize = 16;
/// Of a longer input, no more bits are drawn than this: they are slow to lay out.
const MOST_BITS: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    List(ListEdit),
    /// The figure and the verdicts turn to this case of a file.
    ShowCase(usize),
    /// A heap's size is typed.
    Size(usize, String),
    /// A heap's bit is flipped, in the column of this bundle.
    Flip(usize, u64),
    /// The sum is hidden, or shown for good.
    Hide(bool),
    RevealColumn,
}

/// What was typed into a heap's box. It stays there as typed, whether or not it could be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub heap: usize,
    pub text: String,
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub list: List,
    pub draft: Option<Draft>,
    /// Whether each new position starts with its sum hidden.
    pub asking: bool,
    /// The last cases that could be read. There is at least one.
    pub(super) cases: Cases,
    /// The index of the case that is drawn.
    pub case: usize,
    /// How many columns of a hidden sum are revealed, from the left.
    pub(super) revealed: usize,
    /// How many heaps have rows. An edit in the figure never changes it.
    pub(super) rows: usize,
    /// How many columns the heaps needed when they were read. Nor does an edit change this.
    pub(super) fitted_columns: usize,
    /// Columns that stay when the heaps shrink, so that a flipped bit can be flipped back.
    kept_columns: u64,
}

impl Analysis {
    pub(super) fn new(list: List, cases: Cases, case: usize) -> Self {
        let mut analysis = Self {
            list,
            draft: None,
            asking: false,
            cases,
            case,
            revealed: 0,
            rows: 0,
            fitted_columns: 0,
            kept_columns: 0,
        };
        analysis.show_case(case);
        analysis
    }

    /// The heaps that are drawn.
    pub fn heaps(&self) -> &[u64] {
        &self.cases[self.case]
    }

    pub fn file(&self) -> CaseFile {
        CaseFile::Heaps(self.cases.clone())
    }

    /// How many heaps all the cases have.
    pub(super) fn heap_count(&self) -> usize {
        self.cases.iter().map(Vec::len).sum()
    }

    /// The columns that are drawn, as the sum of their bundles.
    pub fn columns(&self) -> u64 {
        let largest =
            self.heaps().iter().fold(self.kept_columns, |largest, &size| largest.max(size));
        u64::MAX >> largest.max(1).leading_zeros()
    }

    /// The columns whose sum is still hidden, as the sum of their bundles.
    pub fn hidden(&self) -> u64 {
        if self.asking { bundles(self.columns()).skip(self.revealed).sum() } else { 0 }
    }

    /// How many heaps were read, and in which way.
    pub fn summary(&self) -> Message {
        let count = self.heap_count();
        match self.is_example() {
            true => msg!("analyze-read-example", count),
            false => self.list.summary(self.cases.len(), count),
        }
    }

    /// Whether nobody has given any heaps yet.
    pub fn is_example(&self) -> bool {
        self.list == List::default()
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::List(edit) => self.edit_list(edit),
            Edit::ShowCase(case) => self.show_case(case),
            Edit::Size(heap, text) => self.type_size(heap, text),
            Edit::Flip(heap, bundle) => {
                (self.kept_columns, self.draft) = (self.columns(), None);
                self.resize(heap, |size| size ^ bundle);
            }
            Edit::Hide(asking) => (self.asking, self.revealed) = (asking, 0),
            Edit::RevealColumn => self.revealed += usize::from(self.hidden() != 0),
        }
    }

    fn edit_list(&mut self, edit: ListEdit) {
        if self.list.edit(edit)
            && let Some(cases) = self.list.read(Reader::new(ANALYSIS_LIMITS))
        {
            self.cases = cases;
            self.show_case(0);
        }
    }

    /// Fits the figure to a case.
    fn show_case(&mut self, case: usize) {
        self.case = case.min(self.cases.len() - 1);
        (self.draft, self.revealed, self.kept_columns) = (None, 0, 0);
        self.kept_columns = self.columns();
        self.fitted_columns = bundles(self.kept_columns).count();
        let most_rows = match self.heap_count() {
            ..=MOST_ROWS => MOST_ROWS,
            _ => MOST_ROWS.min(MOST_BITS / self.fitted_columns),
        };
        // A last heap might as well have the row that the rest would have.
        let count = self.heaps().len();
        self.rows = if count <= most_rows + 1 { count } else { most_rows };
    }

    fn type_size(&mut self, heap: usize, text: String) {
        let size = parse_number(text.trim(), u64::MAX);
        if let Ok(size) = size {
            self.resize(heap, |_| size);
        }
        let problem = size.err().map(|error| error.at(Place::Heap { heap }).into());
        self.draft = Some(Draft { heap, text, problem });
    }

    fn resize(&mut self, heap: usize, change: impl FnOnce(u64) -> u64) {
        if let Some(size) = Rc::make_mut(&mut self.cases)[self.case].get_mut(heap) {
            *size = change(*size);
            self.list.rewrite(&self.cases);
            self.revealed = 0;
        }
    }
}

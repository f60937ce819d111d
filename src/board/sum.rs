//! A nim-sum whose heaps can be edited, and whose answer can be hidden.

use std::rc::Rc;

use crate::games::{Place, bundles, parse_number};
use crate::text::{Fields, Problem, Refusal};

/// More heaps than this cannot be taken in at a glance, so the rest are drawn as one row.
const MOST_ROWS: usize = 16;
/// Of a longer input, no more bits are drawn than this: they are slow to lay out.
const MOST_BITS: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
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
pub struct EditableSum {
    heaps: Rc<Vec<u64>>,
    pub draft: Option<Draft>,
    /// Whether each new position starts with its sum hidden.
    pub asking: bool,
    /// How many columns of a hidden sum are revealed, from the left.
    pub(super) revealed: usize,
    /// How many heaps have rows. An edit in the figure never changes it.
    pub(super) rows: usize,
    /// How many columns the heaps needed when they were read. Nor does an edit change this.
    pub(super) fitted_columns: usize,
    /// Columns that stay when the heaps shrink, so that a flipped bit can be flipped back.
    kept_columns: u64,
}

impl EditableSum {
    /// Fits the figure to the heaps.
    pub fn new(heaps: Vec<u64>, asking: bool) -> Self {
        let (count, kept_columns) = (heaps.len(), columns_for(&heaps, 0));
        let fitted_columns = bundles(kept_columns).count();
        let most_rows =
            if count <= MOST_ROWS { MOST_ROWS } else { MOST_ROWS.min(MOST_BITS / fitted_columns) };
        // A last heap might as well have the row that the rest would have.
        let rows = if count <= most_rows + 1 { count } else { most_rows };
        Self {
            heaps: heaps.into(),
            draft: None,
            asking,
            revealed: 0,
            rows,
            fitted_columns,
            kept_columns,
        }
    }

    /// Takes `sum` and `revealed` from the fields.
    pub fn read(heaps: Vec<u64>, fields: &Fields) -> Result<Self, Refusal> {
        let mut sum = Self::new(heaps, fields.index_among("sum", &["shown", "hidden"])? == Some(1));
        let revealed = fields.parse("revealed", |text| parse_number(text, u64::BITS.into()))?;
        sum.revealed = bundles(sum.hidden()).count().min(revealed.unwrap_or(0) as usize);
        Ok(sum)
    }

    /// What [`Self::read`] takes.
    pub fn write(&self) -> Fields {
        let mut fields = Fields::default();
        if self.asking {
            fields.push("sum", "hidden");
        }
        if self.revealed > 0 {
            // Columns that a flip has emptied are not drawn again, so they don't count.
            let emptied = (self.columns() ^ columns_for(&self.heaps, 0)).count_ones() as usize;
            fields.push("revealed", &self.revealed.saturating_sub(emptied).to_string());
        }
        fields
    }

    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The columns that are drawn, as the sum of their bundles.
    pub fn columns(&self) -> u64 {
        columns_for(&self.heaps, self.kept_columns)
    }

    /// The columns whose sum is still hidden, as the sum of their bundles.
    pub fn hidden(&self) -> u64 {
        if self.asking { bundles(self.columns()).skip(self.revealed).sum() } else { 0 }
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Size(heap, text) => self.type_size(heap, text),
            Edit::Flip(heap, bundle) => {
                (self.kept_columns, self.draft) = (self.columns(), None);
                self.resize(heap, |size| size ^ bundle);
            }
            Edit::Hide(asking) => (self.asking, self.revealed) = (asking, 0),
            Edit::RevealColumn => self.revealed += usize::from(self.hidden() != 0),
        }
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
        if let Some(size) = Rc::make_mut(&mut self.heaps).get_mut(heap) {
            (*size, self.revealed) = (change(*size), 0);
        }
    }
}

/// Every column up to the largest that the heaps or `kept` need, as the sum of their bundles.
pub(super) fn columns_for(heaps: &[u64], kept: u64) -> u64 {
    u64::MAX >> heaps.iter().fold(kept | 1, |all, size| all | size).leading_zeros()
}

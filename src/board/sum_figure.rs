//! What the XOR figure draws.

use super::sum::EditableSum;
use crate::games::{bundles, nim_sum};
use crate::text::{Choice, Message, list, msg};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// The heaps that have a row each.
    pub heaps: Vec<u64>,
    /// The other heaps of a long list, which share a row.
    pub rest: Option<Rest>,
    /// The columns that are drawn, and those that are hidden, each as the sum of their bundles.
    pub columns: u64,
    pub hidden: u64,
    /// How many columns to size and centre the figure for. It stays the same during edits.
    pub fitted_columns: usize,
    /// The nim-sum, once no column is hidden.
    pub sum: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rest {
    pub count: usize,
    /// Their nim-sum.
    pub sum: u64,
}

impl Figure {
    /// The number of every row above the line.
    pub fn rows(&self) -> Vec<u64> {
        self.heaps.iter().copied().chain(self.rest.map(|rest| rest.sum)).collect()
    }
}

impl EditableSum {
    pub fn figure(&self) -> Figure {
        let (heaps, rest) = self.heaps().split_at(self.rows);
        let hidden = self.hidden();
        Figure {
            heaps: heaps.to_vec(),
            rest: (!rest.is_empty()).then(|| Rest { count: rest.len(), sum: nim_sum(rest) }),
            columns: self.columns(),
            hidden,
            fitted_columns: self.fitted_columns,
            sum: (hidden == 0).then(|| nim_sum(self.heaps())),
        }
    }

    /// What is said in place of the pairs, when there are too many heaps to draw them.
    pub fn pairs_in_words(&self) -> Option<Message> {
        let heaps = self.heaps();
        if heaps.len() == self.rows {
            return None;
        }
        let count_bundles = |size: u64| u64::from(size.count_ones());
        let count: u64 = heaps.iter().copied().map(count_bundles).sum();
        let pairs = (count - count_bundles(nim_sum(heaps))) / 2;
        let cancelled = (self.hidden() == 0).then(|| msg!("figure-pairs-cancel", pairs));
        Some(msg!("figure-too-many-bundles", count).then(cancelled))
    }

    /// What the last reveal showed, if any column is revealed.
    pub fn last_reveal(&self) -> Option<Message> {
        let bundle = bundles(self.columns()).take(self.revealed).last()?;
        let sum = nim_sum(self.heaps());
        Some(if self.hidden() == 0 {
            msg!("figure-revealed-sum", sum)
        } else {
            let digit = u64::from(sum & bundle != 0);
            msg!("figure-revealed-column", column = list::columns(bundle), digit)
        })
    }
}

//! The columns that explain a position, as data for the board to draw.

use crate::games::{Tie, bundles, fibonacci_numbers, nim_sum};
use crate::text::list::{self, LARGEST_WRITTEN_OUT};
use crate::text::{Message, msg};

/// What the columns count. A column is named by its bit in a row's digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scale {
    #[default]
    Binary,
    /// Binary, with its 1s tied in groups of this many in place of pairs.
    Groups(usize),
    Fibonacci,
    /// One column: whether a heap is among the largest.
    Largest,
}

/// What stands over a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Number(u64),
    PowerOfTwo(u32),
    Largest,
}

impl Scale {
    /// How many 1s cancel together.
    pub fn group(self) -> usize {
        if let Self::Groups(group) = self { group } else { 2 }
    }

    /// How many stones a 1 in this column stands for, if it stands for a number of them.
    pub fn worth(self, column: u64) -> Option<u64> {
        match self {
            Self::Binary | Self::Groups(_) => Some(column),
            Self::Fibonacci => fibonacci_numbers().nth(column.ilog2() as usize),
            Self::Largest => None,
        }
    }

    pub fn heading(self, column: u64) -> Heading {
        match self.worth(column) {
            None => Heading::Largest,
            Some(worth) if worth > LARGEST_WRITTEN_OUT && worth.is_power_of_two() => {
                Heading::PowerOfTwo(worth.ilog2())
            }
            Some(worth) => Heading::Number(worth),
        }
    }

    /// A row of digits, for those who cannot see it.
    pub fn describe(self, digits: u64, columns: &[u64]) -> Message {
        match self {
            Self::Binary | Self::Groups(_) => {
                let bits = columns.iter().map(|column| u8::from(digits & column != 0));
                let (bits, bundles) = (list::joined(bits, " "), list::sum_of_bundles(digits));
                msg!("digits-binary", bits, bundles)
            }
            Self::Fibonacci => {
                let terms = bundles(digits).filter_map(|column| self.worth(column));
                let count = u64::from(digits.count_ones());
                msg!("digits-fibonacci", count, bundles = list::joined(terms, " + "))
            }
            Self::Largest => msg!("digits-largest", digit = digits),
        }
    }
}

/// `repeat` equal groups of stones, which belong to a column or else are set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub stones: u64,
    pub repeat: u64,
    pub column: Option<u64>,
}

impl Group {
    /// Whether it is among these bundles.
    pub fn is_in(&self, bundles: u64) -> bool {
        self.column.is_some_and(|column| bundles & column != 0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TallyRow {
    pub digits: u64,
    /// How a heap's stones are grouped, from the left.
    pub groups: Vec<Group>,
    /// What the row stands for, if it is drawn apart from the picture.
    pub label: Option<Message>,
}

impl TallyRow {
    pub fn new(digits: u64, scale: Scale) -> Self {
        let group =
            |column| Some(Group { stones: scale.worth(column)?, repeat: 1, column: Some(column) });
        Self { digits, groups: bundles(digits).filter_map(group).collect(), label: None }
    }

    pub fn stones_in_columns(&self) -> u64 {
        self.groups
            .iter()
            .filter(|group| group.column.is_some())
            .map(|group| group.stones * group.repeat)
            .sum()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub scale: Scale,
    pub rows: Vec<TallyRow>,
    /// Digits as wide as any row can become from here. At the start, this fixes the columns.
    pub widest: u64,
    /// The row under the line: its name, its digits and the number beside them.
    pub sum_label: Message,
    pub sum: u64,
    pub total: u64,
}

impl Tally {
    /// The sum's name, with no word of when.
    pub fn sum_heading(&self) -> Message {
        if self.sum_label == msg!("sum-now") {
            msg!("figure-nim-sum")
        } else {
            self.sum_label.clone()
        }
    }

    /// Numbers in binary, over their nim-sum.
    pub fn binary(numbers: &[u64]) -> Self {
        let sum = nim_sum(numbers);
        Self {
            scale: Scale::Binary,
            rows: numbers.iter().map(|&number| TallyRow::new(number, Scale::Binary)).collect(),
            widest: numbers.iter().fold(1, |widest, number| widest | number),
            sum_label: msg!("sum-now"),
            sum,
            total: sum,
        }
    }

    pub fn digits(&self) -> Vec<u64> {
        self.rows.iter().map(|row| row.digits).collect()
    }

    /// Whether its rows are heaps whose bundles cancel, so that the goggles have something to show.
    pub fn has_twins(&self) -> bool {
        matches!(self.scale, Scale::Binary | Scale::Groups(_))
            && self.rows.iter().all(|row| row.label.is_none())
    }

    /// The bundles of a row that have no twin, as their sum.
    pub fn odd_bundles(&self, row: usize) -> u64 {
        let is_odd = |&bundle: &u64| {
            let having =
                |rows: &[TallyRow]| rows.iter().filter(|row| row.digits & bundle != 0).count();
            Tie::of(true, having(&self.rows[..row]), having(&self.rows), self.scale.group())
                == Tie::Loose
        };
        bundles(self.rows[row].digits).filter(is_odd).sum()
    }

    /// The number that a row's digits stand for.
    pub fn worth_of(&self, row: usize) -> u64 {
        bundles(self.rows[row].digits).filter_map(|column| self.scale.worth(column)).sum()
    }

    /// The digits of a row that a move flips, where the move may also split the row or remove it.
    pub fn flips(&self, index: usize, after: &Self) -> u64 {
        let row = &self.rows[index];
        let copies = |tally: &Self| tally.rows.iter().filter(|&other| other == row).count();
        let is_first_copy = !self.rows[..index].contains(row);
        if copies(after) < copies(self) && is_first_copy {
            // Only this row changes, so it accounts for the whole change in the columns.
            nim_sum(&self.digits()) ^ nim_sum(&after.digits())
        } else {
            0
        }
    }
}

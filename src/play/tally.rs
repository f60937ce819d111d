//! The columns that explain a position, as data for the board to draw.

use super::words::{joined, split};
use crate::games::{bundles, fibonacci_numbers, nim_sum};

/// What the columns count. A column is named by its bit in a row's digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scale {
    #[default]
    Binary,
    Fibonacci,
    /// One column: whether a heap is among the largest.
    Largest,
}

impl Scale {
    /// How many stones a 1 in this column stands for.
    pub fn weight(self, column: u64) -> u64 {
        match self {
            Self::Fibonacci => fibonacci_numbers().nth(column.ilog2() as usize).unwrap_or(0),
            Self::Binary | Self::Largest => column,
        }
    }

    /// A row of digits, for those who cannot see it.
    pub fn describe(self, digits: u64, columns: &[u64]) -> String {
        match self {
            Self::Binary => {
                let bits = joined(columns.iter().map(|column| u8::from(digits & column != 0)), " ");
                format!("binary {bits}, which is {}", split(digits))
            }
            Self::Fibonacci if digits == 0 => "no bundles".into(),
            Self::Fibonacci => joined(bundles(digits).map(|column| self.weight(column)), " + "),
            Self::Largest => format!("largest: {digits}"),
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub digits: u64,
    /// How a heap's stones are grouped, from the left.
    pub groups: Vec<Group>,
    /// What the row stands for, where it is not drawn beside its stones.
    pub label: String,
}

impl Row {
    pub fn new(digits: u64, scale: Scale) -> Self {
        let group =
            |column| Group { stones: scale.weight(column), repeat: 1, column: Some(column) };
        Self { digits, groups: bundles(digits).map(group).collect(), label: String::new() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub scale: Scale,
    pub rows: Vec<Row>,
    /// Digits as wide as any row can become from here. At the start, this fixes the columns.
    pub widest: u64,
    /// The row under the line: its name, its digits and the number beside them.
    pub sum_label: &'static str,
    pub sum: u64,
    pub total: u64,
}

impl Tally {
    /// Numbers in binary, over their nim-sum.
    pub fn binary(numbers: &[u64]) -> Self {
        let sum = nim_sum(numbers);
        Self {
            scale: Scale::Binary,
            rows: numbers.iter().map(|&number| Row::new(number, Scale::Binary)).collect(),
            widest: numbers.iter().fold(1, |widest, number| widest | number),
            sum_label: "Nim-sum now",
            sum,
            total: sum,
        }
    }

    pub fn digits(&self) -> Vec<u64> {
        self.rows.iter().map(|row| row.digits).collect()
    }
}

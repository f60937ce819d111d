//! Binary columns as cells to draw, for the board and the figures alike.

pub use crate::games::Tie;
use crate::games::{bundles, nim_sum};
use crate::text::{Message, list, msg};
use crate::variants::{Layer, Scale, Spotlight, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Zero,
    One,
    /// Under the line, where 1s are tied in threes or fours: how many are left over.
    Two,
    Three,
    /// Hidden, or not yet answered.
    Unknown,
}

impl Face {
    pub fn of(is_one: bool) -> Self {
        if is_one { Self::One } else { Self::Zero }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Zero => "0",
            Self::One => "1",
            Self::Two => "2",
            Self::Three => "3",
            Self::Unknown => "?",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    /// An odd column.
    Lit,
    /// A column that a reply speaks of, before odd ones are lit.
    PointedAt,
    /// Another column is singled out.
    Faded,
}

/// One digit of one row. Its column is named by its bundle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub bundle: u64,
    pub face: Face,
    pub tie: Tie,
    pub emphasis: Emphasis,
    pub will_flip: bool,
    pub just_flipped: bool,
}

/// A row of digits. It is empty on a layer that does not draw it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    pub cells: Vec<Cell>,
    /// The row for those who cannot see it. There is none while a digit is unknown.
    pub description: Option<Message>,
}

impl Cells {
    /// Marks the digits in these columns as about to flip.
    pub fn flipping(mut self, columns: u64) -> Self {
        self.cells.iter_mut().for_each(|cell| cell.will_flip = columns & cell.bundle != 0);
        self
    }

    /// Marks the digits in these columns as flipped by the last move.
    pub fn flipped(mut self, columns: u64) -> Self {
        self.cells.iter_mut().for_each(|cell| cell.just_flipped = columns & cell.bundle != 0);
        self
    }

    /// Shows a question mark in these columns.
    pub fn unknown_in(mut self, columns: u64) -> Self {
        for cell in self.cells.iter_mut().filter(|cell| columns & cell.bundle != 0) {
            (cell.face, self.description) = (Face::Unknown, None);
        }
        self
    }
}

/// The columns of some numbers, and how much of them to show. Sets of columns are bit masks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bits {
    pub numbers: Vec<u64>,
    /// The columns to draw, left to right.
    pub bundles: Vec<u64>,
    pub layer: Layer,
    pub scale: Scale,
    /// The digits under the line. Their columns are lit.
    pub sum: u64,
    /// If any columns are singled out, the others fade.
    pub singled_out: u64,
    /// Columns whose pairs and sum are kept back.
    pub hidden: u64,
}

impl Bits {
    /// Draws as many columns as `widest` needs: none for 0.
    pub fn new(numbers: &[u64], widest: u64, layer: Layer) -> Self {
        let every_column = u64::MAX.checked_shr(widest.leading_zeros()).unwrap_or(0);
        Self {
            numbers: numbers.to_vec(),
            bundles: bundles(every_column).collect(),
            layer,
            scale: Scale::Binary,
            sum: nim_sum(numbers),
            singled_out: 0,
            hidden: 0,
        }
    }

    pub fn of_tally(tally: &Tally, widest: u64, spotlight: Spotlight) -> Self {
        Self {
            scale: tally.scale,
            sum: tally.sum,
            singled_out: spotlight.columns,
            ..Self::new(&tally.digits(), widest, spotlight.layer)
        }
    }

    /// The columns' headings, whose faces mean nothing.
    pub fn header(&self) -> Vec<Cell> {
        self.cells(Layer::Bundles, 0, |cell| cell).cells
    }

    /// A column from the top down, for those who cannot see it.
    pub fn describe_column(&self, bundle: u64) -> Message {
        let digits = self.numbers.iter().map(|number| u8::from(number & bundle != 0));
        let column = match self.scale.worth(bundle) {
            Some(worth) if worth == bundle => list::columns(bundle),
            Some(worth) => msg!("column-name", bundle = worth).into(),
            None => msg!("column-largest").into(),
        };
        msg!("column-downwards", column, digits = list::joined(digits, " "))
    }

    /// One of the numbers, with its 1s tied in pairs.
    pub fn row(&self, index: usize) -> Cells {
        self.cells(Layer::Bits, self.numbers[index], |cell| {
            let is_tied = self.layer >= Layer::Pairs && self.hidden & cell.bundle == 0;
            Cell { tie: if is_tied { self.tie(index, cell.bundle) } else { Tie::None }, ..cell }
        })
    }

    pub fn tie(&self, index: usize, bundle: u64) -> Tie {
        let (above, all) = (ones(&self.numbers[..index], bundle), ones(&self.numbers, bundle));
        Tie::of(self.numbers[index] & bundle != 0, above, all, self.scale.group())
    }

    /// The row under the line.
    pub fn sum(&self) -> Cells {
        let sum = self.cells(Layer::Sum, self.sum, loose);
        self.counted(sum, &self.numbers).unknown_in(self.hidden)
    }

    /// The row that would be under the line of another tally.
    pub fn sum_of(&self, other: &Tally) -> Cells {
        self.counted(self.plain(other.sum), &other.digits())
    }

    /// Where 1s are tied in larger groups than pairs, more than one can be left over.
    fn counted(&self, mut sum: Cells, numbers: &[u64]) -> Cells {
        if let Scale::Groups(group) = self.scale {
            for cell in &mut sum.cells {
                cell.face = [Face::Zero, Face::One, Face::Two, Face::Three]
                    [ones(numbers, cell.bundle) % group];
            }
            let digits = list::joined(sum.cells.iter().map(|cell| cell.face.symbol()), " ");
            sum.description = Some(msg!("digits-left-over", digits));
        }
        sum
    }

    /// A number under the line that need not be the sum.
    pub fn answer(&self, answer: u64) -> Cells {
        self.cells(Layer::Bits, answer, loose)
    }

    /// A number that is not part of the sum, under the same columns.
    pub fn plain(&self, number: u64) -> Cells {
        self.cells(Layer::Bits, number, |cell| Cell { emphasis: Emphasis::None, ..cell })
    }

    fn cells(&self, first_layer: Layer, number: u64, adjust: impl Fn(Cell) -> Cell) -> Cells {
        if self.layer < first_layer {
            return Cells::default();
        }
        let cell = |&bundle: &u64| Cell {
            bundle,
            face: Face::of(number & bundle != 0),
            tie: Tie::None,
            emphasis: self.emphasis(bundle),
            will_flip: false,
            just_flipped: false,
        };
        Cells {
            cells: self.bundles.iter().map(cell).map(adjust).collect(),
            description: Some(self.scale.describe(number, &self.bundles)),
        }
    }

    fn emphasis(&self, bundle: u64) -> Emphasis {
        let is_singled_out = self.singled_out & bundle != 0;
        if self.singled_out != 0 && !is_singled_out {
            Emphasis::Faded
        } else if self.layer == Layer::Sum && self.sum & !self.hidden & bundle != 0 {
            Emphasis::Lit
        } else if self.layer < Layer::Sum && is_singled_out {
            Emphasis::PointedAt
        } else {
            Emphasis::None
        }
    }
}

fn ones(numbers: &[u64], bundle: u64) -> usize {
    numbers.iter().filter(|&number| number & bundle != 0).count()
}

fn loose(cell: Cell) -> Cell {
    Cell { tie: if cell.face == Face::One { Tie::Loose } else { Tie::None }, ..cell }
}

#[cfg(test)]
mod tests {
    use super::{Bits, Layer, Scale, Tie};

    #[test]
    fn ones_are_tied_in_whole_groups_from_the_top() {
        use Tie::*;
        for (scale, ties) in [
            (Scale::Binary, [None, Opens, Passes, Closes, Opens, Closes, None, Loose]),
            (Scale::Groups(3), [None, Opens, Passes, Passes, Closes, Loose, None, Loose]),
            (Scale::Groups(4), [None, Opens, Passes, Passes, Passes, Closes, None, Loose]),
        ] {
            let bits = Bits { scale, ..Bits::new(&[0, 1, 0, 1, 1, 1, 0, 1], 1, Layer::Sum) };
            assert_eq!(std::array::from_fn(|row| bits.tie(row, 1)), ties);
            assert_eq!(bits.sum().cells[0].face.symbol(), (5 % scale.group()).to_string());
        }
    }
}

//! Heaps in binary: the nim-sum, bundles, and the pairing of 1s in each column.

/// The XOR of the heaps.
///
/// ```
/// assert_eq!(nimsum::nim_sum(&[3, 4, 5]), 2);
/// ```
pub fn nim_sum(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

/// The distinct powers of two that add up to `size`, largest first.
///
/// ```
/// assert!(nimsum::bundles(25).eq([16, 8, 1]));
/// ```
pub fn bundles(size: u64) -> impl Iterator<Item = u64> {
    let mut rest = size;
    std::iter::from_fn(move || {
        let bundle = 1 << rest.checked_ilog2()?;
        rest -= bundle;
        Some(bundle)
    })
}

/// A digit's part in the ties of its column, whose 1s are tied in groups from the top down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    None,
    Opens,
    /// A 0 or a 1 between the ends of a tie.
    Passes,
    Closes,
    /// A 1 that is left over.
    Loose,
}

impl Tie {
    /// For a digit with so many 1s `above` it, in a column that has `all` of them.
    pub fn of(is_one: bool, above: usize, all: usize, group: usize) -> Self {
        let is_in_a_whole_group = above < all - all % group;
        match (is_one, above % group) {
            (true, _) if !is_in_a_whole_group => Self::Loose,
            (false, place) if place == 0 || !is_in_a_whole_group => Self::None,
            (true, 0) => Self::Opens,
            (true, place) if place == group - 1 => Self::Closes,
            _ => Self::Passes,
        }
    }
}

/// One binary digit of one heap. Each column's 1s are paired off from the first heap down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Digit {
    /// A 0.
    Zero,
    /// A 0 that lies between the two 1s of a pair.
    ZeroInsidePair,
    /// A 1 that cancels with the next 1 below it.
    OpensPair,
    /// A 1 that cancels with the last 1 above it.
    ClosesPair,
    /// The last 1 of an odd column.
    Unpaired,
}

impl Digit {
    /// Whether the digit is a 1.
    pub fn is_one(self) -> bool {
        !matches!(self, Self::Zero | Self::ZeroInsidePair)
    }
}

/// Heaps written in binary, one under another, with equal bundles cancelled in pairs.
///
/// A column is named by its bundle: 1, 2, 4 and so on. Building takes linear time, and each
/// digit is then read in constant time.
///
/// ```
/// use nimsum::{Columns, Digit};
///
/// // (2 + 1) (4) (4 + 1): the 4s and the 1s cancel, and the 2 is left.
/// let columns = Columns::new(&[3, 4, 5]);
/// assert!(columns.bundles().eq([4, 2, 1]));
/// assert_eq!(columns.digit(1, 4), Digit::OpensPair);
/// assert_eq!(columns.digit(2, 4), Digit::ClosesPair);
/// assert_eq!(columns.digit(0, 2), Digit::Unpaired);
/// assert_eq!(columns.nim_sum(), 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    rows: Vec<HeapInColumns>,
    nim_sum: u64,
    /// The columns in which any heap has a 1.
    used: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct HeapInColumns {
    heap: u64,
    /// The columns with an odd number of 1s above this row.
    odd_above: u64,
    /// The columns with any 1 below this row.
    any_below: u64,
}

impl Columns {
    /// Writes out the heaps.
    pub fn new(heaps: &[u64]) -> Self {
        let mut rows = vec![HeapInColumns::default(); heaps.len()];
        let (mut nim_sum, mut used) = (0, 0);
        for (row, &heap) in rows.iter_mut().zip(heaps) {
            (row.heap, row.odd_above) = (heap, nim_sum);
            nim_sum ^= heap;
        }
        for row in rows.iter_mut().rev() {
            row.any_below = used;
            used |= row.heap;
        }
        Self { rows, nim_sum, used }
    }

    /// The sum of the bundles that are left uncancelled.
    pub fn nim_sum(&self) -> u64 {
        self.nim_sum
    }

    /// The columns that the largest heap needs, left to right. There is always the 1s column.
    pub fn bundles(&self) -> impl Iterator<Item = u64> + use<> {
        (0..=self.used.max(1).ilog2()).rev().map(|place| 1 << place)
    }

    /// How many heaps have a 1 in the column.
    pub fn count_ones(&self, bundle: u64) -> usize {
        self.rows.iter().filter(|row| row.heap & bundle != 0).count()
    }

    /// A heap's digit in the column. Beyond the last heap it is [`Digit::Zero`].
    pub fn digit(&self, heap: usize, bundle: u64) -> Digit {
        let row = self.rows.get(heap).copied().unwrap_or_default();
        // Whole pairs above, and any 1s below the nearest, change nothing.
        let [own, above, below] =
            [row.heap, row.odd_above, row.any_below].map(|bits| usize::from(bits & bundle != 0));
        match Tie::of(own == 1, above, above + own + below, 2) {
            Tie::None => Digit::Zero,
            Tie::Passes => Digit::ZeroInsidePair,
            Tie::Opens => Digit::OpensPair,
            Tie::Closes => Digit::ClosesPair,
            Tie::Loose => Digit::Unpaired,
        }
    }
}

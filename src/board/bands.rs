//! Cutting columns into bands, where they are too many to stand side by side.

use super::columns::Bits;
use super::layout::{Room, SMALLEST_TARGET};

/// With more columns than this, keys and fingers edit the sizes, so a bit may be a small target.
pub const MOST_TARGET_COLUMNS: usize = 8;
/// The narrowest column whose heading can be read, in CSS pixels, and that holds a digit, in em.
const NARROWEST_COLUMN: f32 = 15.0;
const NARROWEST_COLUMN_EM: f32 = 0.95;

impl Bits {
    /// The columns in as few even bands as fit the room, the largest first.
    pub fn bands(&self, room: Room) -> Vec<Self> {
        let columns = self.bundles.len();
        let bands = columns.div_ceil(self.columns_in(room).max(1)).max(1);
        let per_band = columns.div_ceil(bands).max(1);
        self.bundles.rchunks(per_band).rev().map(|bundles| self.only(bundles)).collect()
    }

    pub fn fits(&self, room: Room) -> bool {
        self.bundles.len() <= self.columns_in(room)
    }

    /// The same rows with just these columns.
    pub fn only(&self, bundles: &[u64]) -> Self {
        let kept: u64 = bundles.iter().sum();
        let numbers = self.numbers.iter().map(|number| number & kept).collect();
        Self { numbers, bundles: bundles.to_vec(), sum: self.sum & kept, ..*self }
    }

    fn columns_in(&self, room: Room) -> usize {
        let are_targets = self.bundles.len() <= MOST_TARGET_COLUMNS;
        let narrowest = if are_targets { SMALLEST_TARGET } else { NARROWEST_COLUMN };
        (room.width / narrowest.max(NARROWEST_COLUMN_EM * room.font_size)) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::{Bits, Room};
    use crate::board::Cell;
    use crate::variants::Layer;

    #[test]
    fn bands_fit_and_hold_every_cell_of_the_whole_in_order() {
        let mut rng = fastrand::Rng::with_seed(5);
        for (columns, width) in (1..=64).flat_map(|n| [60.0, 210.0, 900.0].map(|width| (n, width)))
        {
            let widest = u64::MAX >> (64 - columns);
            let numbers = [widest, rng.u64(..=widest), rng.u64(..=widest)];
            let whole = Bits::new(&numbers, widest, Layer::Sum);
            let room = Room { width, font_size: 16.0 };
            let bands = whole.bands(room);
            assert_eq!(bands.len() == 1, whole.fits(room));
            assert!(bands.iter().all(|band| band.bundles.len() as f32 * 15.0 <= width));
            let joined = |line: &dyn Fn(&Bits) -> Vec<Cell>| {
                assert_eq!(bands.iter().flat_map(line).collect::<Vec<_>>(), line(&whole));
            };
            (0..numbers.len()).for_each(|row| joined(&|bits| bits.row(row).cells));
            joined(&|bits| bits.sum().cells);
        }
    }
}

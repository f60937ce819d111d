//! How big stones and bits can be in a given width. Sizes are CSS pixels.

/// The smallest target that WCAG 2.2 AA allows.
const MIN_STONE: u32 = 24;
/// Heaps up to this size are always drawn stone by stone.
const ALWAYS_STONES: u32 = 15;
const WIDE: u32 = 520;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub wide: bool,
    pub name: u32,
    pub stone: u32,
    pub per_line: u32,
    pub size: u32,
    pub bit: u32,
    /// Larger heaps are drawn as blocks.
    pub most_stones: u32,
}

impl Layout {
    /// Fits the starting heaps, so that nothing moves as the game goes on. Where it can, a line
    /// holds whole groups of `group` stones; 0 means that there are none.
    pub fn fit(width: u32, heaps: u32, largest: u32, columns: u32, group: u32) -> Self {
        let wide = width >= WIDE;
        let digits = if heaps == 0 { 2 } else { largest.max(1).ilog10() + 1 };
        let (name, size) = if wide { (30, 34 + 12 * digits) } else { (16, 12 + 7 * digits) };
        let room = width.saturating_sub(name + size);
        let (min_bit, max_bit) = match (wide, columns) {
            (true, ..=4) => (36, 52),
            (true, _) => (26, 40),
            (false, ..=4) => (19, 32),
            (false, _) => (14, 24),
        };
        let for_stones = room.saturating_sub(min_bit * columns);
        let fits = |per_line: &u32| for_stones / per_line >= MIN_STONE;

        // Lines break at a power of two, so that no bundle is split unevenly.
        let in_groups = (5..=16).rev().filter(|per_line: &u32| per_line.is_multiple_of(group));
        let breaks_at = in_groups.chain([16, 8]).find(fits).unwrap_or(4);
        let few_lines = largest < 32 && breaks_at > 4 && heaps * largest.div_ceil(breaks_at) <= 12;
        let most_stones = if few_lines { 31 } else { ALWAYS_STONES };
        let longest = largest.clamp(1, most_stones);
        let per_line = Some(longest).filter(fits).unwrap_or(breaks_at);

        let max_stone = match (wide, per_line < longest || largest > most_stones, heaps) {
            (true, false, ..=5) => 60,
            (true, ..) | (false, false, ..=5) => 44,
            (false, false, _) => 36,
            (false, true, _) => 28,
        };
        // Stones and bits share what is spare.
        let spare = for_stones.saturating_sub(per_line * MIN_STONE);
        let stone = (MIN_STONE + spare * 2 / 3 / per_line).min(max_stone);
        let bit = (room.saturating_sub(stone * per_line) / columns.max(1)).clamp(12, max_bit);
        let bit = if largest > most_stones && !wide { bit.min(min_bit + 3) } else { bit };
        Self { wide, name, stone, per_line, size, bit, most_stones }
    }

    /// Sizes the bits for columns that stand under or beside the picture, after a label.
    pub fn with_columns_apart(self, width: u32, columns: u32) -> Self {
        const LABEL: u32 = 116;
        let most = if self.wide && columns > 4 { 40 } else { 32 };
        Self {
            bit: (width.saturating_sub(self.size + LABEL) / columns.max(1)).clamp(14, most),
            ..self
        }
    }

    pub fn draws_stones(&self, size: u64) -> bool {
        size <= self.most_stones.into()
    }

    pub fn style(&self, columns: usize) -> String {
        let Self { name, stone, per_line, size, bit, .. } = self;
        format!(
            "--name:{name}px;--stone:{stone}px;--per-line:{per_line};--size:{size}px;\
             --bit:{bit}px;--columns:{columns}"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_fits_every_width_with_stones_big_enough_to_tap() {
        for width in (244..900).step_by(7) {
            for largest in 0..=127u32 {
                for (heaps, columns) in [(1, 0), (3, 1), (12, 1)] {
                    let columns = columns * (largest.max(1).ilog2() + 1);
                    let fit = Layout::fit(width, heaps, largest, columns, width % 9);
                    let used = fit.name + fit.stone * fit.per_line + fit.size + fit.bit * columns;
                    assert!(used <= width && fit.stone >= 24, "{width} {largest}: {fit:?}");
                    assert!(fit.draws_stones(15));
                }
            }
        }
    }
}

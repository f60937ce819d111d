//! A date's puzzles. They must never change, so neither may anything here: tests pin some dates.

use std::ops::RangeInclusive;

use crate::games::{Game, Mode, Nim};
use crate::text::date::Date;

pub const PUZZLES: usize = KINDS.len();

struct Kind {
    mode: Mode,
    /// The heaps to draw from: the sizes that each may have.
    heaps: &'static [RangeInclusive<u64>],
    /// The stones in all, which is also the number of moves. Just one move wins, so each puzzle is
    /// harder to guess than the one before.
    stones: RangeInclusive<u64>,
}

const KINDS: [Kind; 5] = [
    Kind { mode: Mode::Normal, heaps: &[1..=7, 1..=7, 0..=1], stones: 5..=9 },
    Kind { mode: Mode::Misere, heaps: &[1..=1, 0..=1, 0..=1, 0..=3, 5..=11], stones: 10..=13 },
    Kind { mode: Mode::Normal, heaps: &[1..=7, 2..=9, 4..=11], stones: 14..=19 },
    Kind { mode: Mode::Normal, heaps: &[1..=7, 2..=9, 3..=11, 4..=15], stones: 20..=30 },
    Kind { mode: Mode::Normal, heaps: &[2..=15, 3..=15, 4..=15, 5..=23], stones: 36..=60 },
];

/// SplitMix64. A library's generator may change its numbers in any new version.
pub struct Dice(u64);

impl Dice {
    pub fn of(date: Date) -> Self {
        Self(date.to_julian_day().unsigned_abs().into())
    }

    pub fn roll(&mut self, range: &RangeInclusive<u64>) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        range.start() + (mixed ^ (mixed >> 31)) % (range.end() - range.start() + 1)
    }
}

pub fn puzzles(date: Date) -> [Nim; PUZZLES] {
    let mut dice = Dice::of(date);
    KINDS.each_ref().map(|kind| kind.deal(&mut dice))
}

impl Kind {
    fn deal(&self, dice: &mut Dice) -> Nim {
        loop {
            let mut heaps = Vec::new();
            for sizes in self.heaps {
                let place = dice.roll(&(0..=heaps.len() as u64));
                heaps.insert(place as usize, dice.roll(sizes));
            }
            heaps.retain(|&size| size > 0);
            let game = Nim::new(heaps, self.mode);
            if self.stones.contains(&game.heaps().iter().sum()) && game.count_winning_moves() == 1 {
                return game;
            }
        }
    }
}

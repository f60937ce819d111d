//! What the games without a formula share.

use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

/// The value of a game: the size of the Nim heap that it is equal to in normal play.
pub type Nimber = u64;

/// The smallest number that is not in the set, which has bit `n` set for each member `n`.
pub(crate) const fn mex(set: u32) -> u8 {
    set.trailing_ones() as u8
}

/// Results by packed position.
pub(super) type Known = HashMap<u64, u8, BuildHasherDefault<Spread>>;

/// Search results, shared by all the positions that follow from one start.
#[derive(Clone, Default)]
pub(super) struct Memo(Arc<Mutex<Known>>);

impl Memo {
    pub fn with<T>(&self, search: impl FnOnce(&mut Known) -> T) -> T {
        search(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// What has been worked out so far is no part of a position.
impl PartialEq for Memo {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Memo {}

impl fmt::Debug for Memo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

/// One multiplication. The keys are ours, so the default hasher's defences would only cost time.
#[derive(Default)]
pub(super) struct Spread(u64);

impl Hasher for Spread {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(self.0 ^ u64::from(byte)));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = (key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// Up to eight heaps of up to 127, one to a byte, largest in the lowest. Equal collections of
/// heaps pack equally, whatever their order.
#[derive(Clone, Copy, Default)]
pub(super) struct Packed(pub u64);

impl Packed {
    pub fn new(heaps: &[u64]) -> Self {
        heaps.iter().fold(Self::default(), |packed, &size| packed.with(size))
    }

    pub fn get(self, index: u32) -> u64 {
        self.0 >> (8 * index) & 0xff
    }

    /// Takes one heap out, leaving room for [`with`](Self::with).
    pub fn without(self, index: u32) -> Self {
        let before = (1 << (8 * index)) - 1;
        Self(self.0 & before | self.0 >> 8 & !before)
    }

    pub fn with(self, size: u64) -> Self {
        const ONES: u64 = 0x0101_0101_0101_0101;
        const TOPS: u64 = ONES << 7;
        // A byte keeps its top bit if it is larger than `size`: all eight are compared at once.
        let larger = ((self.0 | TOPS) - (size + 1) * ONES) & TOPS;
        let before = (larger >> 7) * 0xff;
        Self(self.0 & before | before.wrapping_add(1).wrapping_mul(size) | (self.0 & !before) << 8)
    }
}

//! Work of which a merge can bring several pieces for one place, such as two games on one level.

use std::collections::BTreeMap;

/// The pieces of work at each place. The first is the one in hand, and the others wait.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivals<K, T>(BTreeMap<K, Vec<T>>);

impl<K, T> Default for Rivals<K, T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Ord, T> Rivals<K, T> {
    pub fn at(&self, place: &K) -> &[T] {
        self.0.get(place).map_or(&[], Vec::as_slice)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &T)> {
        self.0.iter().flat_map(|(place, all)| all.iter().map(move |work| (place, work)))
    }

    pub fn push(&mut self, place: K, work: T) {
        self.0.entry(place).or_default().push(work);
    }

    /// Makes this the piece in hand, in front of any others.
    pub fn put_first(&mut self, place: K, work: T) {
        self.0.entry(place).or_default().insert(0, work);
    }

    pub fn take(&mut self, place: &K, index: usize) -> Option<T> {
        let all = self.0.get_mut(place).filter(|all| index < all.len())?;
        let work = all.remove(index);
        if all.is_empty() {
            self.clear(place);
        }
        Some(work)
    }

    /// Sends a piece to the back, so that the next one is in hand.
    pub fn set_aside(&mut self, place: K, index: usize) {
        if let Some(work) = self.take(&place, index) {
            self.push(place, work);
        }
    }

    pub fn clear(&mut self, place: &K) {
        self.0.remove(place);
    }

    /// `absorb` makes one of two pieces if they are the same work, and says whether they were.
    pub fn merge(&mut self, other: Self, absorb: fn(&mut T, &T) -> bool) {
        for (place, theirs) in other.0 {
            let ours = self.0.entry(place).or_default();
            for work in theirs {
                if !ours.iter_mut().any(|own| absorb(own, &work)) {
                    ours.push(work);
                }
            }
        }
    }
}

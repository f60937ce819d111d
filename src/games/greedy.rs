//! Greedy Nim: take only from a largest heap.

use std::ops::RangeInclusive;

use super::nim::take;
use super::{Error, Game, HeapName, Mode, Move, Moves, sealed::Sealed};

/// Nim in which a move takes from a largest heap. It is lost when those are even in number;
/// in misère, once they hold one stone each, when they are odd.
///
/// ```
/// use nimsum::{Game, Greedy, Mode};
///
/// assert_eq!(Greedy::new([3, 4, 5], Mode::Normal).winning_moves(), ["C1".parse()?]);
/// # Ok::<(), nimsum::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Greedy {
    heaps: Vec<u64>,
    mode: Mode,
}

impl Greedy {
    /// A position with these heaps.
    pub fn new(heaps: impl Into<Vec<u64>>, mode: Mode) -> Self {
        Self { heaps: heaps.into(), mode }
    }

    /// The heap sizes, from heap A on.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The largest size, and how many heaps have it.
    pub fn largest(&self) -> (u64, usize) {
        self.largest_where(&|_| true)
    }

    fn largest_where(&self, counts: &dyn Fn(u64) -> bool) -> (u64, usize) {
        let sizes = || self.heaps.iter().copied().filter(|&size| counts(size));
        let largest = sizes().max().unwrap_or(0);
        (largest, sizes().filter(|&size| size == largest).count())
    }

    fn is_lost(&self, largest: u64, how_many: usize) -> bool {
        match (largest, self.mode) {
            (0, mode) => mode == Mode::Normal,
            (1, Mode::Misere) => how_many % 2 == 1,
            _ => how_many.is_multiple_of(2),
        }
    }

    /// The takes that win from any one largest heap. There may be too many to list.
    fn winning_takes(&self) -> Option<RangeInclusive<u64>> {
        let (largest, how_many) = self.largest();
        let (next, at_next) = self.largest_where(&|size| size < largest);
        if largest == 0 || how_many > 1 {
            (largest > 0 && self.is_lost(largest, how_many - 1)).then_some(1..=largest)
        } else if self.is_lost(next, at_next + 1) {
            Some(largest - next..=largest - next)
        } else if next == 0 {
            // Misère with one heap: leave the last stone.
            (largest > 1).then_some(largest - 1..=largest - 1)
        } else {
            Some(largest - next + 1..=largest)
        }
    }

    fn takes(&self, counts: Option<RangeInclusive<u64>>) -> Moves<'_> {
        let (largest, _) = self.largest();
        let live = (0..self.heaps.len()).filter(move |&heap| self.heaps[heap] == largest);
        Box::new(live.flat_map(move |heap| {
            counts.clone().into_iter().flatten().map(move |count| Move::Take { heap, count })
        }))
    }
}

impl Sealed for Greedy {}

impl Game for Greedy {
    fn mode(&self) -> Mode {
        self.mode
    }

    fn legal_moves(&self) -> Moves<'_> {
        self.takes(Some(1..=self.largest().0))
    }

    fn play(&mut self, mv: Move) -> Result<(), Error> {
        match mv {
            Move::Take { heap, .. }
                if self.heaps.get(heap).is_some_and(|&size| size < self.largest().0) =>
            {
                Err(mv.illegal(format_args!("heap {} is not a largest heap", HeapName(heap))))
            }
            _ => take(&mut self.heaps, mv),
        }
    }

    fn mover_wins(&self) -> bool {
        let (largest, how_many) = self.largest();
        !self.is_lost(largest, how_many)
    }

    fn each_winning_move(&self) -> Moves<'_> {
        self.takes(self.winning_takes())
    }

    fn count_winning_moves(&self) -> usize {
        let each = self.winning_takes().map_or(0, |takes| takes.end() - takes.start() + 1);
        usize::try_from(each).unwrap_or(usize::MAX).saturating_mul(self.largest().1)
    }
}

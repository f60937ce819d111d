//! Nim: take one or more stones from one heap.

use super::{Error, Game, HeapName, Mode, Move, Moves, nim_sum, sealed::Sealed};

/// A position in Nim. Every answer takes time linear in the number of heaps.
///
/// ```
/// use nimsum::{Game, Mode, Nim};
///
/// // In a misère ending the winning move does not return the nim-sum to zero.
/// assert_eq!(Nim::new([0, 2, 1], Mode::Normal).winning_moves(), ["B1".parse()?]);
/// assert_eq!(Nim::new([0, 2, 1], Mode::Misere).winning_moves(), ["B2".parse()?]);
/// # Ok::<(), nimsum::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nim {
    heaps: Vec<u64>,
    mode: Mode,
}

/// Why a [`Nim`] position is won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NimReason {
    /// Every column has an even number of 1s, so the mover is lost.
    AllPaired,
    /// Some column has an odd number of 1s, so the mover wins.
    OddColumn {
        /// The leftmost odd column. Each heap with a 1 there has one winning move.
        bundle: u64,
    },
    /// Misère, with one heap above 1. The mover wins by leaving an odd number of single stones.
    LastBigHeap {
        /// The index of that heap.
        heap: usize,
        /// How many other heaps hold one stone.
        singles: usize,
    },
    /// Misère, with no heap above 1. The mover wins if the single stones are even in number.
    OnlySingles {
        /// How many heaps hold one stone.
        singles: usize,
    },
}

impl Nim {
    /// A position with these heap sizes. Empty heaps are valid, and keep their place.
    pub fn new(heaps: impl Into<Vec<u64>>, mode: Mode) -> Self {
        let heaps = heaps.into();
        Self { heaps, mode }
    }

    /// The heap sizes, from heap A on.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The XOR of the heaps.
    pub fn nim_sum(&self) -> u64 {
        nim_sum(&self.heaps)
    }

    /// The fact that decides the position.
    pub fn reason(&self) -> NimReason {
        self.misere_ending().unwrap_or_else(|| match self.nim_sum().checked_ilog2() {
            Some(place) => NimReason::OddColumn { bundle: 1 << place },
            None => NimReason::AllPaired,
        })
    }

    fn misere_ending(&self) -> Option<NimReason> {
        if self.mode == Mode::Normal {
            return None;
        }
        let mut big = (0..self.heaps.len()).filter(|&heap| self.heaps[heap] > 1);
        let (first, None) = (big.next(), big.next()) else {
            return None;
        };
        let singles = self.heaps.iter().filter(|&&size| size == 1).count();
        Some(match first {
            Some(heap) => NimReason::LastBigHeap { heap, singles },
            None => NimReason::OnlySingles { singles },
        })
    }

    /// What a winning move XORs its heap with. That is the nim-sum, except in a misère ending,
    /// where the nim-sum to leave is 1 instead of 0.
    fn winning_flip(&self) -> u64 {
        self.nim_sum() ^ u64::from(self.misere_ending().is_some())
    }
}

pub(super) fn every_take(heaps: &[u64]) -> Moves<'_> {
    let takes = |(heap, &size)| (1..=size).map(move |count| Move::Take { heap, count });
    Box::new(heaps.iter().enumerate().flat_map(takes))
}

/// Makes a move by Nim's rule, which the other heap games narrow.
pub(super) fn take(heaps: &mut [u64], mv: Move) -> Result<(), Error> {
    let Move::Take { heap, count } = mv else {
        return Err(mv.illegal(format_args!("a move from a heap looks like A2")));
    };
    let name = HeapName(heap);
    match heaps.get_mut(heap) {
        None => Err(mv.illegal(format_args!("there is no heap {name}"))),
        Some(0) => Err(mv.illegal(format_args!("heap {name} is empty"))),
        Some(_) if count == 0 => Err(mv.illegal(format_args!("take at least one stone"))),
        Some(size) if count > *size => Err(mv.illegal(format_args!("heap {name} has only {size}"))),
        Some(size) => {
            *size -= count;
            Ok(())
        }
    }
}

impl Sealed for Nim {}

impl Game for Nim {
    fn mode(&self) -> Mode {
        self.mode
    }

    fn legal_moves(&self) -> Moves<'_> {
        every_take(&self.heaps)
    }

    fn play(&mut self, mv: Move) -> Result<(), Error> {
        take(&mut self.heaps, mv)
    }

    fn mover_wins(&self) -> bool {
        self.winning_flip() != 0
    }

    fn each_winning_move(&self) -> Moves<'_> {
        let flip = self.winning_flip();
        let shrinking = self.heaps.iter().enumerate().filter(move |&(_, &size)| size ^ flip < size);
        Box::new(
            shrinking.map(move |(heap, &size)| Move::Take { heap, count: size - (size ^ flip) }),
        )
    }

    fn count_winning_moves(&self) -> usize {
        // A flip shrinks exactly the heaps that have a 1 under its highest bit.
        self.winning_flip()
            .checked_ilog2()
            .map_or(0, |place| self.heaps.iter().map(|size| (size >> place & 1) as usize).sum())
    }
}

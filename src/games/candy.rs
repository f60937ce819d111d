//! Candy Nim: take the last candy first, and eat the most second.

use super::nim::{every_take, take};
use super::search::{Known, Memo, Packed};
use super::{Error, ErrorKind, Game, Mode, Move, Moves, Nim, nim_sum, sealed::Sealed};

/// Nim in which each player eats what they take. The last candy decides who wins, so the winning
/// moves are Nim's; among the moves that keep their result, both players want the most candy.
///
/// ```
/// use nimsum::{Candy, Game};
///
/// // The mover loses, but eats more.
/// let game = Candy::new([1, 4, 5])?;
/// assert!(!game.mover_wins());
/// assert_eq!(game.still_to_eat(), [7, 3]);
/// # Ok::<(), nimsum::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candy {
    heaps: Vec<u64>,
    eaten: [u64; 2],
    memo: Memo,
}

impl Candy {
    /// A position with these heaps.
    ///
    /// # Errors
    ///
    /// Unless the heaps that are not empty are at most 3 of up to 63, 5 of up to 20, 6 of up to
    /// 15, or 8 with 64 candies in all.
    pub fn new(heaps: impl Into<Vec<u64>>) -> Result<Self, Error> {
        let heaps = heaps.into();
        let count = heaps.iter().filter(|&&size| size > 0).count();
        let largest = heaps.iter().copied().max().unwrap_or(0);
        let total = heaps.iter().fold(0u64, |total, &size| total.saturating_add(size));
        if !matches!(
            (count, largest, total),
            (..=3, ..=63, _) | (..=5, ..=20, _) | (..=6, ..=15, _) | (..=8, _, ..=64)
        ) {
            let message = format!(
                "This is too large for Candy Nim (heaps: {count}, largest: {largest}). The limit is 3 heaps of 63, 5 of 20, \
                 6 of 15, or 8 with 64 candies in all."
            );
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        Ok(Self { heaps, eaten: [0; 2], memo: Memo::default() })
    }

    /// The heap sizes, from heap A on.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// What the mover and the opponent have eaten so far.
    pub fn eaten(&self) -> [u64; 2] {
        self.eaten
    }

    /// What the mover and the opponent eat from here on, under best play.
    pub fn still_to_eat(&self) -> [u64; 2] {
        let (heaps, total, sum) =
            (Packed::new(&self.heaps), self.heaps.iter().sum(), nim_sum(&self.heaps));
        let mover = self.memo.with(|known| match sum {
            0 => loser_eats(heaps, total, known),
            _ => winner_eats(heaps, total, sum, known),
        });
        [mover, total - mover]
    }

    /// The heaps as a game of Nim.
    pub(crate) fn as_nim(&self) -> Nim {
        Nim::new(&*self.heaps, Mode::Normal)
    }
}

/// The most that the mover can eat while bringing the nim-sum, `sum`, back to 0.
fn winner_eats(heaps: Packed, total: u64, sum: u64, known: &mut Known) -> u64 {
    let (mut most, mut heap, mut rest, mut last) = (0, 0, heaps.0, 0);
    while rest != 0 {
        let size = rest & 0xff;
        let left = size ^ sum;
        if left < size && size != last {
            most = most.max(
                total - loser_eats(heaps.without(heap).with(left), total - size + left, known),
            );
        }
        (heap, rest, last) = (heap + 1, rest >> 8, size);
    }
    most
}

/// The most that the mover can eat from a nim-sum of 0. Only these positions are remembered: they
/// are few, and the others are one of a few moves away from them.
fn loser_eats(heaps: Packed, total: u64, known: &mut Known) -> u64 {
    if let Some(&most) = known.get(&heaps.0) {
        return most.into();
    }
    let (mut most, mut heap, mut rest, mut last) = (0, 0, heaps.0, 0);
    while rest != 0 {
        let (size, others) = (rest & 0xff, heaps.without(heap));
        let mut left = if size == last { size } else { 0 };
        while left < size {
            most = most.max(
                total - winner_eats(others.with(left), total - size + left, size ^ left, known),
            );
            left += 1;
        }
        (heap, rest, last) = (heap + 1, rest >> 8, size);
    }
    // The limits on the heaps keep every total under 256.
    known.insert(heaps.0, most as u8);
    most
}

impl Sealed for Candy {}

impl Game for Candy {
    fn mode(&self) -> Mode {
        Mode::Normal
    }

    fn legal_moves(&self) -> Moves<'_> {
        every_take(&self.heaps)
    }

    fn play(&mut self, mv: Move) -> Result<(), Error> {
        take(&mut self.heaps, mv)?;
        if let Move::Take { count, .. } = mv {
            self.eaten = [self.eaten[1], self.eaten[0] + count];
        }
        Ok(())
    }

    fn mover_wins(&self) -> bool {
        nim_sum(&self.heaps) != 0
    }

    fn each_winning_move(&self) -> Moves<'_> {
        Box::new(self.as_nim().winning_moves().into_iter())
    }
}

//! Starts to offer: the well-known ones, and random ones.

use fastrand::Rng;

use super::settings::Side;
use crate::games::{Game, Mode, Nim, Position};

pub fn presets() -> Vec<Position> {
    [(&[3, 4, 5][..], Mode::Normal), (&[1, 3, 5, 7], Mode::Misere), (&[3, 5, 7], Mode::Normal)]
        .map(|(heaps, mode)| Nim::new(heaps, mode).into())
        .into()
}

/// Who must start for you to be able to win.
pub fn first_for_a_win(start: &Position) -> Side {
    if start.mover_wins() { Side::You } else { Side::Opponent }
}

/// `count` unequal heaps of up to `largest` that you can win when `first` starts.
pub fn random_start(
    count: usize,
    largest: u64,
    mode: Mode,
    first: Side,
    rng: &mut Rng,
) -> Position {
    loop {
        let mut sizes: Vec<u64> = (1..=largest).collect();
        rng.shuffle(&mut sizes);
        let start = Nim::new(&sizes[..count], mode).into();
        if first_for_a_win(&start) == first {
            return start;
        }
    }
}

//! Times counting the winning moves. Prints the count and the best of 50 runs in microseconds, for
//! as many heaps as the first argument says, as `count.c` does.

use std::hint::black_box;
use std::time::Instant;

use nimsum::{Game, Mode, Nim};

fn main() {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok()).unwrap_or(1_000_000);
    let heaps: Vec<u64> =
        (1..=count).map(|index: u64| index.wrapping_mul(0x9e37_79b9_7f4a_7c15)).collect();
    let game = Nim::new(heaps, Mode::Normal);
    let run = |_| {
        let began = Instant::now();
        let winning = black_box(black_box(&game).count_winning_moves());
        (began.elapsed().as_micros(), winning)
    };
    let (micros, winning) = (0..50).map(run).min().unwrap_or_default();
    println!("{winning} {micros}");
}

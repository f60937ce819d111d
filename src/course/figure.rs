//! Tasks done on a live figure, by flipping bits or striking out bundles.

use super::run::{Feedback, Verdict};
use super::slips;
use super::step::{Step, Task};
use crate::games::{HeapName, bundles, nim_sum, parse_number};
use crate::play::words::columns;

/// The four lines of the truth table, as the columns of two numbers.
pub const TRUTH_TABLE: [u64; 2] = [0b0011, 0b0101];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// Turn up dot cards to make the one heap.
    Cards,
    /// Strike out equal bundles in pairs.
    Strike,
    TruthTable,
    /// Set the bits of the nim-sum.
    Sum,
    SumBesideAddition,
    /// Work the nim-sum out unaided, and type it.
    TypedSum,
    /// Rebuild the last heap from the others and the nim-sum.
    Missing,
    /// Flip bits in one heap to make a winning move.
    Flip,
    /// Zero the nim-sum in this heap, which has to grow for it.
    Grow(usize),
    /// XOR the heaps, as rows of pixels, with this key twice.
    Picture(Vec<u64>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// The heaps as the learner has changed them, less any bundles struck out.
    pub rows: Vec<u64>,
    pub answer: u64,
    pub typed: String,
    /// The bundle picked as the first of a pair.
    pub held: Option<(usize, u64)>,
    pub scrambled: bool,
}

/// How many cards are on the table to make `target`.
pub fn card_count(target: u64) -> u32 {
    (target | 4).ilog2() + 1
}

impl Figure {
    pub(super) fn new(step: &Step) -> Self {
        let mut rows = step.heaps().to_vec();
        if let (Task::Figure(Puzzle::Missing), Some(lost)) = (&step.task, rows.last_mut()) {
            *lost = 0;
        }
        Self { rows, answer: 0, typed: String::new(), held: None, scrambled: false }
    }

    pub(super) fn toggle(
        &mut self,
        step: &Step,
        puzzle: &Puzzle,
        row: usize,
        bundle: u64,
    ) -> Option<Feedback> {
        match puzzle {
            _ if row >= self.rows.len() => self.answer ^= bundle,
            Puzzle::Strike => return self.strike(row, bundle),
            Puzzle::Flip => {
                // A move changes one heap, so starting on another puts the first back.
                let flipped = self.rows[row] ^ bundle;
                self.rows = step.heaps().to_vec();
                self.rows[row] = flipped;
            }
            _ => self.rows[row] ^= bundle,
        }
        None
    }

    fn strike(&mut self, row: usize, bundle: u64) -> Option<Feedback> {
        if self.rows[row] & bundle == 0 {
            return None;
        }
        match self.held.take() {
            None => {
                self.held = Some((row, bundle));
                None
            }
            Some(held) if held == (row, bundle) => None,
            Some((_, held)) if held != bundle => Some(Feedback::wrong(
                format!("{held} and {bundle} are different sizes. Only equal bundles cancel."),
                0,
            )),
            Some((other, _)) => {
                self.rows[other] ^= bundle;
                self.rows[row] ^= bundle;
                let pairs_left = self.rows.iter().sum::<u64>() != nim_sum(&self.rows);
                let progress = Feedback::new(
                    Verdict::Progress,
                    format!("Two {bundle}s cancel. There is another pair."),
                );
                Some(if pairs_left { progress } else { Feedback::done() })
            }
        }
    }

    pub(super) fn check(&mut self, step: &Step, puzzle: &Puzzle) -> Option<Feedback> {
        let heaps = step.heaps();
        let slip = match puzzle {
            Puzzle::Strike => return None,
            Puzzle::Cards => (self.answer != heaps[0])
                .then(|| slips::in_binary(heaps[0], self.answer, card_count(heaps[0]))),
            Puzzle::TruthTable => self.slip_in_truth_table(),
            Puzzle::Sum | Puzzle::SumBesideAddition | Puzzle::TypedSum => {
                if *puzzle == Puzzle::TypedSum {
                    match parse_number(self.typed.trim(), 1023) {
                        Ok(answer) => self.answer = answer,
                        Err(error) => {
                            return Some(Feedback::new(Verdict::Progress, error.to_string()));
                        }
                    }
                }
                (self.answer != nim_sum(heaps)).then(|| slips::in_nim_sum(heaps, self.answer))
            }
            Puzzle::Missing => {
                let off = nim_sum(&self.rows) ^ nim_sum(heaps);
                (off != 0).then(|| {
                    Feedback::wrong(
                        format!("The bits don’t give the nim-sum in {}.", columns(off)),
                        off,
                    )
                })
            }
            Puzzle::Flip | Puzzle::Grow(_) => self.slip_in_flips(heaps, *puzzle == Puzzle::Flip),
            Puzzle::Picture(key) => {
                self.rows.iter_mut().zip(key).for_each(|(row, key)| *row ^= key);
                self.scrambled ^= true;
                let hidden = "Hidden: every square that is filled in the key has flipped. How can you get it back?";
                self.scrambled.then(|| Feedback::new(Verdict::Progress, hidden))
            }
        };
        Some(slip.unwrap_or_else(Feedback::done))
    }

    fn slip_in_truth_table(&self) -> Option<Feedback> {
        let line = bundles(self.answer ^ nim_sum(&TRUTH_TABLE)).next()?;
        let text = match TRUTH_TABLE.map(|number| number & line != 0) {
            [false, false] => "Look at 0 ⊕ 0. Neither heap has the bundle, so none can be left.",
            [true, false] => "Look at 1 ⊕ 0. The first heap’s bundle has no partner, so it stays.",
            [false, true] => "Look at 0 ⊕ 1. The second heap’s bundle has no partner, so it stays.",
            [true, true] => "Look at 1 ⊕ 1. Both heaps have the bundle, so the two cancel.",
        };
        Some(Feedback::wrong(text, line))
    }

    fn slip_in_flips(&self, heaps: &[u64], must_shrink: bool) -> Option<Feedback> {
        let sum = nim_sum(&self.rows);
        match (0..heaps.len()).find(|&heap| must_shrink && self.rows[heap] > heaps[heap]) {
            Some(heap) => {
                let (name, from, to) = (HeapName(heap), heaps[heap], self.rows[heap]);
                let text = format!(
                    "Heap {name} would grow from {from} to {to}, and you can only take stones. The leftmost bit that you flip must be a 1."
                );
                Some(Feedback::wrong(text, bundles(from ^ to).next()?))
            }
            None => (sum != 0)
                .then(|| Feedback::wrong(format!("That leaves {} odd.", columns(sum)), sum)),
        }
    }
}

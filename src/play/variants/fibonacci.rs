//! Fibonacci Nim: the bundles are Fibonacci numbers, and the smallest one decides.

use super::{Explained, Variant};
use crate::games::{ErrorKind, Fibonacci, Game, fibonacci_numbers};
use crate::play::advice::plain_reason;
use crate::play::fields::Refusal;
use crate::play::settings::Side;
use crate::play::tally::{Row, Scale, Tally};
use crate::play::why::{Layer, Spotlight, Step, conclusion, step};
use crate::play::words::joined;

pub const VARIANT: Variant = Variant {
    name: "fibonacci",
    title: "Fibonacci Nim",
    summary: "Take at most twice the last take; the first move can’t take all.",
    piece: "stone",
    picture: ["M8 27h0M18 27h0m0-8h0M28 27h0m0-8h0m0-8h0M38 27h0m0-8h0m0-8h0m7 16h0m0-8h0", ""],
    settings: &[["heaps", "Your own heap", "20"]],
    first: Side::You,
    no_misere: Some("it would be too easy, since the first player just leaves one stone"),
    presets: &[["20", "heaps=20"], ["17", "heaps=17"], ["100", "heaps=100"]],
    random: |rng| vec![rng.u64(10..=31).to_string()],
    build: |start| match *start.heaps()? {
        [size] => Ok(Fibonacci::new(size).into()),
        ref heaps => Err(Refusal::new(
            "heaps",
            ErrorKind::TooLong,
            format!("Fibonacci Nim has one heap, not {}.", heaps.len()),
        )),
    },
};

/// The heap's digits in the columns 1, 2, 3, 5, 8.
fn digits(game: &Fibonacci) -> u64 {
    let terms = game.terms();
    let used =
        fibonacci_numbers().take(64).enumerate().filter(|(_, number)| terms.contains(number));
    used.fold(0, |digits, (place, _)| digits | 1 << place)
}

fn smallest(game: &Fibonacci) -> u64 {
    game.terms().pop().unwrap_or(0)
}

impl Explained for Fibonacci {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn values(&self) -> Vec<String> {
        vec![joined(self.heaps(), "")]
    }

    fn tally(&self) -> Option<Tally> {
        let (digits, scale) = (digits(self), Scale::Fibonacci);
        let row = Row { label: "Bundles".into(), ..Row::new(digits, scale) };
        let sum = digits & digits.wrapping_neg();
        Some(Tally {
            scale,
            rows: vec![row],
            widest: digits | 1,
            sum_label: "Smallest",
            sum,
            total: smallest(self),
        })
    }

    fn reason(&self, binary: bool) -> String {
        match self.mover_wins() {
            _ if !binary => plain_reason(self),
            true if self.terms().len() == 1 => {
                "The whole heap is one bundle, and it is within the cap.".into()
            }
            true => format!(
                "The smallest bundle, {}, is within the cap. Take it, and the next one is out of reach.",
                smallest(self)
            ),
            false => format!(
                "The smallest bundle, {}, is above the cap. Break into it, and a small one is left to take.",
                smallest(self)
            ),
        }
    }

    fn why(&self) -> Vec<Step> {
        let (digits, smallest, cap) = (digits(self), smallest(self), self.cap());
        let verdict = if self.mover_wins() && self.terms().len() == 1 {
            "You can take it, and it is all that is left."
        } else if self.mover_wins() {
            "You can take it. The next bundle is more than twice as big, so the other player can’t finish that one."
        } else {
            "You can’t finish it, and whatever you take, the other player can reach the smallest bundle of the rest."
        };
        let mut steps = vec![
            step(
                "Split into Fibonacci bundles",
                Spotlight::up_to(Layer::Bundles),
                format!(
                    "Bundles hold 1, 2, 3, 5, 8… stones, each the sum of the two before. Make the biggest that fits, then go on: {}.",
                    joined(self.terms(), " + ")
                ),
            ),
            step(
                "Write the digits",
                Spotlight::up_to(Layer::Bits),
                "Write 1 under each bundle that you made. Two 1s are never neighbours: this is Zeckendorf’s way of writing a number.",
            ),
            step(
                "Compare the smallest with the cap",
                Spotlight { columns: digits & digits.wrapping_neg(), ..Spotlight::default() },
                format!("It is {smallest}, and the cap is {cap}. {verdict}"),
            ),
        ];
        steps.extend(conclusion(&self.clone().into()));
        steps
    }

    fn banner(&self, _: [&str; 2]) -> Option<String> {
        Some(format!("Cap: at most {} this turn.", self.cap()))
    }

    fn remark(&self, _: [&str; 2], _: bool) -> Option<String> {
        Some(format!("The cap would then be {}.", self.cap()))
    }
}

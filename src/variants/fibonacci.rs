//! Fibonacci Nim: the bundles are Fibonacci numbers, and the smallest one decides.

use super::advice::concluded;
use super::explained::Explained;
use super::player::Player;
use super::spotlight::{Layer, Spotlight, Step};
use super::tally::{Scale, Tally, TallyRow};
use super::variant::{CaseLimits, HEAPS, Icon, Parameter, Piece, Preset, Starter, Variant};
use crate::games::{ErrorKind, Fibonacci, Game, bundles, fibonacci_numbers};
use crate::text::list::{self, LARGEST_WRITTEN_OUT};
use crate::text::{Message, Problem, Refusal, msg};

pub static VARIANT: Variant = Variant {
    name: "fibonacci",
    title: || msg!("fibonacci"),
    summary: || msg!("fibonacci.summary"),
    piece: Piece::Stone,
    icon: Icon {
        dots: "M8 27h0M18 27h0m0-8h0M28 27h0m0-8h0m0-8h0M38 27h0m0-8h0m0-8h0m7 16h0m0-8h0",
        lines: "",
    },
    parameters: &[Parameter { label: || msg!("fibonacci.heap"), ..HEAPS }],
    starter: Starter::Person,
    no_misere: Some(|| msg!("fibonacci.no-misere")),
    cases: CaseLimits { heaps: Some(1), ..CaseLimits::BY_FORMULA },
    presets: |_| [20, 17, 100].map(|size| Preset::of_heaps(Fibonacci::new(size))).into(),
    random: |_, rng| Fibonacci::new(rng.u64(10..=31)).into(),
    read: |given| match *given.heaps_or(&[20]) {
        [size] => Ok(Fibonacci::new(size).into()),
        ref heaps => {
            let message = msg!("fibonacci.one-heap", count = heaps.len());
            Err(Refusal::new(HEAPS.name, Problem::new(ErrorKind::TooLong, message)))
        }
    },
};

/// The heap's digits in the columns 1, 2, 3, 5, 8, unless a column is too large to be headed.
fn digits(game: &Fibonacci) -> Option<u64> {
    let headed = || fibonacci_numbers().take_while(|&number| number <= LARGEST_WRITTEN_OUT);
    let column = |term| headed().position(|number| number == term).map(|place| 1 << place);
    game.terms().into_iter().map(column).sum()
}

fn smallest_term(game: &Fibonacci) -> u64 {
    game.terms().pop().unwrap_or(0)
}

fn smallest_column(game: &Fibonacci) -> u64 {
    digits(game).and_then(|digits| bundles(digits).last()).unwrap_or(0)
}

impl Explained for Fibonacci {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn sizes(&self) -> &[u64] {
        self.heaps()
    }

    fn tally(&self) -> Option<Tally> {
        let (digits, scale) = (digits(self), Scale::Fibonacci);
        let row = |digits| TallyRow {
            label: Some(msg!("fibonacci.row")),
            ..TallyRow::new(digits, scale)
        };
        Some(Tally {
            scale,
            rows: digits.map(row).into_iter().collect(),
            widest: digits.unwrap_or(0) | 1,
            sum_label: msg!("fibonacci.sum"),
            sum: smallest_column(self),
            total: smallest_term(self),
        })
    }

    fn reason(&self) -> Message {
        let smallest = smallest_term(self);
        match self.mover_wins() {
            true if self.terms().len() == 1 => msg!("fibonacci-whole"),
            true => msg!("fibonacci-won", smallest),
            false => msg!("fibonacci-lost", smallest),
        }
    }

    fn why(&self) -> Vec<Step> {
        let verdict = match self.mover_wins() {
            true if self.terms().len() == 1 => msg!("fibonacci-why-whole"),
            true => msg!("fibonacci-why-won"),
            false => msg!("fibonacci-why-lost"),
        };
        let split = msg!("fibonacci-why-split", bundles = list::joined(self.terms(), " + "));
        let compare =
            msg!("fibonacci-why-compare", smallest = smallest_term(self), cap = self.cap());
        let mut steps = vec![Step::new(Spotlight::up_to(Layer::Bundles), split)];
        if digits(self).is_some() {
            steps.push(Step::new(Spotlight::up_to(Layer::Bits), msg!("fibonacci-why-digits")));
        }
        steps.push(Step::new(Spotlight::on_columns(smallest_column(self)), compare.then(verdict)));
        concluded(self, steps)
    }

    fn banner(&self, _: [Player; 2]) -> Option<Message> {
        (!self.is_over()).then(|| msg!("fibonacci-cap", cap = self.cap()))
    }

    fn remark(&self, _: [Player; 2], _: bool) -> Option<Message> {
        (!self.is_over()).then(|| msg!("fibonacci-next-cap", cap = self.cap()))
    }
}

//! Binary columns, as the board and the figures draw them.

use super::tags::{Tag, span, tag};
use crate::games::{Columns, Digit};
use crate::play::why::Layer;
use crate::play::words::{joined, split};

const COLOURS: [&str; 7] = ["c0", "c1", "c2", "c3", "c4", "c5", "c6"];

/// The class that gives a bundle and its column their colour.
pub fn colour(bundle: u64) -> &'static str {
    COLOURS[bundle.trailing_zeros() as usize % COLOURS.len()]
}

/// The columns of some heaps, and how much of them to show.
pub struct Bits {
    pub columns: Columns,
    /// The columns to draw, left to right.
    pub bundles: Vec<u64>,
    pub layer: Layer,
    /// Columns singled out, as the sum of their bundles. The others fade.
    pub singled_out: u64,
}

impl Bits {
    pub fn header(&self) -> Tag {
        let label = |bundle| self.cell(bundle).class("weight").child(bundle);
        self.cells(Layer::Bundles, &label).decorative()
    }

    /// A heap's digits, with those that differ in `after` marked as about to flip.
    pub fn heap(&self, heap: usize, size: u64, after: u64) -> Tag {
        self.number(Layer::Bits, size, &|bundle| {
            let digit = self.columns.digit(heap, bundle);
            let tie = match digit {
                Digit::Zero => None,
                Digit::ZeroInsidePair => Some("tie-up tie-down"),
                Digit::OpensPair => Some("tie-down"),
                Digit::ClosesPair => Some("tie-up"),
                Digit::Unpaired => Some("unpaired"),
            };
            let flips = (size ^ after) & bundle != 0;
            self.cell(bundle)
                .class(tie.filter(|_| self.layer >= Layer::Pairs))
                .child(digit_tile(digit.is_one()))
                .child(flips.then(|| becomes((!digit.is_one()).into())))
        })
    }

    /// The row under the line.
    pub fn sum(&self) -> Tag {
        let sum = self.columns.nim_sum();
        let digit =
            |bundle| self.cell(bundle).class("unpaired").child(digit_tile(sum & bundle != 0));
        self.number(Layer::Sum, sum, &digit)
    }

    /// A number that is not part of the sum, under the same columns.
    pub fn plain(&self, number: u64) -> Tag {
        let digit =
            |bundle| span("bit").class(colour(bundle)).child(digit_tile(number & bundle != 0));
        self.number(Layer::Sum, number, &digit)
    }

    fn cells(&self, from: Layer, cell: &dyn Fn(u64) -> Tag) -> Tag {
        span("bits").children(
            self.bundles.iter().filter(|_| self.layer >= from).map(|&bundle| cell(bundle)),
        )
    }

    fn cell(&self, bundle: u64) -> Tag {
        let lit = self.layer >= Layer::Sum && self.columns.nim_sum() & bundle != 0;
        let faded = self.singled_out != 0 && self.singled_out & bundle == 0;
        span("bit").class(colour(bundle)).class_if(lit, "lit").class_if(faded, "faded")
    }

    fn number(&self, from: Layer, number: u64, cell: &dyn Fn(u64) -> Tag) -> Tag {
        let cells = self.cells(from, cell);
        if self.layer < from {
            return cells;
        }
        let digits = joined(self.bundles.iter().map(|bundle| u8::from(number & bundle != 0)), " ");
        cells.attr("role", "img").label(format!("binary {digits}, which is {}", split(number)))
    }
}

pub fn digit_tile(one: bool) -> Tag {
    span(if one { "digit one" } else { "digit" }).child(if one { "1" } else { "0" })
}

/// What a number would change to.
pub fn becomes(number: u64) -> Tag {
    tag("small").class("becomes").child(format!("→{number}"))
}

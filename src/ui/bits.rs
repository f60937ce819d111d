//! Binary columns, as the board and the figures draw them.

use yew::Callback;

use super::controls::{bare_button, sending};
use super::tags::{Tag, span, tag};
use crate::games::{Columns, Digit, HeapName, bundles, nim_sum};
use crate::play::tally::{Scale, Tally};
use crate::play::why::{Layer, Spotlight};

const COLOURS: [&str; 7] = ["c0", "c1", "c2", "c3", "c4", "c5", "c6"];
/// With more columns than this, keyboards edit the sizes instead of tabbing through every bit.
const MOST_TABBED_COLUMNS: usize = 10;

/// The class that gives a bundle and its column their colour.
pub fn colour(bundle: u64) -> &'static str {
    COLOURS[bundle.trailing_zeros() as usize % COLOURS.len()]
}

/// The columns of some heaps, and how much of them to show. Sets of columns are bit masks.
pub struct Bits {
    pub columns: Columns,
    /// The columns to draw, left to right.
    pub bundles: Vec<u64>,
    pub layer: Layer,
    pub scale: Scale,
    /// The columns that are lit, under the line and above it.
    pub sum: u64,
    /// If any columns are singled out, the others fade.
    pub singled_out: u64,
    /// Columns whose pairs and sum are kept back.
    pub hidden: u64,
}

impl Bits {
    /// Draws as many columns as `widest` needs: none for 0.
    pub fn new(heaps: &[u64], widest: u64, layer: Layer) -> Self {
        let drawn = u64::MAX.checked_shr(widest.leading_zeros()).unwrap_or(0);
        Self {
            columns: Columns::new(heaps),
            bundles: bundles(drawn).collect(),
            layer,
            scale: Scale::Binary,
            sum: nim_sum(heaps),
            singled_out: 0,
            hidden: 0,
        }
    }

    pub fn of_tally(tally: Option<&Tally>, widest: u64, spotlight: Spotlight) -> Self {
        let (digits, scale, sum) =
            tally.map(|tally| (tally.digits(), tally.scale, tally.sum)).unwrap_or_default();
        Self {
            scale,
            sum,
            singled_out: spotlight.columns,
            ..Self::new(&digits, widest, spotlight.layer)
        }
    }

    pub fn header(&self) -> Tag {
        let label = |bundle: u64| {
            let label = match self.scale.weight(bundle) {
                _ if self.scale == Scale::Largest => tag("span").child("top"),
                weight @ ..1000 => tag("span").child(weight),
                _ => tag("span").child("2").child(tag("sup").child(u64::from(bundle.ilog2()))),
            };
            self.cell(bundle).class("weight").child(label)
        };
        self.cells(Layer::Bundles, &label).decorative()
    }

    /// A heap's digits, with those that differ in `after` marked as about to flip.
    pub fn heap(&self, heap: usize, size: u64, after: u64) -> Tag {
        self.number(Layer::Bits, size, &|bundle| {
            let (one, flips) = (size & bundle != 0, (size ^ after) & bundle != 0);
            self.tied_cell(heap, bundle)
                .child(digit_tile(one))
                .child(flips.then(|| becomes((!one).into())))
        })
    }

    pub fn editable_heap(&self, heap: usize, flip: &Callback<(usize, u64)>) -> Tag {
        self.cells(Layer::Bits, &|bundle| {
            let label = format!("{bundle}s bit of heap {}", HeapName(heap));
            let button = bit_button(
                self.columns.digit(heap, bundle).is_one(),
                label,
                sending(flip, (heap, bundle)),
            );
            let tabbed = self.bundles.len() <= MOST_TABBED_COLUMNS;
            self.tied_cell(heap, bundle).child(button.attr("tabindex", (!tabbed).then_some("-1")))
        })
    }

    /// The row under the line.
    pub fn sum(&self) -> Tag {
        let sum = self.sum;
        let digit = |bundle| match self.hidden & bundle {
            0 => self.cell(bundle).class("unpaired").child(digit_tile(sum & bundle != 0)),
            _ => self.cell(bundle).child(span("digit unknown").child("?")),
        };
        if self.hidden == 0 {
            self.number(Layer::Sum, sum, &digit)
        } else {
            self.cells(Layer::Sum, &digit)
        }
    }

    /// A number under the line that need not be the sum.
    pub fn answer(&self, answer: u64) -> Tag {
        let digit =
            |bundle| self.cell(bundle).class("unpaired").child(digit_tile(answer & bundle != 0));
        self.number(Layer::Bits, answer, &digit)
    }

    pub fn editable_answer(&self, row: usize, answer: u64, flip: &Callback<(usize, u64)>) -> Tag {
        self.cells(Layer::Bits, &|bundle| {
            let button = bit_button(
                answer & bundle != 0,
                format!("{bundle}s bit of the answer"),
                sending(flip, (row, bundle)),
            );
            self.cell(bundle).class("unpaired").child(button)
        })
    }

    /// A number that is not part of the sum, under the same columns.
    pub fn plain(&self, number: u64) -> Tag {
        let digit =
            |bundle| span("bit").class(colour(bundle)).child(digit_tile(number & bundle != 0));
        self.number(Layer::Bits, number, &digit)
    }

    fn cells(&self, from: Layer, cell: &dyn Fn(u64) -> Tag) -> Tag {
        span("bits").children(
            self.bundles.iter().filter(|_| self.layer >= from).map(|&bundle| cell(bundle)),
        )
    }

    fn cell(&self, bundle: u64) -> Tag {
        let odd = self.layer >= Layer::Sum && self.sum & !self.hidden & bundle != 0;
        let faded = self.singled_out != 0 && self.singled_out & bundle == 0;
        let pointed_at = self.layer < Layer::Sum && self.singled_out & bundle != 0;
        span("bit")
            .class(colour(bundle))
            .class_if(odd, "lit")
            .class_if(faded, "faded")
            .class_if(pointed_at, "pointed-at")
    }

    fn tied_cell(&self, heap: usize, bundle: u64) -> Tag {
        let tie = match self.columns.digit(heap, bundle) {
            Digit::Zero => None,
            Digit::ZeroInsidePair => Some("tie-up tie-down"),
            Digit::OpensPair => Some("tie-down"),
            Digit::ClosesPair => Some("tie-up"),
            Digit::Unpaired => Some("unpaired"),
        };
        self.cell(bundle)
            .class(tie.filter(|_| self.layer >= Layer::Pairs && self.hidden & bundle == 0))
    }

    fn number(&self, from: Layer, number: u64, cell: &dyn Fn(u64) -> Tag) -> Tag {
        let cells = self.cells(from, cell);
        if self.layer < from {
            return cells;
        }
        cells.attr("role", "img").label(self.scale.describe(number, &self.bundles))
    }
}

pub fn digit_tile(one: bool) -> Tag {
    as_digit(tag("span"), one)
}

pub fn bit_button(one: bool, label: String, flip: Callback<()>) -> Tag {
    let label = format!("{label}: {}", u8::from(one));
    as_digit(bare_button(), one).label(label).attr("aria-pressed", one.to_string()).on_click(flip)
}

fn as_digit(element: Tag, one: bool) -> Tag {
    element.class(if one { "digit one" } else { "digit" }).child(if one { "1" } else { "0" })
}

/// What a number would change to.
pub fn becomes(number: u64) -> Tag {
    tag("small").class("becomes").child(number)
}

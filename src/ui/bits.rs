//! Binary columns, as the board and the figures draw them.

use yew::prelude::*;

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
    pub fn header(&self) -> Html {
        let label = |bundle| self.cell(bundle, classes!("weight"), html! { {bundle} });
        html! { <span class="bits" aria-hidden="true">{self.cells(Layer::Bundles, &label)}</span> }
    }

    /// A heap's digits, with those that differ in `after` marked as about to flip.
    pub fn heap(&self, heap: usize, size: u64, after: u64) -> Html {
        let cells = self.cells(Layer::Bits, &|bundle| {
            let digit = self.columns.digit(heap, bundle);
            let tie = match digit {
                _ if self.layer < Layer::Pairs => "",
                Digit::Zero => "",
                Digit::ZeroInsidePair => "tie-up tie-down",
                Digit::OpensPair => "tie-down",
                Digit::ClosesPair => "tie-up",
                Digit::Unpaired => "unpaired",
            };
            let content = html! {
                <>
                    {digit_tile(digit.is_one())}
                    if (size ^ after) & bundle != 0 {
                        <small class="becomes">{if digit.is_one() { "→0" } else { "→1" }}</small>
                    }
                </>
            };
            self.cell(bundle, classes!(tie), content)
        });
        self.described(Layer::Bits, size, cells)
    }

    /// The row under the line.
    pub fn sum(&self) -> Html {
        let sum = self.columns.nim_sum();
        let digit = |bundle| self.cell(bundle, classes!("unpaired"), digit_tile(sum & bundle != 0));
        self.described(Layer::Sum, sum, self.cells(Layer::Sum, &digit))
    }

    /// A number that is not part of the sum, under the same columns.
    pub fn plain(&self, number: u64) -> Html {
        let digit = |bundle| {
            html! { <span class={classes!("bit", colour(bundle))}>{digit_tile(number & bundle != 0)}</span> }
        };
        self.described(Layer::Sum, number, self.cells(Layer::Sum, &digit))
    }

    fn cells(&self, from: Layer, cell: &dyn Fn(u64) -> Html) -> Html {
        self.bundles.iter().filter(|_| self.layer >= from).map(|&bundle| cell(bundle)).collect()
    }

    fn cell(&self, bundle: u64, mut class: Classes, content: Html) -> Html {
        let lit = self.layer >= Layer::Sum && self.columns.nim_sum() & bundle != 0;
        let faded = self.singled_out != 0 && self.singled_out & bundle == 0;
        class.push(classes!("bit", colour(bundle), lit.then_some("lit"), faded.then_some("faded")));
        html! { <span {class}>{content}</span> }
    }

    fn described(&self, from: Layer, number: u64, cells: Html) -> Html {
        let label = (self.layer >= from).then(|| {
            let digits = self.bundles.iter().map(|bundle| u8::from(number & bundle != 0));
            format!("binary {}, which is {}", joined(digits, " "), split(number))
        });
        html! { <span class="bits" role={label.as_ref().map(|_| "img")} aria-label={label}>{cells}</span> }
    }
}

pub fn digit_tile(one: bool) -> Html {
    html! { <b class={if one { "digit one" } else { "digit" }}>{if one { "1" } else { "0" }}</b> }
}

//! Heaps as their bundles, with equal ones struck out in pairs.

use crate::games::{HeapName, bundles};
use crate::play::words::split;
use crate::ui::bits::colour;
use crate::ui::tags::{Node, Tag, div, span};

/// A bundle's stones as dots, when there are few enough to count at a glance.
pub fn dots(bundle: u64) -> Option<Tag> {
    let across = 1 << bundle.ilog2().div_ceil(2);
    (bundle <= 16)
        .then(|| span("dots").style(format!("--across:{across};--down:{}", bundle / across)))
}

/// Dresses an element as a bundle.
pub fn chip(element: Tag, bundle: u64, struck: bool) -> Tag {
    element
        .class("chip")
        .class(colour(bundle))
        .class_if(struck, "struck")
        .child(dots(bundle))
        .child(bundle)
}

pub fn row(heap: usize, size: u64, shown_size: impl Node, chip: &dyn Fn(u64) -> Tag) -> Tag {
    div("split")
        .child(span("name").child(HeapName(heap).to_string()))
        .child(span("total").child(shown_size))
        .child(span("equals").child("="))
        .child(div("chips").children(bundles(size).map(chip)))
}

/// The line under the rows. Without a sum it shows a question mark.
pub fn left_over(sum: Option<u64>) -> Tag {
    let text = match sum {
        None => "?".into(),
        Some(0) => "nothing, so 0".into(),
        Some(sum) if sum.is_power_of_two() || sum.count_ones() > 8 => sum.to_string(),
        Some(sum) => format!("{} = {sum}", split(sum)),
    };
    div("left-over").child("Left over: ").child(span("total").child(text))
}

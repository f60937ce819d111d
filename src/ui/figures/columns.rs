//! Numbers in binary, one under another.

use crate::games::HeapName;
use crate::ui::bits::Bits;
use crate::ui::tags::{Node, Tag, div, span};

/// As many columns as fit the narrowest screen. More scroll sideways inside the figure.
const ALWAYS_FIT: usize = 5;

/// `largest` is the widest number that stands beside the bits.
pub fn frame(bits: &Bits, largest: u64, rows: Vec<Tag>) -> Tag {
    let (columns, digits) = (bits.bundles.len(), (largest | 1).ilog10() + 1);
    let grid = div("grid")
        .style(format!("--columns:{columns};--digits:{digits}"))
        .child(div("row head").child(bits.header()))
        .children(rows);
    div("figure")
        .attr("role", "group")
        .label("Binary columns")
        .attr("tabindex", (columns > ALWAYS_FIT).then_some("0"))
        .child(grid)
}

pub fn row(label: &str, size: impl Node, bits: Tag) -> Tag {
    div("row").child(span("label").child(label)).child(span("size").child(size)).child(bits)
}

pub fn heap_row(heap: usize, size: impl Node, bits: Tag) -> Tag {
    row(&HeapName(heap).to_string(), size, bits)
}

pub fn sum_row(size: impl Node, bits: Tag) -> Tag {
    row("Nim-sum", size, bits).class("sum")
}

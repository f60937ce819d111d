//! The editable XOR figure, as columns or as cancelled pairs.

use yew::prelude::*;

use super::{columns, pairs};
use crate::browser::dom;
use crate::games::{Columns, Digit, HeapName, bundles, nim_sum};
use crate::play::analysis::{Analysis, Edit, View};
use crate::play::why::Layer;
use crate::play::words::counted;
use crate::ui::bits::Bits;
use crate::ui::controls::{alert, button_if, sending};
use crate::ui::tags::{On, Tag, div, p, span, tag};

/// More heaps than this cannot be taken in, so the rest are drawn as one row.
const MOST_ROWS: usize = 16;
/// Of a longer list, no more bits are drawn than this: laying them out is most of the wait.
const MOST_BITS: usize = 64;

pub fn view(analysis: &Analysis, send: &Callback<Edit>, view: View) -> Tag {
    match view {
        View::Columns => as_columns(analysis, send),
        View::Pairs => as_pairs(analysis, send),
    }
}

/// Why a size typed into the figure was refused.
pub fn problem(analysis: &Analysis) -> Option<Tag> {
    analysis.draft.as_ref().filter(|draft| draft.heap.is_some()).map(|draft| alert(&draft.error))
}

/// The controls of a hidden sum. They stay once it is revealed, so that it can be asked again.
pub fn reveal(analysis: &Analysis, send: &Callback<Edit>) -> Option<Tag> {
    let revealed = analysis.columns - analysis.hidden;
    let sum = nim_sum(&analysis.heaps);
    let said = match (bundles(revealed).last(), analysis.hidden) {
        (None, _) => String::new(),
        (Some(_), 0) => format!("The nim-sum is {sum}."),
        (Some(bundle), _) => format!("The {bundle}s column gives {}.", u8::from(sum & bundle != 0)),
    };
    let controls = div("buttons reveal")
        .child(
            button_if(analysis.hidden != 0, "Reveal a column", sending(send, Edit::RevealColumn))
                .class("primary"),
        )
        .child(button_if(revealed != 0, "Hide again", sending(send, Edit::Hide(true))))
        .child(span("unseen").attr("aria-live", "polite").child(said));
    analysis.asking.then_some(controls)
}

fn size_field(analysis: &Analysis, send: &Callback<Edit>, heap: usize) -> Tag {
    let (draft, send) = (analysis.draft_for(Some(heap)), send.clone());
    tag("input")
        .attr("inputmode", "numeric")
        .attr("autocomplete", "off")
        .label(format!("Heap {}", HeapName(heap)))
        .flag("aria-invalid", draft.is_some())
        .value(draft.unwrap_or(&analysis.heaps[heap].to_string()))
        .on(On::oninput, move |event| send.emit(Edit::Size(heap, dom::typed(&event))))
}

fn as_columns(analysis: &Analysis, send: &Callback<Edit>) -> Tag {
    let most_rows = match analysis.heaps.len() {
        ..=MOST_ROWS => MOST_ROWS,
        _ => MOST_ROWS.min(MOST_BITS / analysis.columns.count_ones() as usize),
    };
    let (shown, rest) = analysis.heaps.split_at(analysis.heaps.len().min(most_rows));
    let rest_sum = (!rest.is_empty()).then(|| nim_sum(rest));
    let numbers: Vec<u64> = shown.iter().copied().chain(rest_sum).collect();
    let bits =
        Bits { hidden: analysis.hidden, ..Bits::new(&numbers, analysis.columns, Layer::Sum) };
    let flip = send.reform(|(heap, bundle)| Edit::Flip(heap, bundle));
    let row = |heap| {
        columns::heap_row(heap, size_field(analysis, send, heap), bits.editable_heap(heap, &flip))
    };
    let mut rows: Vec<Tag> = (0..shown.len()).map(row).collect();
    rows.extend(
        rest_sum.map(|sum| columns::row("The rest", sum, bits.heap(shown.len(), sum, sum))),
    );
    let sum = if analysis.hidden == 0 { nim_sum(&numbers).to_string() } else { "?".into() };
    rows.push(columns::sum_row(sum, bits.sum()));
    let note = || {
        p(format!("“The rest” is the nim-sum of the other {}.", counted(rest.len() as u64, "heap")))
            .class("note")
    };
    tag("div").child(columns::frame(&bits, analysis.columns, rows)).child(rest_sum.map(|_| note()))
}

fn as_pairs(analysis: &Analysis, send: &Callback<Edit>) -> Tag {
    let heaps = &*analysis.heaps;
    let left_over = pairs::left_over((analysis.hidden == 0).then(|| nim_sum(heaps)));
    let chips: u32 = heaps.iter().map(|size| size.count_ones()).sum();
    let figure = div("pairs").style(format!("--digits:{}", analysis.columns.ilog10() + 1));
    if heaps.len() > MOST_ROWS {
        let pairs = (chips - nim_sum(heaps).count_ones()) / 2;
        let cancel =
            if analysis.hidden == 0 { format!(" {pairs} pairs cancel.") } else { String::new() };
        return figure
            .child(p(format!("These heaps make {chips} bundles, too many to draw.{cancel}")))
            .child(left_over);
    }
    let columns = Columns::new(heaps);
    let row = |heap| {
        pairs::row(heap, heaps[heap], size_field(analysis, send, heap), &|bundle| {
            let struck =
                analysis.hidden & bundle == 0 && columns.digit(heap, bundle) != Digit::Unpaired;
            pairs::chip(tag("span"), bundle, struck)
                .child(struck.then(|| span("unseen").child(" cancelled")))
        })
    };
    figure.children((0..heaps.len()).map(row)).child(left_over)
}

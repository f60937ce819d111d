//! A step that is done on a figure.

use yew::prelude::*;

use crate::course::figure::{Puzzle, TRUTH_TABLE, card_count};
use crate::course::run::{Input, Run, Verdict};
use crate::games::{HeapName, bundles, nim_sum};
use crate::play::why::Layer;
use crate::play::words::{joined, split};
use crate::ui::bits::{Bits, bit_button, colour, digit_tile};
use crate::ui::controls::{bare_button, sending, text_field};
use crate::ui::figures::{columns, pairs};
use crate::ui::tags::{Tag, div, p, span, tag};

pub fn check_label(puzzle: &Puzzle) -> Option<&'static str> {
    match puzzle {
        Puzzle::Strike => None,
        Puzzle::Picture(_) => Some("XOR with the key"),
        _ => Some("Check"),
    }
}

pub fn view(run: &Run, puzzle: &Puzzle, send: &Callback<Input>) -> Tag {
    let toggle = &send.reform(|(row, bundle)| Input::Toggle(row, bundle));
    let figure = match puzzle {
        Puzzle::Cards => cards(run, toggle),
        Puzzle::Strike => strike(run, toggle),
        Puzzle::TruthTable => truth_table(run, toggle),
        Puzzle::Sum => sum(run, Some(toggle)),
        Puzzle::SumBesideAddition => {
            div("beside").child(addition(run.step.heaps())).child(sum(run, Some(toggle)))
        }
        Puzzle::TypedSum => typed_sum(run, send),
        Puzzle::Missing => missing(run, toggle),
        Puzzle::Flip => flips(run, None, toggle),
        Puzzle::Grow(row) => flips(run, Some(*row), toggle),
        Puzzle::Picture(key) => picture(run, key, toggle),
    };
    div("puzzle").class_if(run.is_done(), "solved").child(figure)
}

type Toggle = Callback<(usize, u64)>;

/// The bits of `rows`, with enough columns for `widest` too.
fn bits(run: &Run, rows: &[u64], widest: u64) -> Bits {
    let spotlight = run.spotlight();
    let used = run.step.heaps().iter().fold(widest, |used, size| used | size);
    Bits { singled_out: spotlight.columns, ..Bits::new(rows, used, spotlight.layer) }
}

fn fixed_rows(bits: &Bits, heaps: &[u64]) -> Vec<Tag> {
    let row =
        |(heap, &size): (usize, &u64)| columns::heap_row(heap, size, bits.heap(heap, size, size));
    heaps.iter().enumerate().map(row).collect()
}

fn cards(run: &Run, toggle: &Toggle) -> Tag {
    let (answer, layer) = (run.figure.answer, run.spotlight().layer);
    let card = |bundle: u64| {
        let up = answer & bundle != 0;
        let card = bare_button()
            .attr("aria-pressed", up.to_string())
            .label(format!("{bundle} card"))
            .on_click(sending(toggle, (1, bundle)))
            .child(pairs::dots(bundle))
            .child(bundle);
        div(colour(bundle))
            .child(card)
            .child((layer != Layer::Bundles).then(|| digit_tile(up).decorative()))
    };
    let all = (1 << card_count(run.step.heaps()[0])) - 1;
    let total = match answer.count_ones() {
        _ if layer == Layer::Stones => String::new(),
        0 | 1 => format!("Showing: {answer}"),
        _ => format!("Showing: {} = {answer}", split(answer)),
    };
    tag("div")
        .child(div("cards").children(bundles(all).map(card)))
        .child(p(total).class("showing").live())
}

fn strike(run: &Run, toggle: &Toggle) -> Tag {
    let row = |(heap, &size): (usize, &u64)| {
        pairs::row(heap, size, size, &|bundle| {
            let struck = run.figure.rows[heap] & bundle == 0;
            let button = bare_button()
                .label(format!(
                    "{bundle} in heap {}{}",
                    HeapName(heap),
                    if struck { ", cancelled" } else { "" }
                ))
                .attr("aria-pressed", (run.figure.held == Some((heap, bundle))).to_string())
                .flag("aria-disabled", struck || run.is_done())
                .on_click(sending(toggle, (heap, bundle)));
            pairs::chip(button, bundle, struck)
        })
    };
    let heaps = run.step.heaps();
    div("pairs")
        .children(heaps.iter().enumerate().map(row))
        .child(pairs::left_over(run.is_done().then(|| nim_sum(heaps))))
}

fn truth_table(run: &Run, toggle: &Toggle) -> Tag {
    let line = |line: u64| {
        let [first, second] = TRUTH_TABLE.map(|number| number & line != 0);
        let label = format!("{} XOR {}", u8::from(first), u8::from(second));
        let answer = bit_button(
            run.figure.answer & line != 0,
            label,
            sending(toggle, (run.figure.rows.len(), line)),
        );
        div("line c2")
            .class_if(run.spotlight().columns == line, "lit")
            .child(digit_tile(first))
            .child("⊕")
            .child(digit_tile(second))
            .child("=")
            .child(span("unpaired").child(answer))
    };
    div("truth").children(bundles(0b1111).map(line))
}

/// The heaps over the learner's answer, with a column to spare for a carry.
fn sum(run: &Run, toggle: Option<&Toggle>) -> Tag {
    let (heaps, answer) = (run.step.heaps(), run.figure.answer);
    let widest = heaps.iter().sum::<u64>() | answer;
    let bits = bits(run, heaps, widest);
    let mut rows = fixed_rows(&bits, heaps);
    let digits = toggle.map_or_else(
        || bits.answer(answer),
        |toggle| bits.editable_answer(heaps.len(), answer, toggle),
    );
    rows.push(
        columns::row(if run.is_done() { "Nim-sum" } else { "Your answer" }, answer, digits)
            .class("sum"),
    );
    captioned("XOR", columns::frame(&bits, widest, rows))
}

fn addition(heaps: &[u64]) -> Tag {
    let total: u64 = heaps.iter().sum();
    let bits = Bits::new(heaps, total, Layer::Bits);
    let mut rows = fixed_rows(&bits, heaps);
    rows.insert(0, columns::row("", "carry", bits.plain(total ^ nim_sum(heaps))).class("carries"));
    rows.push(columns::row("Total", total, bits.plain(total)).class("sum"));
    captioned("Adding", columns::frame(&bits, total, rows))
}

fn captioned(caption: &str, content: Tag) -> Tag {
    tag("figure").child(tag("figcaption").child(caption)).child(content)
}

fn typed_sum(run: &Run, send: &Callback<Input>) -> Tag {
    let label = format!("{} =", joined(run.step.heaps(), " ⊕ "));
    let wrong = run.verdict() == Some(Verdict::Wrong);
    let field = text_field(
        &label,
        &run.figure.typed,
        wrong,
        send.reform(Input::Type),
        sending(send, Input::Check),
    );
    div("typed-sum").child(field).child((wrong || run.is_done()).then(|| sum(run, None)))
}

fn missing(run: &Run, toggle: &Toggle) -> Tag {
    let (rows, sum) = (&run.figure.rows, nim_sum(run.step.heaps()));
    let (bits, lost) = (bits(run, rows, 0), rows.len() - 1);
    let mut drawn = fixed_rows(&bits, &rows[..lost]);
    drawn.push(columns::row("Lost", rows[lost], bits.editable_heap(lost, toggle)));
    drawn.push(columns::sum_row(sum, bits.answer(sum)));
    columns::frame(&bits, 10, drawn)
}

/// Heaps whose bits can be flipped: all of them, or `only` one.
fn flips(run: &Run, only: Option<usize>, toggle: &Toggle) -> Tag {
    let rows = &run.figure.rows;
    let bits = bits(run, rows, 0);
    let row = |(heap, &size): (usize, &u64)| {
        let before = run.step.heaps()[heap];
        let digits = if only.is_none_or(|only| only == heap) {
            bits.editable_heap(heap, toggle)
        } else {
            bits.heap(heap, size, size)
        };
        columns::heap_row(
            heap,
            if size == before { size.to_string() } else { format!("{before}→{size}") },
            digits,
        )
    };
    let mut drawn: Vec<Tag> = rows.iter().enumerate().map(row).collect();
    drawn.push(columns::sum_row(nim_sum(rows), bits.sum()).live());
    // Room for “12→15” beside the bits.
    columns::frame(&bits, 1000, drawn)
}

fn picture(run: &Run, key: &[u64], toggle: &Toggle) -> Tag {
    let side = key.len();
    let squares = || {
        (0..side)
            .flat_map(|row| (0..side).map(move |column| (row, column, 1 << (side - 1 - column))))
    };
    let pixel = |(row, column, bundle): (usize, usize, u64)| {
        let on = run.figure.rows[row] & bundle != 0;
        bit_button(
            on,
            format!("Row {}, square {}", row + 1, column + 1),
            sending(toggle, (row, bundle)),
        )
    };
    let grid = |class: &'static str| div("pixels").class(class).style(format!("--side:{side}"));
    let key_pixels = squares().map(|(row, _, bundle)| digit_tile(key[row] & bundle != 0));
    let caption = if run.figure.scrambled { "Picture ⊕ key" } else { "Picture" };
    div("beside")
        .child(captioned(caption, grid("unpaired c3").children(squares().map(pixel))))
        .child(captioned(
            "Key",
            grid("unpaired c6").attr("role", "img").label("Scattered bits").children(key_pixels),
        ))
}

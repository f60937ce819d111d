//! The puzzles that are set out in binary columns.

use yew::prelude::*;

use crate::board::view::bits;
use crate::board::view::figures::columns;
use crate::board::{Bits, Cells};
use crate::controls::text::{Text, t};
use crate::controls::{TextField, sending};
use crate::course::attempt::Response;
use crate::course::feedback::Verdict;
use crate::course::figure::{Addition, Figure, Spot, SpotRow};
use crate::course::run::Run;
use crate::games::HeapName;
use crate::text::{Message, list, msg};
use crate::variants::{Layer, Spotlight};

fn fixed_rows(text: &Text, bits: &Bits, heaps: &[u64]) -> Html {
    let row = |(heap, size): (usize, &u64)| {
        columns::heap_row(heap, html! { {*size} }, bits::row(text, &bits.row(heap)))
    };
    heaps.iter().enumerate().map(row).collect()
}

/// The learner's answer as a number, once each of its bits is filled in.
fn answer_size(figure: &Figure) -> Html {
    html! { {if figure.unanswered == 0 { figure.answer.to_string() } else { "?".into() }} }
}

fn answer_bits(
    text: &Text,
    figure: &Figure,
    cells: Cells,
    name: fn(u64) -> Message,
    send: &Callback<Response>,
) -> Html {
    let on_set = send.reform(|(bundle, is_one)| Response::Set(bundle, is_one));
    bits::answer_row(text, &cells.unknown_in(figure.unanswered), &name, &on_set)
}

/// The heaps over an answer to fill in.
pub fn sum(text: &Text, run: &Run, figure: &Figure, send: &Callback<Response>) -> Html {
    let bits = figure.bits(run.spotlight());
    let name = |bundle| msg!("puzzle-answer.bit", bundle);
    let answer = answer_bits(text, figure, bits.answer(figure.answer), name, send);
    let rows = html! {
        <>
            {fixed_rows(text, &bits, &figure.heaps)}
            {columns::row("sum", t!(text, "puzzle-answer"), answer_size(figure), answer)}
        </>
    };
    columns::frame(text, &bits, figure.columns, rows)
}

/// As [`sum`], with words in place of the rows' letters.
pub fn named_sum(
    text: &Text,
    run: &Run,
    figure: &Figure,
    names: &[Message],
    send: &Callback<Response>,
) -> Html {
    let bits = figure.bits(run.spotlight());
    let row = |(index, name): (usize, &Message)| match figure.heaps.get(index) {
        Some(&size) => {
            columns::row("", text.say(name), html! { {size} }, bits::row(text, &bits.row(index)))
        }
        None => {
            let bit_name = |bundle| msg!("puzzle-answer.bit", bundle);
            let answer = answer_bits(text, figure, bits.answer(figure.answer), bit_name, send);
            columns::row("sum", text.say(name), answer_size(figure), answer)
        }
    };
    let rows = names.iter().enumerate().map(row).collect();
    html! { <div class="named-sum">{columns::frame(text, &bits, figure.columns, rows)}</div> }
}

pub fn addition(text: &Text, figure: &Figure) -> Html {
    let Addition { total, carries } = figure.addition();
    let bits = figure.bits(Spotlight::up_to(Layer::Bits));
    let plain = |number| bits::row(text, &bits.plain(number));
    let rows = html! {
        <>
            {columns::row("carries", t!(text, "puzzle-adding.carry"), Html::default(), plain(carries))}
            {fixed_rows(text, &bits, &figure.heaps)}
            {columns::row("sum", t!(text, "puzzle-adding.total"), html! { {total} }, plain(total))}
        </>
    };
    columns::frame(text, &bits, figure.columns, rows)
}

/// A field for the nim-sum, and the columns once an answer has been judged.
pub fn typed_sum(text: &Text, run: &Run, figure: &Figure, send: &Callback<Response>) -> Html {
    let is_wrong = run.verdict() == Some(Verdict::Wrong);
    let working = (is_wrong || run.is_done()).then(|| {
        let bits = figure.bits(run.spotlight());
        // An answer too large for the heaps' columns is left out, so that they all stay in view.
        let answer = (figure.answer <= figure.columns).then(|| {
            let digits = bits::row(text, &bits.answer(figure.answer));
            columns::row("sum", t!(text, "puzzle-answer"), answer_size(figure), digits)
        });
        let rows = html! { <>{fixed_rows(text, &bits, &figure.heaps)}{answer}</> };
        columns::frame(text, &bits, figure.columns, rows)
    });
    html! {
        <div class="typed-sum">
            <TextField label={format!("{} =", list::joined(&figure.heaps, " ⊕ "))}
                value={figure.typed.clone()} numeric=true invalid={is_wrong}
                on_type={send.reform(Response::Type)} on_enter={sending(send, Response::Check)} />
            {working}
        </div>
    }
}

/// Bits over a field for their value. The columns' worths may wait for an answer.
pub fn typed_value(text: &Text, run: &Run, figure: &Figure, send: &Callback<Response>) -> Html {
    let (bits, number) = (figure.bits(Spotlight::up_to(Layer::Bits)), figure.heaps[0]);
    let size = html! { {if run.is_done() { number.to_string() } else { "?".into() }} };
    // The row's usual description would give the answer away.
    let cells = Cells { description: None, ..bits.row(0) };
    let row = columns::row("", AttrValue::default(), size, bits::row(text, &cells));
    html! {
        <div class={classes!("typed-sum", "typed-value", (run.spotlight().layer < Layer::Bits).then_some("unheaded"))}>
            {columns::frame(text, &bits, figure.columns, row)}
            <TextField label={t!(text, "puzzle-value")} value={figure.typed.clone()} numeric=true
                invalid={run.verdict() == Some(Verdict::Wrong)}
                on_type={send.reform(Response::Type)} on_enter={sending(send, Response::Check)} />
        </div>
    }
}

pub fn missing(text: &Text, run: &Run, figure: &Figure, send: &Callback<Response>) -> Html {
    let (bits, sum) = (figure.bits(run.spotlight()), figure.given_sum());
    let lost = figure.heaps.len() - 1;
    let name = |bundle| msg!("puzzle-lost.bit", bundle);
    let answer = answer_bits(text, figure, bits.row(lost), name, send);
    let rows = html! {
        <>
            {fixed_rows(text, &bits, &figure.heaps[..lost])}
            {columns::row("lost", t!(text, "puzzle-lost"), answer_size(figure), answer)}
            {columns::row("sum", t!(text, "puzzle-xor"), html! { {sum} }, bits::row(text, &bits.answer(sum)))}
        </>
    };
    columns::frame(text, &bits, figure.columns, rows)
}

/// Heaps whose bits can be flipped, over their nim-sum.
pub fn flips(text: &Text, run: &Run, figure: &Figure, toggle: &Callback<Spot>) -> Html {
    let bits = figure.bits(run.spotlight());
    let heap_row = |heap: usize| {
        let (row, cells) = (SpotRow::Heap(heap), bits.row(heap));
        let digits = if figure.is_editable(row) {
            let name = |bundle| msg!("figure-bit", bundle, heap = HeapName(heap));
            let on_flip = toggle.reform(move |bundle| Spot { row, bundle });
            bits::editable_row(text, &cells, &name, &on_flip, true)
        } else {
            bits::row(text, &cells)
        };
        let (given, size) = (figure.heaps[heap], figure.rows[heap]);
        let was = (size != given).then(|| html! { <s>{given}</s> });
        columns::heap_row(heap, html! { <>{was}<span>{size}</span></> }, digits)
    };
    let rows = html! {
        <>
            {for (0..figure.rows.len()).map(heap_row)}
            <div aria-live="polite">
                {columns::sum_row(text, html! { {bits.sum} }, bits::row(text, &bits.sum()))}
            </div>
        </>
    };
    html! { <div class="flips">{columns::frame(text, &bits, figure.columns, rows)}</div> }
}

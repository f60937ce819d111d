//! The editable XOR figure, as columns or as cancelled pairs.

use yew::prelude::*;

use super::columns::{self, Band};
use super::pairs;
use super::ruler::use_ruler;
use crate::board::view::bits;
use crate::board::{Bits, Edit, EditableSum, Figure, MOST_TARGET_COLUMNS, Markup, Tie, View};
use crate::browser::dom;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, alert, sending};
use crate::games::HeapName;
use crate::text::msg;
use crate::variants::Layer;

/// A heap's box is always wide enough for this, and so for the start of `0b101`.
const NARROWEST_BOX: u64 = 999;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub sum: EditableSum,
    pub view: View,
    #[prop_or_default]
    pub markup: Markup,
    pub on_edit: Callback<Edit>,
}

/// Whatever can come and go while a size is typed is below the rows, so that they stay put. It is
/// also drawn by `if`, which holds its place among the children: a bare `Option` does not, and Yew
/// would then make the boxes afresh, without their focus.
#[component]
pub fn SumFigure(props: &Props) -> Html {
    let (text, figure) = (use_text(), props.sum.figure());
    let problem = props.sum.draft.as_ref().and_then(|draft| draft.problem.as_ref());
    let (rows, letters) = (figure.rows().len(), props.markup.longest_label());
    let shape = format!("--rows:{rows};--fitted:{};--letters:{letters}", figure.fitted_columns);
    let class = classes!(
        "sum-figure",
        (letters > 0).then_some("labelled"),
        (props.markup.highlight & figure.columns != 0).then_some("highlighted"),
    );
    html! {
        <div {class} ~style={shape}>
            {match props.view {
                View::Columns => html! { <AsColumns ..props.clone() /> },
                View::Pairs => as_pairs(&text, props, &figure),
            }}
            if props.sum.asking {
                {reveal_controls(&text, props)}
            }
            if let Some(problem) = problem {
                {alert(text.say(&problem.message))}
            }
        </div>
    }
}

fn bits_of(figure: &Figure, markup: &Markup) -> Bits {
    let (hidden, singled_out) = (figure.hidden, markup.highlight & figure.columns);
    Bits { hidden, singled_out, ..Bits::new(&figure.rows(), figure.columns, Layer::Sum) }
}

#[component]
fn AsColumns(props: &Props) -> Html {
    let (text, ruler, figure) = (use_text(), use_ruler(), props.sum.figure());
    let bits = bits_of(&figure, &props.markup);
    let are_tab_stops = bits.bundles.len() <= MOST_TARGET_COLUMNS;
    let heap_row = |band: &Band, heap: usize| {
        let name = |bundle: u64| match props.markup.label(heap) {
            Some(label) => msg!("labelled-bit", bundle, label),
            None => msg!("figure-bit", bundle, heap = HeapName(heap)),
        };
        let flip = props.on_edit.reform(move |bundle| Edit::Flip(heap, bundle));
        let digits = bits::editable_row(&text, &band.bits.row(heap), &name, &flip, are_tab_stops);
        let size = size_box(&text, &props.sum, &props.markup, heap, &props.on_edit);
        band.row("lettered", props.markup.name_of(heap).into(), size, digits)
    };
    let sum = figure.sum.map_or_else(|| "?".into(), |sum| sum.to_string());
    let sum_label: AttrValue = match props.markup.label(props.sum.heaps().len()) {
        Some(label) => label.to_owned().into(),
        None => t!(text, "figure-nim-sum"),
    };
    let rows = |band: Band| {
        let rest_row = figure.rest.map(|rest| {
            let digits = bits::row(&text, &band.bits.row(figure.heaps.len()));
            band.row("rest", t!(text, "figure-rest"), html! { {rest.sum} }, digits)
        });
        let sum_digits = bits::row(&text, &band.bits.sum());
        html! {
            <>
                <>{for (0..figure.heaps.len()).map(|heap| heap_row(&band, heap))}</>
                {rest_row.unwrap_or_default()}
                {band.row("sum", sum_label.clone(), html! { {sum.clone()} }, sum_digits)}
            </>
        }
    };
    html! {
        <>
            {columns::wrapping_frame(&text, &ruler, &bits, figure.columns.max(NARROWEST_BOX), &rows)}
            if let Some(rest) = figure.rest {
                <p class="note">{t!(text, "figure-rest.note", count = rest.count)}</p>
            }
        </>
    }
}

fn as_pairs(text: &Text, props: &Props, figure: &Figure) -> Html {
    let bits = bits_of(figure, &props.markup);
    let heap_row = |(heap, &size): (usize, &u64)| {
        pairs::row(
            props.markup.name_of(heap),
            size,
            size_box(text, &props.sum, &props.markup, heap, &props.on_edit),
            &|bundle| {
                let is_paired = bits.tie(heap, bundle) != Tie::Loose;
                let chip = pairs::chip(text, bundle, is_paired && figure.hidden & bundle == 0);
                let is_highlighted = bits.singled_out & bundle != 0;
                if is_highlighted {
                    html! { <mark>{chip}</mark> }
                } else {
                    chip
                }
            },
        )
    };
    let rows = match props.sum.pairs_in_words() {
        Some(words) => html! { <p>{text.say(&words)}</p> },
        None => figure.heaps.iter().enumerate().map(heap_row).collect(),
    };
    pairs::frame(figure.columns.max(NARROWEST_BOX), rows, pairs::left_over(text, figure.sum))
}

pub fn size_box(
    text: &Text,
    sum: &EditableSum,
    markup: &Markup,
    heap: usize,
    on_edit: &Callback<Edit>,
) -> Html {
    let draft = sum.draft.as_ref().filter(|draft| draft.heap == heap);
    let value = draft.map_or_else(|| sum.heaps()[heap].to_string(), |draft| draft.text.clone());
    let is_refused = draft.is_some_and(|draft| draft.problem.is_some());
    let oninput = on_edit.reform(move |event: InputEvent| Edit::Size(heap, dom::typed(&event)));
    let label = match markup.label(heap) {
        Some(label) => label.to_owned().into(),
        None => t!(text, "figure-heap", heap = HeapName(heap)),
    };
    html! {
        <input inputmode="numeric" autocomplete="off" autocapitalize="off" spellcheck="false"
            aria-label={label} aria-invalid={is_refused.then_some("true")} {value} {oninput} />
    }
}

/// These stay once the sum is revealed, so that it can be asked again.
fn reveal_controls(text: &Text, Props { sum, on_edit, .. }: &Props) -> Html {
    let last_reveal = sum.last_reveal();
    html! {
        <div class="buttons reveal">
            <Button class="primary" repeatable=true disabled={sum.hidden() == 0}
                on_press={sending(on_edit, Edit::RevealColumn)}>
                {t!(text, "figure-reveal")}
            </Button>
            <Button disabled={last_reveal.is_none()} on_press={sending(on_edit, Edit::Hide(true))}>
                {t!(text, "figure-hide-again")}
            </Button>
            <span class="unseen" aria-live="polite">{last_reveal.map(|said| text.say(&said))}</span>
        </div>
    }
}

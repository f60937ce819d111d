//! A step that is done on a figure. Those in binary columns are in `sums.rs`.

use yew::prelude::*;

use super::sums;
use crate::board::Face;
use crate::board::view::bits::{bit_button, colour, digit, zero_or_one};
use crate::board::view::figures::pairs;
use crate::controls::text::{Text, t};
use crate::course::attempt::Response;
use crate::course::figure::{Figure, Spot, SpotRow, TRUTH_TABLE};
use crate::course::run::Run;
use crate::course::step::Puzzle;
use crate::games::{HeapName, bundles};
use crate::text::{list, msg};
use crate::variants::Layer;

pub fn puzzle(text: &Text, run: &Run, figure: &Figure, send: &Callback<Response>) -> Html {
    let toggle = &send.reform(Response::Toggle);
    let content = match &figure.puzzle {
        Puzzle::Cards => cards(text, run, figure, toggle),
        Puzzle::Strike => strike(text, run, figure, toggle),
        Puzzle::TruthTable => truth_table(text, run, figure, send),
        Puzzle::Sum => sums::sum(text, run, figure, send),
        Puzzle::NamedSum(names) => sums::named_sum(text, run, figure, names, send),
        Puzzle::SumBesideAddition => html! {
            <div class="beside compared">
                {captioned(t!(text, "puzzle-adding"), sums::addition(text, figure))}
                {captioned(t!(text, "puzzle-xor"), sums::sum(text, run, figure, send))}
            </div>
        },
        Puzzle::TypedSum => sums::typed_sum(text, run, figure, send),
        Puzzle::TypedValue => sums::typed_value(text, run, figure, send),
        Puzzle::Missing => sums::missing(text, run, figure, send),
        Puzzle::Flip | Puzzle::Grow(_) => sums::flips(text, run, figure, toggle),
        Puzzle::Picture(key) => picture(text, figure, key, toggle),
    };
    html! { <div class="puzzle">{content}</div> }
}

fn face(number: u64, bundle: u64) -> Face {
    Face::of(number & bundle != 0)
}

fn tapping(toggle: &Callback<Spot>, row: SpotRow, bundle: u64) -> Callback<MouseEvent> {
    toggle.reform(move |_| Spot { row, bundle })
}

fn captioned(caption: AttrValue, content: Html) -> Html {
    html! { <figure><figcaption>{caption}</figcaption>{content}</figure> }
}

fn cards(text: &Text, run: &Run, figure: &Figure, toggle: &Callback<Spot>) -> Html {
    let (answer, layer) = (figure.answer, run.spotlight().layer);
    let total = match answer.count_ones() {
        0 | 1 => answer.to_string(),
        _ => format!("{} = {answer}", list::sum_of_bundles(answer)),
    };
    html! {
        <>
            <div class="cards">
                for bundle in bundles(figure.columns) {
                    <div class={colour(bundle)}>
                        <button type="button" aria-label={t!(text, "puzzle-card", bundle)}
                            aria-pressed={(answer & bundle != 0).to_string()}
                            onclick={tapping(toggle, SpotRow::Answer, bundle)}>
                            {pairs::chip_face(bundle)}
                        </button>
                        if layer != Layer::Bundles {
                            <span aria-hidden="true">{digit(face(answer, bundle))}</span>
                        }
                    </div>
                }
            </div>
            if run.step.show != Layer::Stones {
                <p class="showing" aria-live="polite">{t!(text, "puzzle-showing", total)}</p>
            }
        </>
    }
}

fn strike(text: &Text, run: &Run, figure: &Figure, toggle: &Callback<Spot>) -> Html {
    let chip = |index: usize, bundle: u64| {
        let (row, heap) = (SpotRow::Heap(index), HeapName(index));
        let is_struck = figure.rows[index] & bundle == 0;
        let label = if is_struck {
            t!(text, "puzzle-bundle.cancelled", bundle, heap)
        } else {
            t!(text, "puzzle-bundle", bundle, heap)
        };
        html! {
            <button type="button" class={pairs::chip_classes(bundle, is_struck)} aria-label={label}
                aria-pressed={(figure.held == Some(Spot { row, bundle })).to_string()}
                aria-disabled={(is_struck || run.is_done()).then_some("true")}
                onclick={tapping(toggle, row, bundle)}>
                {pairs::chip_face(bundle)}
            </button>
        }
    };
    let row = |(heap, &size): (usize, &u64)| {
        pairs::row(HeapName(heap).to_string(), size, html! { {size} }, &|bundle| chip(heap, bundle))
    };
    let left_over = pairs::left_over(text, run.is_done().then(|| figure.given_sum()));
    pairs::frame(figure.columns, figure.heaps.iter().enumerate().map(row).collect(), left_over)
}

fn truth_table(text: &Text, run: &Run, figure: &Figure, send: &Callback<Response>) -> Html {
    let line = |line: u64| {
        let [first, second] = TRUTH_TABLE.map(|number| u64::from(number & line != 0));
        let name = msg!("puzzle-truth-line", first, second);
        let answer =
            if figure.unanswered & line == 0 { face(figure.answer, line) } else { Face::Unknown };
        html! {
            <div class={classes!("line", (run.spotlight().columns == line).then_some("pointed-at"))}>
                {digit(face(first, 1))}
                <span>{"⊕"}</span>
                {digit(face(second, 1))}
                <span>{"="}</span>
                {zero_or_one(text, answer, name, &send.reform(move |is_one| Response::Set(line, is_one)))}
            </div>
        }
    };
    html! { <div class="truth">{for bundles(figure.columns).map(line)}</div> }
}

fn picture(text: &Text, figure: &Figure, key: &[u64], toggle: &Callback<Spot>) -> Html {
    let squares = || {
        let across = move |row| bundles(figure.columns).zip(1usize..).map(move |at| (row, at));
        (0..key.len()).flat_map(across)
    };
    let pixel = |(row, (bundle, square)): (usize, (u64, usize))| {
        let name = msg!("puzzle-picture.square", row = row + 1, square);
        let onclick = tapping(toggle, SpotRow::Heap(row), bundle);
        bit_button(text, face(figure.rows[row], bundle), name, None, onclick)
    };
    let style = format!("--across:{}", figure.columns.count_ones());
    let caption = if figure.is_scrambled {
        t!(text, "puzzle-picture.scrambled")
    } else {
        t!(text, "puzzle-picture")
    };
    let drawn = html! {
        <div class="pixels unpaired c3" ~style={style.clone()}>{for squares().map(pixel)}</div>
    };
    let key = html! {
        <div class="pixels unpaired c6" ~style={style} role="img"
            aria-label={t!(text, "puzzle-key.squares")}>
            {for squares().map(|(row, (bundle, _))| digit(face(key[row], bundle)))}
        </div>
    };
    html! {
        <div class="beside">{captioned(caption, drawn)}{captioned(t!(text, "puzzle-key"), key)}</div>
    }
}

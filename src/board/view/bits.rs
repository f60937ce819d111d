//! Rows of binary digits, as the board and the figures draw them.

use yew::prelude::*;

use crate::board::{Bits, Cell, Cells, Emphasis, Face, Tie};
pub use crate::controls::text::colour;
use crate::controls::text::{Text, t};
use crate::text::Message;
use crate::variants::{Heading, Layer};

/// What each column is worth. Screen readers hear the column itself, from the top down.
pub fn header(text: &Text, bits: &Bits) -> Html {
    let heading = |cell: Cell| {
        let worth = match bits.scale.heading(cell.bundle) {
            Heading::Largest => html! { <span>{t!(text, "column-largest")}</span> },
            Heading::Number(worth) => html! { <span>{worth}</span> },
            Heading::PowerOfTwo(power) => html! { <span>{"2"}<sup>{power}</sup></span> },
        };
        let is_read = bits.layer >= Layer::Bits && bits.numbers.len() > 1;
        let label = is_read.then(|| text.say(&bits.describe_column(cell.bundle)));
        html! {
            <span class={classes!("weight", cell_classes(&cell))} role={is_read.then_some("img")} aria-label={label}
                aria-hidden={(!is_read).then_some("true")}>{worth}</span>
        }
    };
    html! { <span class="bits">{for bits.header().into_iter().map(heading)}</span> }
}

pub fn row(text: &Text, Cells { cells, description }: &Cells) -> Html {
    let label = description.as_ref().map(|description| text.say(description));
    html! {
        <span class="bits" role={label.is_some().then_some("img")} aria-label={label}>
            for cell in cells {
                <span class={cell_classes(cell)}>
                    {digit(cell.face)}
                    if cell.will_flip {
                        {becomes(u64::from(cell.face == Face::Zero))}
                    }
                </span>
            }
        </span>
    }
}

/// A row of buttons. `name` says which bit each is, from its bundle, and `on_flip` is told that.
pub fn editable_row(
    text: &Text,
    Cells { cells, .. }: &Cells,
    name: &dyn Fn(u64) -> Message,
    on_flip: &Callback<u64>,
    are_tab_stops: bool,
) -> Html {
    let tabindex = (!are_tab_stops).then_some("-1");
    html! {
        <span class="bits">
            for cell @ &Cell { bundle, face, .. } in cells {
                <span class={cell_classes(cell)}>
                    {bit_button(text, face, name(bundle), tabindex, on_flip.reform(move |_| bundle))}
                </span>
            }
        </span>
    }
}

/// A row to fill in. `on_set` is told a bundle, and whether its bit is to be 1.
pub fn answer_row(
    text: &Text,
    Cells { cells, .. }: &Cells,
    name: &dyn Fn(u64) -> Message,
    on_set: &Callback<(u64, bool)>,
) -> Html {
    html! {
        <span class="bits">
            for cell @ &Cell { bundle, face, .. } in cells {
                <span class={cell_classes(cell)}>
                    {zero_or_one(text, face, name(bundle), &on_set.reform(move |is_one| (bundle, is_one)))}
                </span>
            }
        </span>
    }
}

/// A button for each answer, so that either takes one tap.
pub fn zero_or_one(text: &Text, chosen: Face, name: Message, on_set: &Callback<bool>) -> Html {
    let option = |is_one: bool| {
        let face = Face::of(is_one);
        html! {
            <button type="button" class="digit" aria-pressed={(face == chosen).to_string()}
                aria-label={t!(text, "bit-button", name = name.clone(), digit = face.symbol())}
                onclick={on_set.reform(move |_| is_one)}>
                {face.symbol()}
            </button>
        }
    };
    html! { <span class={classes!("either", (chosen == Face::Unknown).then_some("open"))}>{option(false)}{option(true)}</span> }
}

pub fn bit_button(
    text: &Text,
    face: Face,
    name: Message,
    tabindex: Option<&'static str>,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" class={digit_class(face)} {tabindex} {onclick}
            aria-label={t!(text, "bit-button", name, digit = face.symbol())}
            aria-pressed={(face == Face::One).to_string()}>
            {face.symbol()}
        </button>
    }
}

pub fn digit(face: Face) -> Html {
    html! { <span class={digit_class(face)}>{face.symbol()}</span> }
}

/// A digit that says which bit it is.
pub fn named_digit(text: &Text, face: Face, name: Message) -> Html {
    let label = t!(text, "bit-button", name, digit = face.symbol());
    html! { <span class={digit_class(face)} role="img" aria-label={label}>{face.symbol()}</span> }
}

/// What a number would change to.
pub fn becomes(number: u64) -> Html {
    html! { <small class="becomes">{number}</small> }
}

fn digit_class(face: Face) -> &'static str {
    match face {
        Face::Zero => "digit",
        Face::One | Face::Two | Face::Three => "digit one",
        Face::Unknown => "digit unknown",
    }
}

fn cell_classes(cell: &Cell) -> Classes {
    let emphasis = match cell.emphasis {
        Emphasis::None => None,
        Emphasis::Lit => Some("lit"),
        Emphasis::PointedAt => Some("pointed-at"),
        Emphasis::Faded => Some("faded"),
    };
    let tie = match cell.tie {
        Tie::None => None,
        Tie::Passes => Some("tie-up tie-down"),
        Tie::Opens => Some("tie-down"),
        Tie::Closes => Some("tie-up"),
        Tie::Loose => Some("unpaired"),
    };
    let (flipping, flipped) =
        (cell.will_flip.then_some("flipping"), cell.just_flipped.then_some("flipped"));
    classes!("bit", colour(cell.bundle), emphasis, tie, flipping, flipped)
}

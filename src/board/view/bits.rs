//! Rows of binary digits, as the board and the figures draw them.

use yew::prelude::*;

use crate::board::{Bits, Cell, Cells, Emphasis, Face, Tie};
use crate::controls::text::{Text, t};
use crate::text::Message;
use crate::variants::Heading;

const COLOURS: [&str; 7] = ["c0", "c1", "c2", "c3", "c4", "c5", "c6"];

/// The class that gives a bundle and its column their colour.
pub fn colour(bundle: u64) -> &'static str {
    COLOURS[bundle.trailing_zeros() as usize % COLOURS.len()]
}

/// What each column is worth.
pub fn header(text: &Text, bits: &Bits) -> Html {
    let heading = |cell: Cell| {
        let worth = match bits.scale.heading(cell.bundle) {
            Heading::Largest => html! { <span>{t!(text, "column-largest")}</span> },
            Heading::Number(worth) => html! { <span>{worth}</span> },
            Heading::PowerOfTwo(power) => html! { <span>{"2"}<sup>{power}</sup></span> },
        };
        html! { <span class={classes!("weight", cell_classes(&cell))}>{worth}</span> }
    };
    html! { <span class="bits" aria-hidden="true">{for bits.header().into_iter().map(heading)}</span> }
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

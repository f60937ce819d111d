//! Heaps as their bundles, with equal ones struck out in pairs.

use yew::prelude::*;

use super::columns::digits;
use crate::board::view::bits::colour;
use crate::board::{MOST_DOTS, across};
use crate::controls::text::{Text, t};
use crate::games::bundles;
use crate::text::list;

/// Holds rows, and the line under them. `largest` is the widest number that starts a row.
pub fn frame(largest: u64, rows: Html, left_over: Html) -> Html {
    html! {
        <div class="pairs" ~style={format!("--digits:{}", digits(largest))}>
            <div class="splits">{rows}</div>
            {left_over}
        </div>
    }
}

/// A heap's name and size, and a chip for each of its bundles.
pub fn row(name: String, size: u64, shown_size: Html, chip: &dyn Fn(u64) -> Html) -> Html {
    html! {
        <div class="split">
            <span class="name">{name}</span>
            <span class="total">{shown_size}</span>
            <span class="equals">{"="}</span>
            <div class="chips">{for bundles(size).map(chip)}</div>
        </div>
    }
}

/// A bundle that cannot be pressed. A button can be made of [`chip_classes`] and [`chip_face`].
pub fn chip(text: &Text, bundle: u64, struck: bool) -> Html {
    html! {
        <span class={chip_classes(bundle, struck)}>
            {chip_face(bundle)}
            if struck {
                <span class="unseen">{t!(text, "figure-cancelled")}</span>
            }
        </span>
    }
}

pub fn chip_classes(bundle: u64, struck: bool) -> Classes {
    classes!("chip", colour(bundle), struck.then_some("struck"))
}

pub fn chip_face(bundle: u64) -> Html {
    html! { <>{dots(bundle)}<span>{bundle}</span></> }
}

/// A small bundle's stones, as a square of dots or half of one.
pub fn dots(bundle: u64) -> Html {
    if bundle > MOST_DOTS {
        return Html::default();
    }
    let across = across(bundle);
    html! { <span class="dots" ~style={format!("--across:{across};--down:{}", bundle / across)} /> }
}

/// The line under the rows. Without a sum it shows a question mark.
pub fn left_over(text: &Text, sum: Option<u64>) -> Html {
    let total = match sum {
        None => "?".into(),
        Some(0) => t!(text, "figure-left-over.nothing"),
        Some(sum) => list::bundles_added_up(sum).into(),
    };
    html! {
        <div class="left-over">
            <span>{t!(text, "figure-left-over")}</span>
            {" "}
            <bdi class="total">{total}</bdi>
        </div>
    }
}

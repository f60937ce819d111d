//! A small picture of some heaps, for a shelf or a link.

use yew::prelude::*;

use crate::board::view::bits::colour;
use crate::games::bundles;
use crate::variants::{Layer, Tally};

/// The side of a stone's or a digit's square.
const CELL: u64 = 20;

pub fn miniature(heaps: &[u64], layer: Layer) -> Html {
    let tally = Tally::binary(heaps);
    let columns: Vec<u64> = bundles(u64::MAX >> tally.widest.leading_zeros()).collect();
    let has_digits = layer >= Layer::Bits;
    let cell = |row: usize, place: usize, class: Classes, content: Html| {
        let at = format!(
            "translate({} {})",
            place as u64 * CELL + CELL / 2,
            row as u64 * CELL + CELL / 2
        );
        html! { <g {class} transform={at}>{content}</g> }
    };
    let digits = |row: usize| -> Html {
        let digit = |(place, &bundle): (usize, &u64)| {
            let is_one = heaps[row] & bundle != 0;
            let face = html! { <><rect x="-9" y="-9" width="18" height="18" rx="5" /><text>{u8::from(is_one)}</text></> };
            cell(row, place, classes!(colour(bundle), (!is_one).then_some("nought")), face)
        };
        columns.iter().enumerate().map(digit).collect()
    };
    let stones = |row: usize| -> Html {
        let stone = |(place, bundle): (usize, u64)| {
            let is_dim = layer == Layer::Twins && tally.odd_bundles(row) & bundle == 0;
            let class =
                classes!((layer > Layer::Stones).then(|| colour(bundle)), is_dim.then_some("twin"));
            cell(row, place, class, html! { <circle r="8.5" /> })
        };
        bundles(heaps[row])
            .flat_map(|bundle| (0..bundle).map(move |_| bundle))
            .enumerate()
            .map(stone)
            .collect()
    };
    let across =
        if has_digits { columns.len() as u64 } else { heaps.iter().copied().max().unwrap_or(1) };
    html! {
        <svg class="miniature" viewBox={format!("0 0 {} {}", across * CELL, heaps.len() as u64 * CELL)}
            ~style={format!("--across:{across};--down:{}", heaps.len())} aria-hidden="true">
            {for (0..heaps.len()).map(|row| if has_digits { digits(row) } else { stones(row) })}
        </svg>
    }
}

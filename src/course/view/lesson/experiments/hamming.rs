//! A message, a place to a line. Each place that holds a 1 has its number in the columns.

use yew::prelude::*;

use super::hands::Hands;
use crate::board::view::bits;
use crate::board::{Bits, Cells};
use crate::controls::text::t;
use crate::course::experiments::hamming::{Hamming, PLACES};
use crate::text::msg;
use crate::variants::Layer;

pub fn message(hands: &Hands, code: &Hamming) -> Html {
    let text = hands.text;
    let counted: Vec<u64> =
        PLACES.map(|place| if code.holds_one(place) { place } else { 0 }).collect();
    let layer = if code.shows_sum { Layer::Sum } else { Layer::Bits };
    let bits = Bits::new(&counted, *PLACES.end(), layer);
    let row = |(index, place): (usize, u64)| {
        let (name, is_one) = (msg!("hamming-place", place), code.holds_one(place));
        let cells = bits.row(index);
        let cells = Cells { description: cells.description.filter(|_| is_one), ..cells };
        html! {
            <div class={classes!("row", (!is_one).then_some("left-out"), (code.marked == Some(place)).then_some("marked"))}>
                <span class="label" aria-hidden="true">{text.say(&name)}</span>
                <span class="wire unpaired">{hands.bit(is_one, name, Some(index).filter(|_| code.can_press(place)))}</span>
                <span class="size" aria-hidden="true"><span>{place}</span></span>
                {bits::row(text, &cells)}
            </div>
        }
    };
    let (sum, digits) = match code.shows_sum {
        true => (code.sum().to_string(), bits.sum()),
        false => ("?".into(), bits.plain(0).unknown_in(u64::MAX)),
    };
    html! {
        <div class="hamming" ~style={format!("--columns:{}", bits.bundles.len())}>
            <div class="row head">{bits::header(text, &bits)}</div>
            {for PLACES.enumerate().map(row)}
            <div class="row sum">
                <span class="label">{t!(text, "puzzle-xor")}</span>
                <span class="size"><span>{sum}</span></span>
                {bits::row(text, &digits)}
            </div>
        </div>
    }
}

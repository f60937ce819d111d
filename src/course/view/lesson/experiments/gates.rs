//! The gates' standard symbols, and rows of bits that a gate has made.

use yew::prelude::*;

use crate::board::Bits;
use crate::board::view::bits;
use crate::board::view::figures::columns;
use crate::controls::text::Text;
use crate::course::experiments::gates::{Gate, GateRows};
use crate::games::HeapName;
use crate::variants::Layer;

pub const SYMBOL_HEIGHT: usize = 28;

/// The distinctive shapes of IEEE 91, or a box over a gate that is kept back. Two inputs come in a
/// quarter of the way from the top and the bottom.
pub fn symbol(gate: Option<Gate>) -> Html {
    let outline = match gate {
        Some(Gate::And) => "M0 7h8M0 21h8M8 2h12a12 12 0 0 1 0 24H8zM32 14h8",
        Some(Gate::Or) => "M0 7h9M0 21h9M7 2q6 12 0 24q19 1 27-12Q26 1 7 2zM34 14h6",
        Some(Gate::Xor) => "M0 7h5M0 21h5M3 2q6 12 0 24M8 2q6 12 0 24q19 1 27-12Q27 1 8 2zM35 14h5",
        Some(Gate::Not) => "M0 14h9M9 3v22l19-11zM28 14a3 3 0 0 0 6 0a3 3 0 0 0-6 0M34 14h6",
        None => "M0 7h7M0 21h7M7 2h26v24H7zM33 14h7M16 11a4 4 0 1 1 4 4v2m0 3v1.5",
    };
    html! { <svg class="gate" viewBox="0 0 40 28"><path d={outline} /></svg> }
}

pub fn rows(text: &Text, rows: GateRows, singled_out: u64) -> Html {
    let bits = Bits { singled_out, ..Bits::new(&rows.0, rows.columns(), Layer::Bits) };
    let row = |(index, class)| {
        let (name, size) = (HeapName(index).to_string().into(), html! { {rows.0[index]} });
        columns::row(class, name, size, bits::row(text, &bits.row(index)))
    };
    let drawn = ["lettered", "lettered", "lettered sum"].into_iter().enumerate().map(row).collect();
    html! { <div class="puzzle">{columns::frame(text, &bits, rows.columns(), drawn)}</div> }
}

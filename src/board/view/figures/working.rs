//! Any game's columns, which cannot be edited.

use yew::prelude::*;

use super::columns::{self, Band};
use super::ruler::use_ruler;
use crate::board::Working;
use crate::board::view::bits;
use crate::controls::text::use_text;

#[derive(PartialEq, Properties)]
struct Props {
    working: Working,
}

pub fn working(working: &Working) -> Html {
    html! { <WorkingFigure working={working.clone()} /> }
}

#[component]
fn WorkingFigure(props: &Props) -> Html {
    let (text, ruler) = (use_text(), use_ruler());
    let Working { bits, lines, sum: (sum_label, sum) } = &props.working;
    let largest = lines.iter().fold(*sum, |largest, &(_, number)| largest.max(number));
    let rows = |band: Band| {
        let row = |class, label, number: u64, cells| {
            band.row(class, text.say(label), html! { {number} }, bits::row(&text, &cells))
        };
        html! {
            <>
                for (index, (label, number)) in lines.iter().enumerate() {
                    {row("part", label, *number, band.bits.row(index))}
                }
                {row("sum", sum_label, *sum, band.bits.sum())}
            </>
        }
    };
    columns::wrapping_frame(&text, &ruler, bits, largest, &rows)
}

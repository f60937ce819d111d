//! The rows that are not heaps: a picture's parts, the sum, and the sum after the preview.

use yew::prelude::*;

use super::bits;
use super::moment::View;
use crate::board::{Bits, Cells};
use crate::controls::text::{Text, t, use_text};
use crate::variants::{Layer, Picture};

#[derive(PartialEq, Properties)]
struct RowProps {
    class: Classes,
    label: AttrValue,
    number: AttrValue,
    digits: Cells,
}

/// A component, so that a preview leaves the rows that it does not change alone.
#[component]
fn LabelledRow(RowProps { class, label, number, digits }: &RowProps) -> Html {
    let text = use_text();
    html! {
        <div class={classes!("row", class.clone())}>
            <span class="label">{label}</span>
            <span class="size"><span>{number}</span></span>
            {bits::row(&text, digits)}
        </div>
    }
}

fn row(class: Classes, label: AttrValue, number: AttrValue, digits: Cells) -> Html {
    html! { <LabelledRow {class} {label} {number} {digits} /> }
}

#[derive(PartialEq, Properties)]
pub struct HeadProps {
    pub bits: Bits,
}

#[component]
pub fn Head(HeadProps { bits }: &HeadProps) -> Html {
    let text = use_text();
    html! { <div class="row head">{bits::header(&text, bits)}</div> }
}

/// The rows of columns that stand apart from the picture.
pub fn parts(text: &Text, view: &View) -> Html {
    let (Some(tally), Some(bits)) = (&view.scene.tally, &view.bits) else { return Html::default() };
    let after = view.preview.as_ref().and_then(|preview| preview.tally.as_ref());
    let part = |index: usize| {
        let label = tally.rows[index].label.as_ref().map(|label| text.say(label));
        let worth = (bits.layer >= Layer::Bits).then(|| tally.worth_of(index).to_string());
        let digits = bits.row(index).flipping(after.map_or(0, |after| tally.flips(index, after)));
        row(Classes::new(), label.unwrap_or_default(), worth.unwrap_or_default().into(), digits)
    };
    html! {
        <div class="parts" role="group" aria-label={t!(text, "parts")}>
            {for (0..tally.rows.len()).map(part)}
        </div>
    }
}

/// On a layer that does not draw the sums yet, their rows are there but empty.
pub fn sums(text: &Text, view: &View, still: bool) -> Html {
    let (Some(tally), Some(bits)) = (&view.scene.tally, &view.bits) else { return Html::default() };
    if bits.layer < Layer::Sum {
        return html! { <><div class="row sum" />{(!still).then(|| html! { <div class="row after" /> })}</> };
    }
    let flipped = view.scene.tally_before.as_ref().map_or(0, |before| before.sum ^ tally.sum);
    // A ring or a graph leaves little room beside it.
    let is_narrow = matches!(view.frame.start, Picture::Ring(_) | Picture::Graph(_));
    let label = if is_narrow { tally.sum_heading() } else { tally.sum_label.clone() };
    let (label, total) = (text.say(&label), tally.total.to_string());
    let now = row(classes!("sum"), label, total.into(), bits.sum().flipped(flipped));
    let previewed =
        view.preview.as_ref().and_then(|preview| Some((preview, preview.tally.as_ref()?)));
    let after = match previewed {
        _ if still => Html::default(),
        Some((preview, after)) => {
            let class = classes!("after", preview.wins.then_some("winning"));
            let total = after.total.to_string().into();
            row(class, text.say(&preview.outcome), total, bits.sum_of(after))
        }
        None if view.is_enabled => {
            let unknown = bits.plain(0).unknown_in(u64::MAX);
            let label = if is_narrow {
                t!(text, "after-your-move.short")
            } else {
                t!(text, "after-your-move")
            };
            row(classes!("after", "unasked"), label, "?".into(), unknown)
        }
        None => html! { <div class="row after" /> },
    };
    html! { <>{now}{after}</> }
}

//! Numbers in binary, one under another.

use yew::prelude::*;

use super::ruler::Ruler;
use crate::board::view::bits;
use crate::board::{Bits, Room};
use crate::controls::text::{Text, t};
use crate::games::HeapName;
use crate::text::Rounded;

/// The most columns to draw before the figure knows its width.
const MOST_UNMEASURED: usize = 16;

/// Rows under the columns' headings, scaled to fit, so for a few columns only. `largest` is the
/// widest number that stands beside the bits.
pub fn frame(text: &Text, bits: &Bits, largest: u64, rows: Html) -> Html {
    grid(text, bits, largest, None, band(text, bits, rows))
}

/// Which of its parts a row is to draw, after its label.
pub struct Band<'a> {
    pub has_numbers: bool,
    pub bits: &'a Bits,
}

/// As [`frame`], for any number of columns. If they do not fit beside the numbers, they follow
/// those in bands. The numbers are always in the first, so a box that is typed in keeps the focus.
pub fn wrapping_frame(
    text: &Text,
    ruler: &Ruler,
    bits: &Bits,
    largest: u64,
    rows: &dyn Fn(Band) -> Html,
) -> Html {
    let is_too_wide = |room: &Room| {
        !bits.fits(Room { width: room.width - size_em(largest) * room.font_size, ..*room })
    };
    let bands = ruler.room.filter(is_too_wide).map_or(Vec::new(), |room| bits.bands(room));
    // So many would only be drawn again in bands, once the room is known.
    let are_put_off = ruler.room.is_none() && bits.bundles.len() > MOST_UNMEASURED;
    let beside_numbers =
        bits.only(if bands.is_empty() && !are_put_off { &bits.bundles } else { &[] });
    let content = html! {
        <>
            <span class="ruler" ref={&ruler.node} />
            {band(text, &beside_numbers, rows(Band { has_numbers: true, bits: &beside_numbers }))}
            for bits in &bands {
                {band(text, bits, rows(Band { has_numbers: false, bits }))}
            }
        </>
    };
    grid(text, bits, largest, bands.last().map(|band| band.bundles.len()), content)
}

fn grid(text: &Text, bits: &Bits, largest: u64, per_band: Option<usize>, bands: Html) -> Html {
    let style = format!(
        "--columns:{};--size-em:{}",
        per_band.unwrap_or(bits.bundles.len()),
        Rounded(size_em(largest)),
    );
    html! {
        <div class="figure" role="group" aria-label={t!(text, "figure-columns")}>
            <div class={classes!("grid", per_band.map(|_| "wrapped"))} ~style={style}>{bands}</div>
        </div>
    }
}

fn band(text: &Text, bits: &Bits, rows: Html) -> Html {
    html! { <div class="band"><div class="row head">{bits::header(text, bits)}</div>{rows}</div> }
}

/// The room for a number and its equals sign.
fn size_em(largest: u64) -> f32 {
    digits(largest) as f32 * 0.66 + 1.5
}

impl Band<'_> {
    /// As [`row`], with only the parts that this band has.
    pub fn row(&self, class: &'static str, label: AttrValue, size: Html, bits: Html) -> Html {
        let bits = if self.bits.bundles.is_empty() { Html::default() } else { bits };
        labelled(class, label, self.has_numbers.then_some(size), bits)
    }
}

/// A label, a number and its bits. The class `sum` puts the row under a line.
pub fn row(class: &'static str, label: AttrValue, size: Html, bits: Html) -> Html {
    labelled(class, label, Some(size), bits)
}

fn labelled(class: &'static str, label: AttrValue, size: Option<Html>, bits: Html) -> Html {
    html! {
        <div class={classes!("row", class)}>
            <span class="label"><span>{label}</span></span>
            if let Some(size) = size {
                <span class="size"><span>{size}</span></span>
            }
            {bits}
        </div>
    }
}

pub fn heap_row(heap: usize, size: Html, bits: Html) -> Html {
    row("lettered", HeapName(heap).to_string().into(), size, bits)
}

pub fn sum_row(text: &Text, size: Html, bits: Html) -> Html {
    row("sum", t!(text, "figure-nim-sum"), size, bits)
}

/// How many decimal digits a number has.
pub(super) fn digits(number: u64) -> u32 {
    number.max(1).ilog10() + 1
}

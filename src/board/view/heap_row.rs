//! One heap as a row: stones in their bundles, then its size, then its bits.

use yew::prelude::*;

use super::bar::{Bar, bar, group_classes};
use super::bits;
use super::moment::View;
use super::targets::{Look, Targets, name, order, tick_mark};
use crate::board::{Cells, Tray, trays};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Icon, icon};
use crate::games::HeapName;
use crate::text::list;
use crate::variants::{Group, Heap, Layer, Offer, Picking, Piece, Tally, Target};

/// Only what concerns this heap, so that a preview or a move draws no other row again.
#[derive(Clone, PartialEq, Properties)]
pub struct HeapRowProps {
    index: usize,
    heap: Heap,
    piece: Piece,
    /// How many stones the preview leaves, and how they are grouped.
    staying: u64,
    groups: Vec<Group>,
    /// Through the goggles, the bundles that have no twin.
    odd: Option<u64>,
    just_taken: u64,
    /// The places in the row.
    slots: u64,
    per_line: u64,
    /// A bar is drawn in place of the stones, on a scale of `largest`.
    is_bar: bool,
    largest: u64,
    width_em: f32,
    digits: Option<Cells>,
    ticked: Vec<Target>,
    picked: Option<Target>,
    picking: Picking,
    is_faded: bool,
    is_reached_for: bool,
    targets: Targets,
}

impl HeapRowProps {
    pub fn new(view: &View, index: usize) -> Self {
        let (scene, starts) = (&view.scene, view.frame.start.heaps());
        let heap = scene.picture.heaps()[index].clone();
        let is_here = |target: &Target| target.heap() == Some(index);
        let after = view.preview.as_ref().and_then(|preview| preview.tally.as_ref());
        let grouping =
            after.or(scene.tally.as_ref()).filter(|_| view.spotlight.layer >= Layer::Bundles);
        let digits_in =
            |tally: Option<&Tally>| Some(tally.or(scene.tally.as_ref())?.rows[index].digits);
        let differences = |other| digits_in(None).unwrap_or(0) ^ digits_in(other).unwrap_or(0);
        let digits = view.bits.as_ref().filter(|_| !view.frame.has_columns_apart).map(|bits| {
            bits.row(index)
                .flipping(differences(after))
                .flipped(differences(scene.tally_before.as_ref()))
        });
        let just_taken = match scene.just_played.iter().copied().find(is_here) {
            Some(Target::Stones { count, .. }) => count,
            _ => 0,
        };
        Self {
            index,
            piece: view.frame.piece,
            staying: view.preview.as_ref().map_or(heap.size, |preview| preview.sizes[index]),
            groups: grouping.map(|tally| tally.rows[index].groups.clone()).unwrap_or_default(),
            odd: grouping
                .filter(|tally| view.spotlight.layer == Layer::Twins && tally.has_twins())
                .map(|tally| tally.odd_bundles(index)),
            just_taken,
            slots: view.layout.slots_for(&starts[index]),
            per_line: view.layout.per_line,
            is_bar: view.has_bars(),
            largest: starts.iter().map(|start| start.room).max().unwrap_or(0),
            width_em: view.layout.stone * view.layout.per_line as f32 / view.layout.font_size,
            digits,
            ticked: scene
                .ticks
                .iter()
                .flat_map(|tick| &tick.targets)
                .copied()
                .filter(is_here)
                .collect(),
            picked: view.picked.iter().copied().find(is_here),
            picking: scene.picking(),
            is_faded: view.spotlight.heap.is_some_and(|other| other != index),
            is_reached_for: view.is_reaching
                && view.preview.as_ref().is_some_and(|preview| preview.targets.iter().any(is_here)),
            targets: Targets { cursor: view.cursor.filter(is_here), ..view.targets() },
            heap,
        }
    }

    fn as_bar(&self) -> Bar<'_> {
        Bar {
            index: self.index,
            heap: &self.heap,
            staying: self.staying,
            groups: &self.groups,
            odd: self.odd,
            largest: self.largest,
            width_em: self.width_em,
            ticked: self.ticked.first().copied().filter(|_| self.picking == Picking::One),
            picked: self.picked,
            targets: &self.targets,
        }
    }
}

#[component]
pub fn HeapRow(row: &HeapRowProps) -> Html {
    let text = use_text();
    let (letter, size) = (HeapName(row.index), row.heap.size);
    let previewed = (row.staying != size).then_some("previewed");
    let no_bits =
        row.digits.as_ref().is_none_or(|digits| digits.cells.is_empty()).then_some("no-bits");
    let is_stack = row.heap.offer == Offer::Place;
    let pile = if row.is_bar {
        bar(&text, &row.as_bar())
    } else if is_stack {
        let target = Target::Stack(row.index);
        let look = Look::new(text.say(&name(target, !row.ticked.is_empty())), "stones");
        row.targets.button(target, look, places(&text, row))
    } else {
        html! { <div class="stones">{places(&text, row)}</div> }
    };
    html! {
        <div class={classes!("row", "heap", row.is_faded.then_some("faded"), previewed, no_bits)} role="group"
            aria-label={t!(text, "heap-row", heap = letter, size, piece = row.piece.key())}>
            <span class="name" aria-hidden="true">{letter.to_string()}</span>
            {pile}
            <span class="size" aria-hidden="true">
                <span>{size}</span>
                if row.staying != size {
                    {bits::becomes(row.staying)}
                }
            </span>
            if let Some(digits) = &row.digits {
                {bits::row(&text, digits)}
            }
            if let Some(odd) = row.odd {
                <span class="unseen">{t!(text, "heap-odd-bundles", count = u64::from(odd.count_ones()), bundles = list::split(odd))}</span>
            }
        </div>
    }
}

/// Each stone keeps its place however the bundles regroup, so none slips from under the pointer.
fn places(text: &Text, row: &HeapRowProps) -> Html {
    let colours: Vec<Classes> = (row.groups.iter())
        .flat_map(|group| {
            (0..group.stones * group.repeat).map(move |_| group_classes(group, row.odd))
        })
        .collect();
    let place = |index: u64| {
        let (size, colour) = (row.heap.size, colours.get(index as usize).cloned());
        match &row.heap.offer {
            Offer::Take(counts) if index < size => stone(text, row, index, counts, colour),
            Offer::Place if index < size => html! { <span class={classes!("stone", colour)} /> },
            Offer::Place if index == size => next_token(row, colour),
            _ if index < size + row.just_taken => html! { <span class="slot just-taken" /> },
            _ => html! { <span class="slot" /> },
        }
    };
    html! {
        <>
            <span class="trays">{for trays(&row.groups, row.per_line).into_iter().map(|one| tray(one, row.odd))}</span>
            {for (0..row.slots).map(place)}
        </>
    }
}

fn stone(
    text: &Text,
    row: &HeapRowProps,
    index: u64,
    counts: &[u64],
    colour: Option<Classes>,
) -> Html {
    let count = row.heap.size - index;
    let class = classes!("stone", colour, (index >= row.staying).then_some("going"));
    let style = (row.is_reached_for && index >= row.staying)
        .then(|| order(count - 1, row.heap.size - row.staying));
    let hand = style.as_ref().map(|_| html! { <i class="hand" /> }).unwrap_or_default();
    if !counts.contains(&count) {
        return html! { <span class={classes!(class, "out-of-reach")} ~style={style.unwrap_or_default()}>{hand}</span> };
    }
    let target = Target::Stones { heap: row.index, count };
    let is_ringed = row.ticked.contains(&target);
    // Where a move has several parts, one stone is not the move, and its tick stands apart.
    let wins = is_ringed && row.picking == Picking::One;
    let look =
        Look::new(text.say(&name(target, wins)), classes!(class, is_ringed.then_some("winning")));
    let look = if row.picking == Picking::Several {
        look.switched(row.picked == Some(target))
    } else {
        look
    };
    let content = html! { <>{wins.then(tick_mark).unwrap_or_default()}{hand}</> };
    row.targets.button(target, Look { style, ..look }, content)
}

fn next_token(row: &HeapRowProps, colour: Option<Classes>) -> Html {
    let mark = (!row.ticked.is_empty()).then(tick_mark);
    if row.staying > row.heap.size {
        html! { <span class={classes!("stone", colour)}>{mark}</span> }
    } else {
        html! { <span class="slot next">{icon(Icon::Plus)}{mark}</span> }
    }
}

fn tray(Tray { group, copy, offset, x, y, width, height }: Tray, odd: Option<u64>) -> Html {
    // Keyed by column, so that a bundle which stays slides to its new place.
    let key = format!("{}-{copy}-{offset}", group.column.unwrap_or(0));
    let continued = (offset > 0).then_some("continued");
    let continues = (offset + width * height < group.stones).then_some("continues");
    let style = format!("--x:{x};--y:{y};--w:{width};--h:{height}");
    html! { <span {key} class={classes!("tray", group_classes(group, odd), continued, continues)} ~style={style} /> }
}

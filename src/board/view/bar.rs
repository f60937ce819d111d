//! A heap too big to draw stone by stone: a bar to scale, in bundles, with its tick beside it.

use web_sys::Element;
use yew::prelude::*;

use super::bits::colour;
use super::targets::{Look, Targets, name, tick_mark};
use crate::board::Gesture;
use crate::controls::text::{Text, t};
use crate::games::HeapName;
use crate::text::Rounded;
use crate::variants::{Group, Heap, Offer, Target};

/// The room that the tick takes beside the bar, and that each character of a label needs.
const TICK_EM: f32 = 3.1;
const CHARACTER_EM: f32 = 0.6;

pub struct Bar<'a> {
    pub index: usize,
    pub heap: &'a Heap,
    pub staying: u64,
    pub groups: &'a [Group],
    pub odd: Option<u64>,
    /// The size that fills the bar's whole width.
    pub largest: u64,
    /// The width of the bar and its tick.
    pub width_em: f32,
    pub ticked: Option<Target>,
    pub picked: Option<Target>,
    pub targets: &'a Targets,
}

/// A group's colour: its column's, or grey if it is set aside. Through the goggles, the `odd`
/// bundles glow and the rest are dim.
pub fn group_classes(group: &Group, odd: Option<u64>) -> Classes {
    let pairing = odd.map(|odd| if group.is_in(odd) { "odd" } else { "twin" });
    classes!(group.column.map_or("aside", colour), pairing)
}

pub fn bar(text: &Text, bar: &Bar) -> Html {
    let body = match &bar.heap.offer {
        Offer::Place => {
            let target = Target::Stack(bar.index);
            let look = Look::new(text.say(&name(target, bar.ticked.is_some())), "bar");
            bar.targets.button(target, look, parts(bar))
        }
        Offer::Take(counts) if counts.is_empty() => {
            html! { <span class="bar out-of-reach">{parts(bar)}</span> }
        }
        Offer::Take(counts) => chooser(text, bar, counts),
    };
    let tick = bar.ticked.map(|target| {
        let count = if let Target::Stones { count, .. } = target { Some(count) } else { None };
        let content =
            html! { <>{tick_mark()}<span>{count.map(|count| format!("−{count}"))}</span></> };
        // The bar is this heap's tab stop, and the keys reach the same move through it.
        let targets = Targets { cursor: None, ..bar.targets.clone() };
        targets.button(target, Look::new(text.say(&name(target, true)), "tick"), content)
    });
    html! { <div class="big-heap">{body}{tick.unwrap_or_default()}</div> }
}

/// A tap cuts the bar there, and opens the slider. Only a key plays what is picked.
fn chooser(text: &Text, bar: &Bar, counts: &[u64]) -> Html {
    let (heap, size, largest) = (bar.index, bar.heap.size, bar.largest);
    let label = match bar.picked {
        Some(target) => text.say(&name(target, bar.ticked == Some(target))),
        None => t!(text, "choose-how-many", heap = HeapName(heap)),
    };
    let (counts, picked) = (counts.to_vec(), bar.picked);
    let onclick = bar.targets.send.reform(move |click: MouseEvent| {
        let nearest = |wanted: u64| {
            let count = counts.iter().copied().min_by_key(|count| count.abs_diff(wanted));
            Target::Stones { heap, count: count.unwrap_or(wanted) }
        };
        match (share_of_width(&click), picked) {
            (Some(share), _) => {
                Gesture::Adjust(nearest(size.saturating_sub((share * largest as f64) as u64)))
            }
            (None, Some(target)) => Gesture::Enter { target, repeat: false },
            (None, None) => Gesture::Adjust(nearest(0)),
        }
    });
    html! {
        <button type="button" class="target bar" aria-label={label} {onclick}
            tabindex={if bar.targets.cursor.is_some() { "0" } else { "-1" }}
            onkeydown={bar.targets.cursor.or(picked).map(|target| bar.targets.on_enter(target))}>
            {parts(bar)}
        </button>
    }
}

/// How far along the bar a click was, unless it came from a key.
fn share_of_width(click: &MouseEvent) -> Option<f64> {
    let bar = click.target_dyn_into::<Element>().filter(|_| click.detail() > 0)?;
    let bounds = bar.get_bounding_client_rect();
    Some((f64::from(click.client_x()) - bounds.left()) / bounds.width())
}

fn parts(bar: &Bar) -> Html {
    let part = |stones: u64, class: Classes, label: String| {
        let share = stones as f32 / bar.largest as f32;
        let is_labelled =
            share * (bar.width_em - TICK_EM) >= label.chars().count() as f32 * CHARACTER_EM;
        html! {
            <span class={classes!("block", class)} data-text={is_labelled.then_some(label)}
                ~style={format!("width:{}%", Rounded(share * 100.0))} />
        }
    };
    let group = |group: &Group| {
        let Group { stones, repeat, .. } = *group;
        let label = if repeat > 1 { format!("{repeat}×{stones}") } else { stones.to_string() };
        part(stones * repeat, group_classes(group, bar.odd), label)
    };
    let (is_ungrouped, going) = (bar.groups.is_empty(), bar.heap.size.saturating_sub(bar.staying));
    html! {
        <>
            {for bar.groups.iter().map(group)}
            {(is_ungrouped && bar.staying > 0).then(|| part(bar.staying, Classes::new(), String::new()))}
            {(going > 0).then(|| part(going, classes!("going"), String::new()))}
        </>
    }
}

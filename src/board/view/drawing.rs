//! Puts a board together: a picture of the game, the columns that explain it, and the controls.

use std::convert::identity;
use std::rc::Rc;

use yew::prelude::*;

use super::controls::controls;
use super::heap_row::{HeapRow, HeapRowProps};
use super::moment::View;
use super::shapes;
use super::sums::{Head, parts, sums};
use super::targets::{consume, key_input};
use crate::board::{Gesture, Layout};
use crate::browser::dom;
use crate::controls::part::use_part_if_any;
use crate::controls::text::{Text, t, use_text};
use crate::text::Rounded;
use crate::variants::{Layer, Picture};

/// With more lines of stones than this, the column headings and the sum stay on screen.
const MOST_LINES_UNPINNED: u64 = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<View>,
    pub room_for_sum: bool,
    pub still: bool,
}

#[component]
pub fn Drawing(&Props { ref view, room_for_sum, still }: &Props) -> Html {
    let text = use_text();
    let shape = use_part_if_any(shapes::part_for(view.scene.game()))
        .map(|shape| shape.map_or_else(identity, |shape| shape(&text, view)))
        .unwrap_or_default();
    let heaps = match &view.scene.picture {
        Picture::Rows(heaps) => html! {
            <div class="heaps">
                for heap in 0..heaps.len() {
                    <HeapRow ..HeapRowProps::new(view, heap) />
                }
            </div>
        },
        Picture::Ring(_) | Picture::Graph(_) => Html::default(),
    };
    let head = view.bits.as_ref().map_or_else(Html::default, |bits| {
        html! { <Head bits={bits.clone()} /> }
    });
    let has_sum = room_for_sum || view.spotlight.layer == Layer::Sum;
    let sums = if has_sum { sums(&text, view, still) } else { Html::default() };
    let controls = if still { Html::default() } else { controls(&text, view) };
    let class = classes!(
        "board",
        format!("{}-pieces", view.frame.piece.key()),
        view.frame.has_columns_apart.then_some("apart"),
        (!view.frame.digits_are_sizes).then_some("derived"),
        (view.layout.lines > MOST_LINES_UNPINNED).then_some("tall"),
    );
    html! {
        <div {class} ~style={sizes(view)} role="group" aria-label={t!(text, "board")} tabindex="-1"
            aria-disabled={(!view.is_enabled).then_some("true")}
            onkeydown={on_key(&view.send)} onpointerover={on_point_at_nothing(&view.send)}
            onpointerleave={view.send.reform(|_| Gesture::Point(None))}
            onclick={on_click_beside(&view.send)}>
            // Hidden and not removed, which would have the browser restyle all that follows it.
            <span class="unseen" hidden={!view.is_enabled}>{t!(text, "board.keys")}</span>
            if view.frame.has_banner {
                {banner(&text, view)}
            }
            if view.frame.has_columns_apart {
                <div class="side-by-side">
                    {heaps}{shape}
                    if view.bits.is_some() {
                        <div class="columns">{head}{parts(&text, view)}{sums}</div>
                    }
                </div>
                <div class={classes!("foot", view.is_ready.then_some("ready"))}>{controls}</div>
            } else {
                {head}
                {heaps}{shape}
                <div class="foot">{sums}{controls}</div>
            }
        </div>
    }
}

fn sizes(view: &View) -> String {
    let Layout { font_size, name, stone, size, bit, per_line, lines, .. } = view.layout;
    let [font_size, name, stone, size, bit] = [font_size, name, stone, size, bit].map(Rounded);
    let columns = view.bits.as_ref().map_or(0, |bits| bits.bundles.len());
    format!(
        "font-size:{font_size}px;--name:{name}px;--fitted-stone:{stone}px;--size:{size}px;\
         --fitted-bit:{bit}px;--per-line:{per_line};--lines:{};--columns:{columns}",
        lines.max(1)
    )
}

/// The line above the board: the state of play, and what the preview would make of it.
fn banner(text: &Text, view: &View) -> Html {
    let remark = view.preview.as_ref().and_then(|preview| preview.remark.as_ref());
    let [state, remark] = [view.scene.banner.as_ref(), remark]
        .map(|message| message.map(|message| text.say(message)).unwrap_or_default());
    html! {
        <p class="banner">
            <span class="state">{state}</span>{" "}<span class="remark" aria-live="polite">{remark}</span>
        </p>
    }
}

fn on_key(send: &Callback<Gesture>) -> impl Fn(KeyboardEvent) + use<> {
    let send = send.clone();
    move |event| {
        // A slider moves itself.
        let is_on_slider = dom::closest(&event, "input").is_some();
        if let Some(input) =
            key_input(&event).filter(|&input| !is_on_slider || input == Gesture::Dismiss)
        {
            consume(&event);
            send.emit(input);
        }
    }
}

fn on_point_at_nothing(send: &Callback<Gesture>) -> impl Fn(PointerEvent) + use<> {
    let send = send.clone();
    move |event| {
        if dom::closest(&event, ".target").is_none() {
            send.emit(Gesture::Point(None));
        }
    }
}

fn on_click_beside(send: &Callback<Gesture>) -> impl Fn(MouseEvent) + use<> {
    let send = send.clone();
    move |event| {
        if dom::closest(&event, ".target, .controls").is_none() {
            send.emit(Gesture::Dismiss);
        }
    }
}

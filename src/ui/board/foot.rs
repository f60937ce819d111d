//! Under the heaps: the nim-sum now and after the preview, and the controls that play it.

use yew::prelude::*;

use super::{Input, Scene, keys};
use crate::browser::dom;
use crate::games::{HeapName, Move, nim_sum};
use crate::play::why::Layer;
use crate::play::words::{capitalised, order};
use crate::ui::controls::{button, icon, primary_button, sending};
use crate::ui::tags::{On, Tag, div, p, span, tag};

pub fn view(scene: &Scene, pinned: bool, send: &Callback<Input>) -> Tag {
    let with_sum = scene.bits.layer == Layer::Sum;
    let with_columns = with_sum || scene.props.room_for_sum;
    let sum = || {
        div("row sum")
            .child(with_sum.then(|| span("label").child("Nim-sum now")))
            .child(with_sum.then(|| span("size").child(scene.bits.columns.nim_sum())))
            .child(scene.bits.sum())
    };
    let idle = scene.props.on_move.is_some() && (scene.preview.is_none() || !with_columns);
    let prompt = match scene.preview.filter(|_| pinned) {
        Some(mv) => Some(controls(scene, mv, send)),
        None => idle.then(|| instruction(scene)),
    };
    div("foot")
        .class_if(with_columns, "with-columns")
        .child(with_columns.then(sum))
        .child(div("outlook").child(after(scene).filter(|_| with_sum)).child(prompt))
}

fn after(scene: &Scene) -> Option<Tag> {
    let (mv @ Move::Take { heap, count }, after) = (scene.preview?, scene.after.as_ref()?);
    let sum = nim_sum(after.heaps());
    // Stones say their own move when focused; a big heap stays focused while its move changes.
    let live = !scene.layout.draws_stones(scene.props.position.heaps()[heap]);
    let row = div("row after")
        .class_if(scene.marks.contains(&mv), "winning")
        .attr("id", "after")
        .attr("aria-live", live.then_some("polite"))
        .flag("aria-atomic", true)
        .child(span("label").child(format!("After taking {count} from {}", HeapName(heap))))
        .child(span("size").child(span("unseen").child(", nim-sum ")).child(sum))
        .child(scene.bits.plain(sum));
    Some(row)
}

fn instruction(scene: &Scene) -> Tag {
    let text = if scene.props.position.heaps().iter().all(|&size| scene.layout.draws_stones(size)) {
        "Pick a stone to take it and all that follow it."
    } else {
        "Pick a heap, then choose how many to take."
    };
    p(text).class("instruction")
}

/// These are outside the tab order: the arrow keys and Enter do the same on the board itself.
fn controls(scene: &Scene, mv: Move, send: &Callback<Input>) -> Tag {
    let Move::Take { heap, count } = mv;
    let size = scene.props.position.heaps()[heap];
    let confirm = primary_button(capitalised(&order(mv)), send.reform(|()| Input::Confirm))
        .attr("tabindex", "-1");
    if scene.layout.draws_stones(size) {
        return div("take").child(confirm);
    }
    let position = scene.props.position.clone();
    let adjust = send.reform(move |count| {
        Input::Adjust(keys::nearest(&position, Some(Move::Take { heap, count })).unwrap_or(mv))
    });
    let nudge = |label: &'static str, sign, count| {
        button(icon(sign), sending(&adjust, count))
            .class("square")
            .label(label)
            .attr("tabindex", "-1")
    };
    let (fewer, more) =
        (nudge("One fewer", "minus", count - 1), nudge("One more", "plus", count + 1));
    let slider = tag("input")
        .attr("type", "range")
        .attr("tabindex", "-1")
        .attr("min", "1")
        .attr("max", size.to_string())
        .value(&count.to_string())
        .label("Stones to take")
        .attr("aria-valuetext", scene.name(mv))
        .on(On::oninput, move |event| adjust.emit(dom::typed(&event).parse().unwrap_or(count)));
    div("take").child(fewer).child(slider).child(more).child(confirm)
}

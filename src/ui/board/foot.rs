//! Under the rows: the sum now and after the preview, and the controls that play it.

use yew::prelude::*;

use super::input::Input;
use super::scene::Scene;
use super::{graph, keys};
use crate::browser::dom;
use crate::games::{Move, Position};
use crate::play::why::Layer;
use crate::play::words::{capitalised, doing, order};
use crate::ui::controls::{button, button_if, icon, sending};
use crate::ui::tags::{On, Tag, div, p, span, tag};

pub fn view(scene: &Scene, send: &Callback<Input>) -> Tag {
    let tally = scene.facts.tally.as_ref().filter(|_| scene.bits.layer == Layer::Sum);
    let with_columns = tally.is_some() || (scene.props.room_for_sum && scene.facts.tally.is_some());
    let sum = || {
        div("row sum")
            .child(tally.map(|tally| span("label").child(tally.sum_label)))
            .child(tally.map(|tally| span("size").child(tally.total)))
            .child(scene.bits.sum())
    };
    let idle = scene.props.on_move.is_some() && (scene.after.is_none() || !with_columns);
    let prompt = match scene.pinned {
        Some(mv) => Some(controls(scene, mv, send)),
        None => idle.then(|| p(instruction(scene)).class("instruction")),
    };
    div("foot")
        .class_if(with_columns, "with-columns")
        .child(with_columns.then(sum))
        .child(div("outlook").child(tally.and_then(|_| after(scene))).child(prompt))
}

fn after(scene: &Scene) -> Option<Tag> {
    let (mv, tally) = (scene.preview?, scene.tally_after.as_ref()?);
    let label = match scene.props.on_move {
        None if scene.props.refuting => format!("If Nimatron replies by {}", doing(mv)),
        _ => format!("After {}", doing(mv)),
    };
    let row = div("row after")
        .class_if(scene.is_marked(mv), "winning")
        .attr("id", "after")
        .child(span("label").child(label))
        .child(span("size").child(span("unseen").child(": ")).child(tally.total))
        .child(scene.bits.plain(tally.sum));
    Some(row)
}

fn instruction(scene: &Scene) -> &'static str {
    match &scene.props.position {
        Position::Circular(_) => "Pick a stone, then any neighbours to go with it.",
        Position::Graph(_) => "Pick a vertex, then the edges to remove.",
        Position::Building(game) if game.to_place() > 0 => "Pick a stack to put a token on it.",
        position if position.heaps().iter().all(|&size| scene.layout.draws_stones(size)) => {
            "Pick a stone to take it and all that follow it."
        }
        _ => "Pick a heap, then choose how many to take.",
    }
}

/// These are outside the tab order: the keys do the same on the board itself.
fn controls(scene: &Scene, mv: Move, send: &Callback<Input>) -> Tag {
    let position = &scene.props.position;
    let label = match mv {
        Move::Cut(_) => "Remove".into(),
        _ => capitalised(&order(mv)),
    };
    let confirm =
        button_if(scene.after.is_some(), &label, send.reform(|()| Input::Confirm)).class("primary");
    let adjust = {
        let position = position.clone();
        send.reform(move |amount: u64| {
            let wanted = match mv {
                Move::Take { heap, .. } => Move::Take { heap, count: amount },
                Move::Arc { start, .. } => Move::Arc { start, length: amount as usize },
                _ => mv,
            };
            Input::Adjust(keys::nearest(&position, Some(wanted)).unwrap_or(mv))
        })
    };
    let nudge = |label: &'static str, sign, amount| {
        button(icon(sign), sending(&adjust, amount))
            .class("square")
            .label(label)
            .attr("tabindex", "-1")
    };
    let stepper = |amount: u64, slider: Option<Tag>| {
        div("take").child(nudge("One fewer", "minus", amount - 1)).child(slider).child(nudge(
            "One more",
            "plus",
            amount + 1,
        ))
    };
    let controls = match (mv, position) {
        (Move::Take { heap, count }, _) if !scene.layout.draws_stones(position.heaps()[heap]) => {
            let adjust = adjust.clone();
            let slider = tag("input")
                .attr("type", "range")
                .attr("tabindex", "-1")
                .attr("min", "1")
                .attr("max", scene.facts.reach[heap].to_string())
                .value(&count.to_string())
                .label("Stones to take")
                .attr("aria-valuetext", scene.name(mv))
                .on(On::oninput, move |event| {
                    adjust.emit(dom::typed(&event).parse().unwrap_or(count))
                });
            stepper(count, Some(slider))
        }
        (Move::Arc { length, .. }, _) => stepper(length as u64, None),
        (Move::Cut(star), Position::Graph(game)) => {
            div("take").child(graph::edge_switches(scene, game, star))
        }
        _ => div("take"),
    };
    controls.child(confirm.attr("tabindex", "-1"))
}

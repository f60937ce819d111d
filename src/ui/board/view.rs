//! Puts a board together: a picture of the game, and the columns that explain it.

use yew::Callback;

use super::input::Input;
use super::scene::Scene;
use super::spread::Point;
use super::{foot, graph, heaps, ring};
use crate::games::Position;
use crate::play::tally::{Row, Scale, Tally};
use crate::play::variants::explained;
use crate::play::why::Layer;
use crate::ui::tags::{Tag, div, p, span};

/// Whether each heap's bits fit on its own row. Otherwise the columns stand apart.
pub fn has_inline_bits(position: &Position) -> bool {
    !matches!(position, Position::Circular(_) | Position::Graph(_) | Position::Fibonacci(_))
}

pub fn fill(board: Tag, scene: &Scene, points: &[Option<Point>], send: &Callback<Input>) -> Tag {
    let position = &scene.props.position;
    let head = div("row head").child(scene.bits.header());
    // A stone says its own move when focused, but a selection changes under a focus that stays.
    let spoken = scene.pinned.filter(|_| scene.after.is_some()).map(|mv| scene.name(mv));
    let board = board.child(span("unseen").live().child(spoken)).child(banner(scene));
    if has_inline_bits(position) {
        return board.child(head).children(heaps::rows(scene, true)).child(foot::view(scene, send));
    }
    let picture = match position {
        Position::Circular(game) => ring::view(scene, game),
        Position::Graph(game) => graph::view(scene, game, points),
        _ => div("lone-heap").children(heaps::rows(scene, false)),
    };
    let rows = scene.facts.tally.as_ref().filter(|_| !scene.bits.bundles.is_empty()).map(|tally| {
        let rows = div("parts").children(
            tally.rows.iter().enumerate().map(|(index, row)| part(scene, tally, index, row)),
        );
        div("table").child(head).child(rows)
    });
    let columns = div("beside-picture").child(rows).child(foot::view(scene, send));
    board.child(div("apart").child(picture).child(columns))
}

/// The line above the board: the state of play, and what the preview would make of it.
fn banner(scene: &Scene) -> Option<Tag> {
    let props = scene.props;
    let ([mover, other], game) = (props.players, explained(&props.position));
    let banner = game.banner([mover, other]);
    let remark = scene
        .after
        .as_ref()
        .and_then(|after| explained(after).remark([other, mover], props.spotlight.marks));
    // A game that makes remarks keeps the line for them, so that nothing jumps.
    let has_line = banner.is_some() || scene.facts.tally.is_none();
    has_line.then(|| {
        p(span("state").child(banner))
            .class("banner")
            .child(" ")
            .child(span("remark").live().child(remark))
    })
}

fn part(scene: &Scene, tally: &Tally, index: usize, row: &Row) -> Tag {
    // The move changes one part, by just what it changes the sum.
    let after = scene.tally_after.as_ref().map_or(row.digits, |after| match tally.scale {
        Scale::Fibonacci => after.rows[index].digits,
        _ if after.rows.contains(row) => row.digits,
        _ => row.digits ^ tally.sum ^ after.sum,
    });
    let value =
        (tally.scale == Scale::Binary && scene.bits.layer >= Layer::Bits).then_some(row.digits);
    div("row")
        .child(span("label").child(row.label.as_str()).child(value.map(|_| " = heap")))
        .child(span("size").child(value))
        .child(scene.bits.heap(index, row.digits, after))
}

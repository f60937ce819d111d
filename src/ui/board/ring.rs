//! A ring of stones. Picking one selects it, and picking a neighbour adds that.

use super::input::Target;
use super::scene::{Scene, mark};
use crate::games::{Circular, MOST_TAKEN, Move};
use crate::play::words::joined;
use crate::ui::tags::{Tag, div, span};

fn covers(game: &Circular, mv: Option<Move>, stone: usize) -> bool {
    matches!(mv, Some(Move::Arc { start, length }) if (stone + game.ring() - start) % game.ring() < length)
}

/// The selection after picking `stone`.
fn picking(game: &Circular, selected: Option<Move>, stone: usize) -> Move {
    let ring = game.ring();
    let (start, length) = match selected {
        Some(Move::Arc { start, length }) if start == stone => (start, length),
        Some(Move::Arc { start, length })
            if length < MOST_TAKEN && (start + length) % ring == stone =>
        {
            (start, length + 1)
        }
        Some(Move::Arc { start, length }) if length < MOST_TAKEN && (stone + 1) % ring == start => {
            (stone, length + 1)
        }
        Some(Move::Arc { start, length }) if (start + length - 1) % ring == stone => {
            (start, length - 1)
        }
        _ => (stone, 1),
    };
    Move::Arc { start, length }
}

pub fn view(scene: &Scene, game: &Circular) -> Tag {
    let starts_at = |mv: Move, stone| matches!(mv, Move::Arc { start, .. } if start == stone);
    let place = |stone: usize| {
        if !game.has(stone) {
            return span("slot").class_if(covers(game, scene.props.last_move, stone), "just-taken");
        }
        let wins = |&length: &usize| scene.is_marked(Move::Arc { start: stone, length });
        let winning: Vec<usize> = (1..=MOST_TAKEN).filter(wins).collect();
        let target = Target::selecting(picking(game, scene.pinned, stone));
        scene
            .button(target, scene.cursor.is_some_and(|cursor| starts_at(cursor, stone)))
            .class("stone")
            .class_if(covers(game, scene.preview, stone), "going")
            .child(span("number").attr("data-text", (stone + 1).to_string()))
            .child((!winning.is_empty()).then(|| mark().attr("data-text", joined(winning, ","))))
    };
    let stones = (0..game.ring()).map(|stone| place(stone).style(format!("--index:{stone}")));
    div("picture").style(format!("--count:{}", game.ring())).child(div("ring").children(stones))
}

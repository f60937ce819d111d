//! Where the keys lead.

use super::graph::edges_at;
use super::layout::Layout;
use crate::games::{Circular, Game, Graph, Move, Position, Star};

/// The legal move nearest to `wanted`: at the same heap, stone or vertex if that has any.
pub fn nearest(position: &Position, wanted: Option<Move>) -> Option<Move> {
    let place = |mv| match mv {
        Move::Take { heap, count } => (heap, count),
        Move::Place { stack } => (stack, 1),
        Move::Arc { start, length } => (start, length as u64),
        Move::Cut(star) => (star.centre.into(), 1),
    };
    let (spot, amount) = wanted.map_or((0, 1), place);
    if let Position::Graph(game) = position {
        // A graph can have too many moves to look through.
        return (0..26).find_map(|step| first_edge(game, ((spot + step) % 26) as u8));
    }
    position
        .legal_moves()
        .min_by_key(|&mv| (place(mv).0.abs_diff(spot), place(mv).1.abs_diff(amount)))
}

/// The smallest move at the same place, where the cursor rests after a move.
pub fn least(mv: Move) -> Move {
    match mv {
        Move::Take { heap, .. } => Move::Take { heap, count: 1 },
        Move::Arc { start, .. } => Move::Arc { start, length: 1 },
        _ => mv,
    }
}

/// The move that a key goes to, or `None` for a key that the board leaves to the page.
pub fn follow(key: &str, position: &Position, layout: &Layout, from: Move) -> Option<Move> {
    let wanted = match (position, from) {
        (Position::Graph(game), Move::Cut(star)) => return in_graph(key, game, star),
        (Position::Circular(game), Move::Arc { start, length }) => {
            in_ring(key, game, start, length)?
        }
        (_, Move::Take { heap, count }) => in_heaps(key, position, layout, heap, count)?,
        (_, Move::Place { stack }) if key == "ArrowUp" => {
            Move::Place { stack: stack.saturating_sub(1) }
        }
        (_, Move::Place { stack }) if key == "ArrowDown" => Move::Place { stack: stack + 1 },
        _ => return None,
    };
    nearest(position, Some(wanted))
}

fn in_heaps(
    key: &str,
    position: &Position,
    layout: &Layout,
    heap: usize,
    count: u64,
) -> Option<Move> {
    let sizes = position.heaps();
    // Stones go from the right, so left takes more. A big heap follows its slider instead.
    let (more, fewer) = if layout.draws_stones(sizes[heap]) {
        (["ArrowLeft", "Home"], ["ArrowRight", "End"])
    } else {
        (["ArrowRight", "End"], ["ArrowLeft", "Home"])
    };
    let playable = |&heap: &usize| position.after(Move::Take { heap, count: 1 }).is_ok();
    let (heap, count) = match key {
        "ArrowUp" => (0..heap).rev().find(playable).map_or((heap, count), |heap| (heap, 1)),
        "ArrowDown" => {
            (heap + 1..sizes.len()).find(playable).map_or((heap, count), |heap| (heap, 1))
        }
        "PageUp" => (heap, count + 10),
        "PageDown" => (heap, count.saturating_sub(10)),
        _ if key == more[0] => (heap, count + 1),
        _ if key == fewer[0] => (heap, count - 1),
        _ if key == more[1] => (heap, sizes[heap]),
        _ if key == fewer[1] => (heap, 1),
        _ => return None,
    };
    Some(Move::Take { heap, count })
}

fn in_ring(key: &str, game: &Circular, start: usize, length: usize) -> Option<Move> {
    let ring = game.ring();
    let round = |step: usize| {
        (1..=ring).map(|turn| (start + turn * step) % ring).find(|&stone| game.has(stone))
    };
    let (start, length) = match key {
        "ArrowRight" => (round(1)?, length),
        "ArrowLeft" => (round(ring - 1)?, length),
        "ArrowUp" => (start, length + 1),
        "ArrowDown" => (start, length - 1),
        _ => return None,
    };
    Some(Move::Arc { start, length })
}

fn first_edge(game: &Graph, centre: u8) -> Option<Move> {
    let end = edges_at(game, centre).first()?.other_end(centre)?;
    Some(Move::Cut(Star { centre, ends: 1 << end }))
}

/// Left and Right go between vertices, Up and Down through every choice of edges, and a letter
/// switches the edge to that vertex.
fn in_graph(key: &str, game: &Graph, Star { centre, ends }: Star) -> Option<Move> {
    let all = edges_at(game, centre)
        .iter()
        .filter_map(|edge| edge.other_end(centre))
        .fold(0u32, |all, end| all | 1 << end);
    let round = |step: u32| {
        (1..=26).find_map(|turn| first_edge(game, ((u32::from(centre) + turn * step) % 26) as u8))
    };
    let ends = match (key, key.as_bytes()) {
        ("ArrowRight", _) => return round(1),
        ("ArrowLeft", _) => return round(25),
        ("ArrowUp", _) => ends.wrapping_sub(all) & all,
        ("ArrowDown", _) => ends.wrapping_sub(1) & all,
        (_, &[end @ b'a'..=b'z']) if all >> (end - b'a') & 1 == 1 => ends ^ 1 << (end - b'a'),
        _ => return None,
    };
    Some(Move::Cut(Star { centre, ends }))
}

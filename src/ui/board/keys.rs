//! Where the arrow keys lead.

use super::layout::Layout;
use crate::games::{Game, Move, Position};

/// The legal move nearest to `wanted`: in the same heap if it has any.
pub fn nearest(position: &Position, wanted: Option<Move>) -> Option<Move> {
    let Some(Move::Take { heap, count }) = wanted else {
        return position.legal_moves().next();
    };
    position.legal_moves().min_by_key(|mv| {
        let Move::Take { heap: other, count: taken } = *mv;
        (other.abs_diff(heap), taken.abs_diff(count))
    })
}

/// The move that a key goes to, or `None` for a key that the board leaves to the page.
pub fn follow(key: &str, position: &Position, layout: &Layout, from: Move) -> Option<Move> {
    let Move::Take { heap, count } = from;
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
    nearest(position, Some(Move::Take { heap, count }))
}

//! Starts that you can win.

use fastrand::Rng;

use super::fields::Fields;
use super::settings::{BOARD_LIMITS, Side};
use super::variants::{Variant, read_start};
use crate::games::{Game, Mode, Position};

/// Who must start for you to be able to win.
pub fn first_for_a_win(start: &Position) -> Side {
    if start.mover_wins() { Side::You } else { Side::Opponent }
}

/// A start from a query of the variant's own settings, such as a preset's.
pub fn preset(variant: &Variant, query: &str) -> Position {
    let fields = Fields::decode(query).with("variant", variant.name);
    read_start(&fields, BOARD_LIMITS).expect("the tests read every preset")
}

/// A start from `values` that you can win when `first` starts. Some games have none, such as a
/// ring that you start, so check [`first_for_a_win`].
pub fn random_start(
    variant: &Variant,
    values: &dyn Fn(&mut Rng) -> Vec<String>,
    mode: Mode,
    first: Side,
    rng: &mut Rng,
) -> Position {
    let mut draw = || preset(variant, &variant.fields(&values(rng), mode).to_query());
    let wanted = (0..300).map(|_| draw()).find(|start| first_for_a_win(start) == first);
    wanted.unwrap_or_else(draw)
}

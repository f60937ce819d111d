//! Fills the solver's answers into a lesson's sentences: `{sum 3 4 5}` becomes `2`.

use super::quiz::reachable_values;
use crate::games::{Circular, Game, Limits, Mode, Move, Nim, Position, nim_sum, parse_heaps};
use crate::play::variants::explained;
use crate::play::words::{binary, joined, list, order, split};

/// `None` if a placeholder is malformed, or claims what is not so.
pub fn fill(template: &str) -> Option<String> {
    let mut parts = template.split('{');
    let mut text = parts.next()?.to_owned();
    for part in parts {
        let (placeholder, rest) = part.split_once('}')?;
        text += &fact(placeholder)?;
        text += rest;
    }
    Some(text)
}

fn fact(placeholder: &str) -> Option<String> {
    let (name, numbers) = placeholder.split_once(' ')?;
    let heaps = parse_heaps(numbers, Limits::NONE).ok()?;
    let (name, mode) =
        name.strip_prefix("misere-").map_or((name, Mode::Normal), |name| (name, Mode::Misere));
    let game = Nim::new(&*heaps, mode);
    Some(match (name, &*game.winning_moves()) {
        ("sum", _) => nim_sum(&heaps).to_string(),
        ("xor", _) => equation(&heaps),
        ("add", _) => heaps.iter().sum::<u64>().to_string(),
        ("split", _) => split(heaps[0]),
        ("bits", _) => binary(heaps[0]),
        ("arc", _) => explained(&arc(heaps[0])?).tally()?.total.to_string(),
        ("arc-options", _) => {
            let reachable = reachable_values(&arc(heaps[0])?);
            list(&(0..32u64).filter(|value| reachable >> value & 1 == 1).collect::<Vec<_>>(), "and")
        }
        ("count", winning) => winning.len().to_string(),
        ("move", &[only]) => order(only),
        ("safe", []) | ("unsafe", [_, ..]) => list(&heaps, "and"),
        _ => return None,
    })
}

/// A ring with one arc of this length left.
fn arc(length: u64) -> Option<Position> {
    Position::from(Circular::new(length + 1, Mode::Normal).ok()?)
        .after(Move::Arc { start: 0, length: 1 })
        .ok()
}

/// `3 ⊕ 4 ⊕ 5 = 2`, unbroken by line ends.
pub fn equation(heaps: &[u64]) -> String {
    format!("{}\u{a0}=\u{a0}{}", joined(heaps, "\u{a0}⊕\u{a0}"), nim_sum(heaps))
}

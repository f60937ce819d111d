//! The facts that a lesson file names, worked out by the solver: `sum 3 4 5` is 2.

use super::values::{reachable_values, value};
use crate::games::{Circular, Game, Limits, Mode, Move, Nim, Position, nim_sum, parse_heaps};
use crate::text::{Arg, list};
use crate::variants::{Phrasing, explained};

/// The fact as a message's argument, or the reason that it is malformed or false.
pub fn work_out(fact: &str) -> Result<Arg, String> {
    let (name, numbers) = fact.split_once(' ').unwrap_or((fact, ""));
    let heaps = parse_heaps(numbers, Limits::NONE).map_err(|error| error.to_string())?;
    let (name, mode) = match name.strip_prefix("misere-") {
        Some(name) => (name, Mode::Misere),
        None => (name, Mode::Normal),
    };
    let game = Position::from(Nim::new(&*heaps, mode));
    let winning = game.winning_moves();
    let is_false = || format!("“{fact}” is false: winning moves from there: {}.", winning.len());
    Ok(match (name, &*heaps) {
        ("sum", _) => nim_sum(&heaps).into(),
        ("xor", _) => list::equation(&heaps).into(),
        ("rescue", [kept @ .., _]) => list::equation(&[kept, &[nim_sum(&heaps)]].concat()).into(),
        ("add", _) => heaps.iter().sum::<u64>().into(),
        ("or", _) => heaps.iter().fold(0, |any, size| any | size).into(),
        ("power", &[base, exponent]) => base.saturating_pow(exponent as u32).into(),
        ("split", &[size]) => list::split(size),
        ("bits", &[size]) => list::bits(size, size),
        ("arc", &[length]) => value(&arc(length)?).into(),
        ("arc-options", &[length]) => list::and(reachable_values(&arc(length)?)),
        ("count", _) => winning.len().into(),
        ("move", _) => match *winning {
            [only] => explained(&game).describe_move(only, Phrasing::Advice).into(),
            _ => return Err(is_false()),
        },
        ("safe", _) if winning.is_empty() => list::and(heaps),
        ("unsafe", _) if !winning.is_empty() => list::and(heaps),
        ("safe" | "unsafe", _) => return Err(is_false()),
        _ => return Err(format!("“{fact}” is not a kind of fact that the solver knows.")),
    })
}

/// A ring with one arc of this length left.
pub fn arc(length: u64) -> Result<Position, String> {
    Circular::new(length.saturating_add(1), Mode::Normal)
        .and_then(|ring| Position::from(ring).after(Move::Arc { start: 0, length: 1 }))
        .map_err(|error| error.to_string())
}

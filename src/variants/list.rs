//! The list of games, and reading and writing a start in any of them.

use super::explained::Explained;
use super::variant::{Given, Variant};
use super::{
    building, candy, circular, fibonacci, graph, greedy, moore, nim, subtraction, wythoff,
};
use crate::games::{ErrorKind, Game, Limits, Mode, Position};
use crate::text::{Choice, Fields, Problem, Refusal, msg};

/// In the order of the picker. The first is the default.
pub static VARIANTS: &[&Variant] = &[
    &nim::VARIANT,
    &subtraction::VARIANT,
    &greedy::VARIANT,
    &fibonacci::VARIANT,
    &wythoff::VARIANT,
    &moore::VARIANT,
    &circular::VARIANT,
    &graph::VARIANT,
    &building::VARIANT,
    &candy::VARIANT,
];

pub fn explained(position: &Position) -> &dyn Explained {
    match position {
        Position::Nim(game) => game,
        Position::Subtraction(game) => game,
        Position::Greedy(game) => game,
        Position::Fibonacci(game) => game,
        Position::Circular(game) => game,
        Position::Graph(game) => game,
        Position::Building(game) => game,
        Position::Candy(game) => game,
        Position::SubtractionSet(game) => game,
        Position::Wythoff(game) => game,
        Position::Moore(game) => game,
    }
}

/// The game that the settings name. It refuses those that belong to another.
pub fn read_variant(fields: &Fields) -> Result<&'static Variant, Refusal> {
    let names: Vec<&str> = VARIANTS.iter().map(|variant| variant.name).collect();
    let variant = VARIANTS[fields.index_among("variant", &names)?.unwrap_or(0)];
    for parameter in VARIANTS.iter().flat_map(|variant| variant.parameters) {
        let field = parameter.name;
        let is_own = variant.parameters.iter().any(|own| own.name == field);
        if fields.text(field)?.is_some() && !is_own {
            let message = msg!("not-for-this-game", field, game = (variant.title)());
            return Err(Refusal::new(field, Problem::new(ErrorKind::Inapplicable, message)));
        }
    }
    Ok(variant)
}

pub fn read_start(fields: &Fields, limits: Limits) -> Result<Position, Refusal> {
    let variant = read_variant(fields)?;
    let given = Given::new(fields, fields.choice("mode")?.unwrap_or_default());
    variant.start(&Given { heaps: variant.read_heaps(fields, limits)?.as_deref(), ..given })
}

/// The settings of a start. Classic Nim and normal play go without saying.
pub fn write_start(start: &Position) -> Fields {
    let game = explained(start);
    let mut fields = Fields::default();
    if game.variant().name != nim::VARIANT.name {
        fields.push("variant", game.variant().name);
    }
    fields = fields.and(&game.settings());
    if start.mode() != Mode::Normal {
        fields.push("mode", start.mode().name());
    }
    fields
}

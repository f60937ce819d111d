//! Every variant, and reading and writing a start in any of them.

use super::diagram::Diagram;
use super::explained::Explained;
use super::spotlight::{Spotlight, Step};
use super::variant::{Given, Variant};
use crate::games::list::with_every_game;
use crate::games::{ErrorKind, Game, Limits, Mode, Position};
use crate::text::{Choice, Fields, Problem, Refusal, msg};

macro_rules! variants {
    ($($file:ident::$game:ident $(=> $variant:ident)?,)*) => {
        /// In the order of the picker. The first is the default.
        pub static VARIANTS: &[&Variant] = &[$($(&super::$variant::VARIANT,)?)*];

        pub fn explained(position: &Position) -> &dyn Explained {
            match position {
                $(Position::$game(game) => game,)*
            }
        }

        pub fn diagram(position: &Position, start: &[u64], spotlight: Spotlight) -> Option<Diagram> {
            match position {
                $(Position::$game(game) => game.diagram(start, spotlight),)*
            }
        }

        pub fn why(position: &Position) -> Vec<Step> {
            match position {
                $(Position::$game(game) => game.why(),)*
            }
        }
    };
}

with_every_game!(variants);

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
    if game.variant() != VARIANTS[0] {
        fields.push("variant", game.variant().name);
    }
    fields = fields.and(&game.settings());
    if start.mode() != Mode::Normal {
        fields.push("mode", start.mode().name());
    }
    fields
}

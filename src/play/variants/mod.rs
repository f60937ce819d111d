//! The list of variants: how each is set up, and how it explains itself.

mod building;
mod candy;
mod circular;
mod fibonacci;
mod graph;
mod greedy;
mod nim;
mod parts;
mod subtraction;

use fastrand::Rng;

use super::fields::{Choice, Fields, Refusal};
use super::settings::Side;
use super::tally::Tally;
use super::why::Step;
use super::words::joined;
use crate::games::{Error, ErrorKind, Limits, Mode, Move, Position, parse_heaps, parse_number};

pub const VARIANTS: [&Variant; 8] = [
    &nim::VARIANT,
    &subtraction::VARIANT,
    &greedy::VARIANT,
    &fibonacci::VARIANT,
    &circular::VARIANT,
    &graph::VARIANT,
    &building::VARIANT,
    &candy::VARIANT,
];

pub struct Variant {
    /// Its name in links.
    pub name: &'static str,
    pub title: &'static str,
    /// The rule in one sentence.
    pub summary: &'static str,
    /// What a move takes.
    pub piece: &'static str,
    /// SVG paths in a 48 by 32 box: dots for stones, and lines.
    pub picture: [&'static str; 2],
    /// The settings that make up a start: name, label in the form, default.
    pub settings: &'static [[&'static str; 3]],
    /// Who starts unless told otherwise, so that the default game can be won.
    pub first: Side,
    /// Why it has no misère play, if it has none.
    pub no_misere: Option<&'static str>,
    /// A label and a query each.
    pub presets: &'static [[&'static str; 2]],
    /// The values of `settings` for a random start.
    pub random: fn(&mut Rng) -> Vec<String>,
    build: fn(&Start) -> Result<Position, Refusal>,
}

/// What the page says and shows about a position.
pub trait Explained {
    fn variant(&self) -> &'static Variant;

    /// The values of the variant's `settings` that start at this position.
    fn values(&self) -> Vec<String>;

    /// What a move is.
    fn rule(&self) -> String {
        self.variant().summary.into()
    }

    /// The columns. There are none where a nim-sum would mislead.
    fn tally(&self) -> Option<Tally>;

    /// Why the verdict is what it is. Without `binary` it does not speak of columns or sums.
    fn reason(&self, binary: bool) -> String;

    /// Show me why, for a game that is not over.
    fn why(&self) -> Vec<Step>;

    /// What players need to know that the stones do not show. The mover is named first.
    fn banner(&self, _players: [&str; 2]) -> Option<String> {
        None
    }

    /// What more to say about the move that led here while it is only previewed.
    fn remark(&self, _players: [&str; 2], _hints: bool) -> Option<String> {
        None
    }

    /// Narrows moves that are equally good for winning, by any second aim.
    fn prefer(&self, moves: Vec<Move>) -> Vec<Move> {
        moves
    }
}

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
    }
}

/// The fields of a start, with a variant's defaults filled in.
struct Start {
    fields: Fields,
    mode: Mode,
    limits: Limits,
}

impl Start {
    fn heaps(&self) -> Result<Vec<u64>, Refusal> {
        self.fields.parse("heaps", "", |text| parse_heaps(text, self.limits))
    }

    fn number(&self, field: &'static str) -> Result<u64, Refusal> {
        let within = |error: Error| error.within(format_args!("“{field}”"));
        self.fields.parse(field, "", |text| parse_number(text, u64::MAX).map_err(within))
    }
}

/// Lays a game's own refusal at a field's door.
fn built<G: Into<Position>>(
    field: &'static str,
    game: Result<G, Error>,
) -> Result<Position, Refusal> {
    game.map(Into::into).map_err(|error| Refusal { field, error })
}

/// `count` different sizes of up to `largest`, as a setting.
pub fn random_heaps(count: usize, largest: u64, rng: &mut Rng) -> String {
    let mut sizes: Vec<u64> = (1..=largest).collect();
    rng.shuffle(&mut sizes);
    joined(&sizes[..count], ",")
}

pub fn read_start(fields: &Fields, limits: Limits) -> Result<Position, Refusal> {
    let variant = VARIANTS
        [fields.index_among("variant", &VARIANTS.map(|variant| variant.name))?.unwrap_or(0)];
    let mut start = Start {
        fields: Fields::default(),
        mode: fields.choice("mode")?.unwrap_or_default(),
        limits,
    };
    for &[name, ..] in VARIANTS.iter().flat_map(|variant| variant.settings) {
        match (variant.settings.iter().find(|[own, ..]| *own == name), fields.text(name)?) {
            (Some([.., default]), given) => {
                start.fields = start.fields.with(name, given.unwrap_or(default))
            }
            (None, Some(_)) => {
                return Err(Refusal::new(
                    name,
                    ErrorKind::Inapplicable,
                    format!("“{name}” does not apply to {}.", variant.title),
                ));
            }
            (None, None) => {}
        }
    }
    if let (Mode::Misere, Some(why)) = (start.mode, variant.no_misere) {
        return Err(Refusal::new(
            "mode",
            ErrorKind::Inapplicable,
            format!("{} has no misère play: {why}.", variant.title),
        ));
    }
    (variant.build)(&start)
}

impl Variant {
    /// The fields of a start with these values. Classic Nim and normal play go without saying.
    pub fn fields(&self, values: &[String], mode: Mode) -> Fields {
        let mut fields = Fields::default();
        if self.name != nim::VARIANT.name {
            fields.push("variant", self.name);
        }
        self.settings.iter().zip(values).for_each(|([name, ..], value)| fields.push(name, value));
        if mode != Mode::Normal {
            fields.push("mode", mode.name());
        }
        fields
    }
}

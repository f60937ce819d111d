//! What is known of a game before it has a position: its name, and how it is set up.

use fastrand::Rng;

use crate::games::{Error, ErrorKind, Limits, Mode, Position, Reader, Reading, parse_number};
use crate::text::{Ambiguity, Fields, LAYOUT, Message, Problem, Refusal, list, msg};

pub struct Variant {
    /// Its name in links.
    pub name: &'static str,
    pub title: fn() -> Message,
    /// The rule in one sentence.
    pub summary: fn() -> Message,
    pub piece: Piece,
    pub icon: Icon,
    /// The settings that make up a start. The first gives the pieces, and any others the rules.
    pub parameters: &'static [Parameter],
    /// Who starts unless told otherwise, so that the default game can be won.
    pub starter: Starter,
    /// Why it has no misère play, if it has none.
    pub no_misere: Option<fn() -> Message>,
    pub cases: CaseLimits,
    pub presets: fn(Mode) -> Vec<Preset>,
    pub random: fn(Mode, &mut Rng) -> Position,
    /// Builds the start from the settings given, with defaults for the rest.
    pub(super) read: fn(&Given) -> Result<Position, Refusal>,
}

/// How Analyze takes a file of the game's positions.
#[derive(Clone, Copy)]
pub struct CaseLimits {
    /// How many numbers each has, if that is fixed.
    pub heaps: Option<usize>,
    /// As many as can be answered at once.
    pub most: usize,
}

impl CaseLimits {
    pub const BY_FORMULA: Self = Self { heaps: None, most: 100_000 };
    pub const BY_SEARCH: Self = Self { heaps: None, most: 100 };
}

/// What a move takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Stone,
    Token,
    Candy,
    Edge,
}

impl Piece {
    /// Its key in messages, and its class in the style sheet.
    pub fn key(self) -> &'static str {
        match self {
            Self::Stone => "stone",
            Self::Token => "token",
            Self::Candy => "candy",
            Self::Edge => "edge",
        }
    }
}

/// SVG paths in a 48 by 32 box.
pub struct Icon {
    /// Drawn with a thick round pen, so that `M8 6h0` is a stone.
    pub dots: &'static str,
    pub lines: &'static str,
}

pub struct Parameter {
    /// Its name in links.
    pub name: &'static str,
    /// Its label in the Setup form.
    pub label: fn() -> Message,
    /// The setting that it stands in for. Only one of the two may be given.
    pub rival: Option<&'static str>,
}

pub const HEAPS: Parameter = Parameter::new("heaps", || msg!("setup-heaps"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Person,
    Computer,
}

pub struct Preset {
    pub label: Message,
    pub start: Position,
}

impl Preset {
    /// A preset that is known by its heap sizes.
    pub fn of_heaps(start: impl Into<Position>) -> Self {
        let start = start.into();
        Self { label: msg!("preset-heaps", sizes = list::joined(start.heaps(), " ")), start }
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Variant {
    /// The start that a link with no other settings gives.
    pub fn default_start(&self) -> Position {
        let start = self.start(&Given::new(&Fields::default(), Mode::Normal));
        start.unwrap_or_else(|_| unreachable!("the tests read every default"))
    }

    pub fn is_set_up_by_heaps(&self) -> bool {
        self.parameters[0].name == HEAPS.name
    }

    /// The reader of its first setting, if that is made of numbers.
    pub fn reader(&self, limits: Limits) -> Option<Reader> {
        match self.cases.heaps {
            Some(size) => Some(Reader::new(limits).case_size(size)),
            None => self.is_set_up_by_heaps().then_some(Reader::new(limits)),
        }
    }

    /// The heaps that the fields give, in the layout that they name.
    pub fn read_heaps(&self, fields: &Fields, limits: Limits) -> Result<Option<Vec<u64>>, Refusal> {
        let Some(reader) = self.reader(limits) else { return Ok(None) };
        let reading = fields.parse(LAYOUT, str::parse::<Reading>)?;
        let reader = reading.map_or(reader, |reading| reader.reading(reading));
        fields.parse(HEAPS.name, |text| reader.heaps(text))
    }

    /// The question that the fields' heaps raise, and the answer that their layout gives.
    pub fn ambiguity(&self, fields: &Fields) -> Option<Ambiguity> {
        let error = self.reader(Limits::NONE)?.heaps(fields.typed(HEAPS.name)?).err()?;
        let chosen = fields.typed(LAYOUT).and_then(|name| name.parse().ok());
        Some(Ambiguity { chosen, ..Ambiguity::of(&error)? })
    }

    pub fn start(&self, given: &Given) -> Result<Position, Refusal> {
        if let (Some(why), Mode::Misere) = (self.no_misere, given.mode) {
            return Err(Refusal::new("mode", Problem::new(ErrorKind::Inapplicable, why())));
        }
        (self.read)(given)
    }

    /// Puts what is typed for one setting among the others. It empties any rival.
    pub fn type_in(&self, fields: Fields, field: &str, text: &str) -> Fields {
        let rival = self
            .parameters
            .iter()
            .find(|parameter| parameter.name == field)
            .and_then(|parameter| parameter.rival);
        // Other heaps raise the question of their layout afresh.
        let fields = if field == HEAPS.name { fields.without(LAYOUT) } else { fields };
        match rival.filter(|_| !text.trim().is_empty()) {
            Some(rival) => fields.with(field, text).with(rival, ""),
            None => fields.with(field, text),
        }
    }

    /// A form's values, less those that are empty because their rival is in use.
    pub fn filled_in(&self, fields: Fields) -> Fields {
        let is_empty = |name: &&str| fields.typed(name).is_some_and(|text| text.trim().is_empty());
        let empty = self.parameters.iter().filter_map(|parameter| parameter.rival).filter(is_empty);
        empty.fold(fields.clone(), Fields::without)
    }
}

/// The settings of a start, as they came in.
pub struct Given<'a> {
    pub fields: &'a Fields,
    pub mode: Mode,
    /// They are read already, since a file of cases has many.
    pub heaps: Option<&'a [u64]>,
    /// A position under the same rules, whose solver's work may be shared.
    pub like: Option<&'a Position>,
}

impl<'a> Given<'a> {
    pub fn new(fields: &'a Fields, mode: Mode) -> Self {
        Self { fields, mode, heaps: None, like: None }
    }

    pub fn heaps_or(&self, default: &[u64]) -> Vec<u64> {
        self.heaps.unwrap_or(default).to_vec()
    }

    pub fn number_or(&self, parameter: &Parameter, default: u64) -> Result<u64, Refusal> {
        let field = parameter.name;
        let parse = |text: &str| {
            parse_number(text, u64::MAX).map_err(|error| {
                Problem::from(error).within(|problem| msg!("in-field", field, problem))
            })
        };
        Ok(self.fields.parse(field, parse)?.unwrap_or(default))
    }
}

impl Parameter {
    pub const fn new(name: &'static str, label: fn() -> Message) -> Self {
        Self { name, label, rival: None }
    }

    /// The game, or its constructor's error as a refusal of this setting.
    pub fn check(&self, game: Result<impl Into<Position>, Error>) -> Result<Position, Refusal> {
        game.map(Into::into).map_err(|error| Refusal::new(self.name, error))
    }
}

/// A preset or a random start, whose numbers are written in the code.
pub fn within_limits(game: Result<impl Into<Position>, Error>) -> Position {
    game.map_or_else(
        |_| unreachable!("the tests build every preset and many random starts"),
        Into::into,
    )
}

/// `count` different sizes of up to `largest`.
pub fn random_heaps(count: usize, largest: u64, rng: &mut Rng) -> Vec<u64> {
    let mut sizes: Vec<u64> = (1..=largest).collect();
    // `Rng::shuffle` as it is on wasm32. Its order depends on the pointer's width, and seeds are stored.
    for last in 1..sizes.len() {
        sizes.swap(last, rng.u32(..=last as u32) as usize);
    }
    sizes.truncate(count);
    sizes
}

pub fn write_heaps(heaps: &[u64]) -> Fields {
    Fields::default().with(HEAPS.name, &list::joined(heaps, ","))
}

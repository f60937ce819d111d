//! The settings of a match: the one place where they are read and written.

use super::opponent::Opponent;
use super::side::Side;
use crate::games::{Game, Limits, Mode, Move, Position, parse_number, plain_text};
use crate::text::{Choice, Fields, LAYOUT, Problem, Refusal, list, msg};
use crate::variants::{Player, Sight, VARIANTS, Variant, explained, read_start, write_start};

/// What the board can draw.
pub const BOARD_LIMITS: Limits = Limits::new(12, 127);

/// What is solved where nothing need be drawn.
pub const SOLVER_LIMITS: Limits = Limits::new(100_000, u64::MAX);

/// The one vocabulary of links, attributes and `analyze`.
pub fn setting_names() -> Vec<&'static str> {
    let mut names = vec!["variant", "mode", "moves", "at", "controls", "theme", LAYOUT];
    names.extend(CHOICES);
    for parameter in VARIANTS.iter().flat_map(|variant| variant.parameters) {
        if !names.contains(&parameter.name) {
            names.push(parameter.name);
        }
    }
    names
}

/// Makes `Settings` from a table of the choices that go with a start: name, type and default.
macro_rules! settings {
    (|$start:ident| $($name:ident: $kind:ty = $default:expr,)*) => {
        const CHOICES: &[&str] = &[$(stringify!($name)),*];

        /// A start, the moves played from it, and who plays. `moves` are legal, and `at` is within them.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Settings {
            pub start: Position,
            pub moves: Vec<Move>,
            pub at: usize,
            $(pub $name: $kind,)*
        }

        impl Settings {
            /// A game not yet begun, with the default players and aids.
            pub fn new($start: Position) -> Self {
                Self { $($name: $default,)* start: $start, moves: Vec::new(), at: 0 }
            }

            fn with_choices(self, fields: &Fields) -> Result<Self, Refusal> {
                Ok(Self { $($name: fields.choice(stringify!($name))?.unwrap_or(self.$name),)* ..self })
            }

            /// In the order of `CHOICES`.
            fn chosen(&self) -> Vec<String> {
                vec![$(self.$name.name().to_owned()),*]
            }
        }
    };
}

settings! { |start|
    opponent: Opponent = Opponent::Perfect,
    first: Side = explained(&start).variant().starter.into(),
    hints: bool = true,
    binary: Sight = Sight::Binary,
}

impl Settings {
    /// Reads settings, ignoring names that are not settings.
    pub fn read(fields: &Fields, limits: Limits) -> Result<Self, Refusal> {
        let defaults = Self::new(read_start(fields, limits)?);
        let moves = fields.parse("moves", |text| read_moves(text, &defaults.start))?;
        let moves = moves.unwrap_or_default();
        let at = fields.parse("at", |text| read_at(text, moves.len()))?.unwrap_or(moves.len());
        Self { moves, at, ..defaults }.with_choices(fields)
    }

    /// Writes the start in full, and whatever else differs from the defaults.
    pub fn write(&self) -> Fields {
        let defaults = Self::new(self.start.clone());
        let mut fields = write_start(&self.start);
        let choices = CHOICES.iter().copied().zip(self.chosen().into_iter().zip(defaults.chosen()));
        let moves = ("moves", (list::joined(&self.moves, ","), String::new()));
        let at = ("at", (self.at.to_string(), self.moves.len().to_string()));
        for (name, (value, default)) in choices.chain([moves, at]) {
            if value != default {
                fields.push(name, &value);
            }
        }
        fields
    }

    /// The same players and aids, at another start.
    pub fn restarted(&self, start: Position, first: Side) -> Self {
        Self { start, first, moves: Vec::new(), at: 0, ..*self }
    }

    /// This game as it stood before the move with this index, with no later moves.
    pub fn rewound_to(&self, index: usize) -> Self {
        Self { moves: self.moves[..index].to_vec(), at: index, ..self.clone() }
    }

    /// The position after the first `at` moves.
    pub fn position(&self) -> Position {
        let mut position = self.start.clone();
        for &mv in &self.moves[..self.at] {
            let is_legal = position.play(mv).is_ok();
            assert!(is_legal, "moves are checked before they are kept");
        }
        position
    }

    /// Who makes the move with this index.
    pub fn mover_at(&self, index: usize) -> Side {
        if index.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    pub fn variant(&self) -> &'static Variant {
        explained(&self.start).variant()
    }

    pub fn mode(&self) -> Mode {
        self.start.mode()
    }

    pub fn player(&self, side: Side) -> Player {
        match (side, self.opponent) {
            (Side::You, Opponent::Human) => Player::First,
            (Side::You, _) => Player::You,
            (Side::Opponent, opponent) => opponent.player(),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(VARIANTS[0].default_start())
    }
}

fn read_moves(text: &str, start: &Position) -> Result<Vec<Move>, Problem> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    let text = plain_text(text);
    // A comma with no move before it is a mistake, where a second space is not.
    let words = text.split_terminator([',', ';']).flat_map(|item| match item.trim() {
        "" => vec![""],
        item => item.split(['-', ' ', '\t', '\r', '\n']).filter(|word| !word.is_empty()).collect(),
    });
    for word in words {
        let played = word.parse().and_then(|mv| position.play(mv).map(|()| mv));
        let in_move = |problem| msg!("in-move", number = moves.len() + 1, problem);
        moves.push(played.map_err(|error| Problem::from(error).within(in_move))?);
    }
    Ok(moves)
}

fn read_at(text: &str, moves: usize) -> Result<usize, Problem> {
    match parse_number(text, moves as u64) {
        Ok(at) => Ok(at as usize),
        Err(error) => Err(Problem::from(error).within(|problem| msg!("in-at", problem))),
    }
}

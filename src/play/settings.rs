//! The settings of a match: the one place where they are read and written.

use super::fields::{Choice, Fields, Refusal};
use super::opponent::Opponent;
use super::variants::{explained, read_start};
use super::words::joined;
use crate::games::{Error, Game, Limits, Mode, Move, Position, parse_number};

/// What the board can draw.
pub const BOARD_LIMITS: Limits = Limits::new(12, 127);

/// The one vocabulary of links, attributes and `analyze`.
pub const SETTING_NAMES: &[&str] = &[
    "variant", "heaps", "mode", "moves", "at", "opponent", "first", "hints", "binary", "theme",
    "max-take", "ring", "edges", "tokens", "stacks",
];

/// One of the two players. Between two people, `You` is Player 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    You,
    Opponent,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::You => Self::Opponent,
            Self::Opponent => Self::You,
        }
    }
}

impl Choice for Side {
    const ALL: &'static [(&'static str, Self)] =
        &[("you", Self::You), ("computer", Self::Opponent)];
}

impl Choice for Mode {
    const ALL: &'static [(&'static str, Self)] =
        &[("normal", Self::Normal), ("misere", Self::Misere)];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

impl Choice for Theme {
    const ALL: &'static [(&'static str, Self)] =
        &[("auto", Self::Auto), ("light", Self::Light), ("dark", Self::Dark)];
}

/// A start, the moves played from it, and who plays. `moves` are legal, and `at` is within them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub start: Position,
    pub moves: Vec<Move>,
    pub at: usize,
    pub opponent: Opponent,
    pub first: Side,
    pub hints: bool,
    pub binary: bool,
}

impl Settings {
    /// A game not yet begun, with the default players and aids.
    pub fn new(start: Position) -> Self {
        Self {
            first: explained(&start).variant().first,
            start,
            moves: Vec::new(),
            at: 0,
            opponent: Opponent::Perfect,
            hints: true,
            binary: true,
        }
    }

    /// Reads settings, ignoring names that are not settings.
    pub fn read(fields: &Fields, limits: Limits) -> Result<Self, Refusal> {
        let defaults = Self::new(read_start(fields, limits)?);
        let moves = fields.parse("moves", "", |text| read_moves(text, &defaults.start))?;
        let at = fields.parse("at", &moves.len().to_string(), |text| {
            parse_number(text, moves.len() as u64).map_err(|error| {
                Error::new(error.kind(), format!("“at” counts the moves to show. {error}"))
            })
        })?;
        Ok(Self {
            moves,
            at: at as usize,
            opponent: fields.choice("opponent")?.unwrap_or(defaults.opponent),
            first: fields.choice("first")?.unwrap_or(defaults.first),
            hints: fields.choice("hints")?.unwrap_or(defaults.hints),
            binary: fields.choice("binary")?.unwrap_or(defaults.binary),
            start: defaults.start,
        })
    }

    /// Writes the start in full, and whatever else differs from the defaults.
    pub fn write(&self) -> Fields {
        let defaults = Self::new(self.start.clone());
        let start = explained(&self.start);
        let mut fields = start.variant().fields(&start.values(), self.start.mode());
        for (name, value, default) in [
            ("opponent", self.opponent.name(), defaults.opponent.name()),
            ("first", self.first.name(), defaults.first.name()),
            ("hints", self.hints.name(), defaults.hints.name()),
            ("binary", self.binary.name(), defaults.binary.name()),
            ("moves", &joined(&self.moves, ","), ""),
            ("at", &self.at.to_string(), &self.moves.len().to_string()),
        ] {
            if value != default {
                fields.push(name, value);
            }
        }
        fields
    }

    /// The same players and aids, at another start.
    pub fn restarted(&self, start: Position, first: Side) -> Self {
        Self { start, first, moves: Vec::new(), at: 0, ..*self }
    }

    /// The position after the first `at` moves.
    pub fn position(&self) -> Position {
        let mut position = self.start.clone();
        for &mv in &self.moves[..self.at] {
            position.play(mv).expect("moves are checked before they are kept");
        }
        position
    }

    /// Who makes the move with this index.
    pub fn mover_at(&self, index: usize) -> Side {
        if index.is_multiple_of(2) { self.first } else { self.first.other() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::read(&Fields::default(), BOARD_LIMITS).expect("the defaults are valid")
    }
}

fn read_moves(text: &str, start: &Position) -> Result<Vec<Move>, Error> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    for word in text.split_terminator(',') {
        let played = word.parse().and_then(|mv| position.play(mv).map(|()| mv));
        let number = moves.len() + 1;
        moves.push(played.map_err(|error| error.within(format_args!("Move {number}")))?);
    }
    Ok(moves)
}

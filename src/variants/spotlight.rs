//! A step of an explanation: its words, and what the board shows meanwhile.

use super::diagram::Diagram;
use crate::games::Move;
use crate::text::{Choice, Message};

/// How much of the working the board draws. Each layer includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Stones,
    Bundles,
    /// The goggles: bundles with a twin are dim, and the others glow. Digits take over from that.
    Twins,
    Bits,
    Pairs,
    #[default]
    Sum,
}

impl Choice for Layer {
    const ALL: &'static [(&'static str, Self)] = &[
        ("stones", Self::Stones),
        ("bundles", Self::Bundles),
        ("twins", Self::Twins),
        ("bits", Self::Bits),
        ("pairs", Self::Pairs),
        ("sum", Self::Sum),
    ];
}

/// The `binary` setting: how a player sees the heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Stones,
    Goggles,
    Binary,
}

impl Choice for Sight {
    const ALL: &'static [(&'static str, Self)] = &[
        ("on", Self::Binary),
        ("off", Self::Stones),
        ("bundles", Self::Goggles),
        ("true", Self::Binary),
        ("false", Self::Stones),
    ];
}

impl Sight {
    pub fn layer(self) -> Layer {
        match self {
            Self::Stones => Layer::Stones,
            Self::Goggles => Layer::Twins,
            Self::Binary => Layer::Sum,
        }
    }

    pub fn has_digits(self) -> bool {
        self == Self::Binary
    }

    /// This sight if its switch is on, and else the stones alone.
    pub fn switched(self, is_on: bool) -> Self {
        if is_on { self } else { Self::Stones }
    }
}

/// What the board draws attention to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spotlight {
    pub layer: Layer,
    /// The columns to single out, as the sum of their bundles.
    pub columns: u64,
    pub heap: Option<usize>,
    pub preview: Option<Move>,
    /// Whether the winning moves are ticked.
    pub marks: bool,
}

impl Spotlight {
    pub fn up_to(layer: Layer) -> Self {
        Self { layer, ..Self::default() }
    }

    pub fn on_columns(columns: u64) -> Self {
        Self { columns, ..Self::default() }
    }

    pub fn on_move(mv: Move) -> Self {
        Self { preview: Some(mv), ..Self::default() }
    }

    pub fn with_marks(self) -> Self {
        Self { marks: true, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// A paragraph that opens with its point, between `*stars*`.
    pub text: Message,
    pub spotlight: Spotlight,
    /// Takes the board's place.
    pub diagram: Option<Diagram>,
}

impl Step {
    pub fn new(spotlight: Spotlight, text: Message) -> Self {
        Self { text, spotlight, diagram: None }
    }

    pub fn drawn(diagram: Diagram, text: Message) -> Self {
        Self { text, spotlight: Spotlight::default(), diagram: Some(diagram) }
    }
}

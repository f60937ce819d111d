//! The kinds of error, whose codes stay the same in every release.

/// The broad kind of an [`Error`](crate::Error).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A number or a list is missing, negative, fractional or otherwise malformed.
    BadNumber,
    /// A number is below its limit.
    TooSmall,
    /// A number is above its limit.
    TooLarge,
    /// A list or a text is longer than its limit.
    TooLong,
    /// A number from JavaScript is too large to have been held exactly.
    UnsafeInteger,
    /// A move is not written in any game's notation.
    BadNotation,
    /// A move is well written, but the rules forbid it.
    IllegalMove,
    /// A setting has a value that is not one of its choices, or has two values.
    BadValue,
    /// No setting has this name.
    UnknownSetting,
    /// A setting does not apply to this game.
    Inapplicable,
    /// A text can be read in more than one way.
    Ambiguous,
}

impl ErrorKind {
    /// A name for the kind that stays the same in every release, such as `illegal-move`.
    pub fn code(self) -> &'static str {
        match self {
            Self::BadNumber => "bad-number",
            Self::TooSmall => "too-small",
            Self::TooLarge => "too-large",
            Self::TooLong => "too-long",
            Self::UnsafeInteger => "unsafe-integer",
            Self::BadNotation => "bad-notation",
            Self::IllegalMove => "illegal-move",
            Self::BadValue => "bad-value",
            Self::UnknownSetting => "unknown-setting",
            Self::Inapplicable => "inapplicable",
            Self::Ambiguous => "ambiguous",
        }
    }
}

//! The picture that stands for a lesson.

use crate::games::{Limits, parse_heaps};
use crate::text::{Choice, list};
use crate::variants::Layer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cover {
    Heaps(Vec<u64>, Layer),
    /// Notation, which is the same in every language.
    Sign(String),
}

impl Cover {
    /// Reads `twins 5 4`, with any layer, or `xor 1 1`, or `sign a ^= b`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let (kind, rest) = text.split_once(' ')?;
        let heaps = || parse_heaps(rest, Limits::NONE).ok();
        Some(match kind {
            "sign" => Self::Sign(rest.to_owned()),
            "xor" => Self::Sign(list::equation(&heaps()?)),
            layer => Self::Heaps(heaps()?, Layer::named(layer)?),
        })
    }
}

//! Whether the site makes sounds.

use super::record::Record;
use crate::text::Choice;

/// It is off until someone switches it on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SoundSwitch(pub Option<bool>);

impl SoundSwitch {
    pub fn is_on(self) -> bool {
        self.0 == Some(true)
    }
}

impl Record for SoundSwitch {
    const KEY: &'static str = "nimsum.sound";

    fn read(text: &str) -> Self {
        Self(bool::named(text.trim()))
    }

    fn write(&self) -> String {
        self.0.map_or("", bool::name).to_owned()
    }

    fn merge(&mut self, other: Self) {
        self.0 = other.0.or(self.0);
    }
}

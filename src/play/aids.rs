//! The Hints and Binary switches as they are stored between visits: a line each, as `hints off`.

use super::settings::Settings;
use crate::store::Record;
use crate::text::Choice;

/// A switch that has never been set is left as the game has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub hints: Option<bool>,
    pub binary: Option<bool>,
    unknown: Vec<String>,
}

impl Aids {
    pub fn applied_to(&self, settings: Settings) -> Settings {
        Settings {
            hints: self.hints.unwrap_or(settings.hints),
            binary: self.binary.unwrap_or(settings.binary),
            ..settings
        }
    }
}

impl Record for Aids {
    const KEY: &'static str = "nimsum.aids";

    fn read(text: &str) -> Self {
        let mut aids = Self::default();
        for line in text.lines() {
            match line.split_once(' ') {
                Some(("hints", value)) => aids.hints = bool::named(value),
                Some(("binary", value)) => aids.binary = bool::named(value),
                _ => aids.unknown.push(line.to_owned()),
            }
        }
        aids
    }

    fn write(&self) -> String {
        let switches = [("hints", self.hints), ("binary", self.binary)].into_iter();
        let set = switches.filter_map(|(name, on)| Some(format!("{name} {}", on?.name())));
        set.chain(self.unknown.clone()).map(|line| line + "\n").collect()
    }

    fn merge(&mut self, other: Self) {
        self.hints = other.hints.or(self.hints);
        self.binary = other.binary.or(self.binary);
    }
}

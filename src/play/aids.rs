//! The Hints and Binary switches as they are stored between visits: a line each, as `hints off`.

use super::settings::Settings;
use crate::store::Record;
use crate::text::Choice;
use crate::variants::Sight;

/// A switch that has never been set is left as the game has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub hints: Option<bool>,
    pub binary: Option<Sight>,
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
                Some(("binary", value)) => aids.binary = Sight::named(value),
                _ => aids.unknown.push(line.to_owned()),
            }
        }
        aids
    }

    fn write(&self) -> String {
        let switches =
            [("hints", self.hints.map(bool::name)), ("binary", self.binary.map(Sight::name))];
        let set =
            switches.into_iter().filter_map(|(name, value)| Some(format!("{name} {}", value?)));
        set.chain(self.unknown.clone()).map(|line| line + "\n").collect()
    }

    fn merge(&mut self, other: Self) {
        self.hints = other.hints.or(self.hints);
        self.binary = other.binary.or(self.binary);
    }
}

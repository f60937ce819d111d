//! Light or dark.

use super::record::Record;
use crate::text::Choice;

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

/// The theme that was chosen in the menu.
impl Record for Option<Theme> {
    const KEY: &'static str = "nimsum.theme";

    fn read(text: &str) -> Self {
        Theme::named(text.trim())
    }

    fn write(&self) -> String {
        self.map_or("", Theme::name).to_owned()
    }

    fn merge(&mut self, other: Self) {
        *self = other.or(*self);
    }
}

//! A widget's light or dark, which may be its host's.

use crate::store::theme::Theme;
use crate::text::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WidgetTheme {
    Own(Theme),
    /// Dark wherever the host's text is light. Only an element can see that.
    Page,
}

impl Default for WidgetTheme {
    fn default() -> Self {
        Self::Own(Theme::Auto)
    }
}

impl Choice for WidgetTheme {
    const ALL: &'static [(&'static str, Self)] = &[
        ("auto", Self::Own(Theme::Auto)),
        ("light", Self::Own(Theme::Light)),
        ("dark", Self::Own(Theme::Dark)),
        ("page", Self::Page),
    ];
}

impl WidgetTheme {
    /// The theme where there is no host to follow, as in a frame or a link.
    pub fn alone(self) -> Theme {
        match self {
            Self::Own(theme) => theme,
            Self::Page => Theme::Auto,
        }
    }
}

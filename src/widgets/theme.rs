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

/// The theme of a page whose text has a colour such as `rgb(…)`, given as its function and numbers.
pub fn theme_behind(function: &str, numbers: &[f64]) -> Option<Theme> {
    let &[first, second, third, ..] = numbers else { return None };
    let luma = 0.3 * first + 0.6 * second + 0.1 * third;
    let (lightness, mid_grey) = match function {
        "rgb" | "rgba" => (luma, 127.5),
        "color" => (luma, 0.5),
        "lab" | "lch" => (first, 53.0),
        "oklab" | "oklch" => (first, 0.6),
        _ => return None,
    };
    Some(if lightness > mid_grey { Theme::Dark } else { Theme::Light })
}

//! The colours of `static/css/`. A test keeps the two the same.

use std::fmt;

use crate::store::theme::Theme;
use crate::text::Choice;

/// A file cannot follow its reader's theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shade {
    #[default]
    Light,
    Dark,
}

impl Shade {
    /// A picture can't follow its reader, so it is light unless it is asked to be dark.
    pub fn of(theme: Theme) -> Self {
        if theme == Theme::Dark { Self::Dark } else { Self::Light }
    }
}

impl Choice for Shade {
    const ALL: &'static [(&'static str, Self)] = &[("light", Self::Light), ("dark", Self::Dark)];
}

/// As `0xRRGGBB`.
#[derive(Clone, Copy)]
pub struct Colour(u32);

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

pub struct Palette {
    pub card: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub line: Colour,
    pub edge: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub lit: Colour,
    pub pebble: Colour,
    pub candy: Colour,
    bundles: [Colour; 7],
}

impl Palette {
    pub fn of(shade: Shade) -> Self {
        let pick = |light, dark| Colour(if shade == Shade::Light { light } else { dark });
        Self {
            card: pick(0xffffff, 0x1e212b),
            ink: pick(0x1d2230, 0xeceef4),
            muted: pick(0x585f70, 0xa9b0c0),
            line: pick(0xe2ddd1, 0x323746),
            edge: pick(0xc5c0b3, 0x4b5266),
            accent: pick(0x5a48c8, 0xab9fff),
            good: pick(0x116c37, 0x62d690),
            lit: pick(0xfff2cb, 0x3b3520),
            pebble: pick(0x5c667c, 0x9aa4ba),
            candy: pick(0xc2256e, 0xf78fc0),
            bundles: [
                pick(0xa84708, 0xf5a162),
                pick(0x096c7a, 0x55cbdc),
                pick(0x5a48c8, 0xab9fff),
                pick(0xad2468, 0xf78fc0),
                pick(0x1a5bbf, 0x82b6ff),
                pick(0x755c00, 0xdcc35c),
                pick(0x4a5568, 0xb9c3d6),
            ],
        }
    }

    /// The colour of a bundle and its column.
    pub fn bundle(&self, bundle: u64) -> Colour {
        self.bundles[bundle.trailing_zeros() as usize % self.bundles.len()]
    }

    /// The card, with this share of a colour mixed in.
    pub fn tint(&self, colour: Colour, percent: u32) -> Colour {
        let channel = |shift: u32| {
            let [over, under] = [colour, self.card].map(|Colour(rgb)| rgb >> shift & 0xff);
            ((over * percent + under * (100 - percent)) / 100) << shift
        };
        Colour(channel(16) | channel(8) | channel(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_colours_are_those_of_the_style_sheets() {
        let css = concat!(
            include_str!("../../../../static/css/base.css"),
            include_str!("../../../../static/css/heaps.css")
        );
        let named = |shade| {
            let Palette { card, ink, muted, line, edge, accent, good, lit, pebble, candy, bundles } =
                Palette::of(shade);
            let names = "card ink muted line edge accent good lit pebble -c".split(' ');
            let colours = [card, ink, muted, line, edge, accent, good, lit, pebble, candy];
            let bundles = (0..).map(|index| format!(".c{index} {{ --bundle")).zip(bundles);
            names.map(String::from).zip(colours).chain(bundles)
        };
        for ((name, light), (_, dark)) in named(Shade::Light).zip(named(Shade::Dark)) {
            let rule = format!("{name}: light-dark({light}, {dark})").replace("#ffffff", "#fff");
            assert!(css.contains(&rule), "{rule}");
        }
    }
}

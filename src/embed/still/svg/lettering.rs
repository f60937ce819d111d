//! How much room text takes. The font is the reader's, so every width is a generous guess.

use super::palette::Colour;
use crate::text::escape::words;

pub const FAMILIES: &str =
    "-apple-system, 'Segoe UI', Roboto, 'Noto Sans', Helvetica, Arial, sans-serif";
const BOLD_WIDENING: f32 = 1.07;
const LINE_SPACING: f32 = 1.4;

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub colour: Colour,
    pub is_bold: bool,
}

impl Font {
    pub fn regular(size: f32, colour: Colour) -> Self {
        Self { size, colour, is_bold: false }
    }

    pub fn bold(size: f32, colour: Colour) -> Self {
        Self { size, colour, is_bold: true }
    }

    pub fn line_height(self) -> f32 {
        (self.size * LINE_SPACING).round()
    }

    pub fn width(self, text: &str) -> f32 {
        let widening = if self.is_bold { BOLD_WIDENING } else { 1.0 };
        text.chars().map(width_in_em).sum::<f32>() * self.size * widening
    }

    /// Breaks text between words, and inside any word that is wider than a line.
    pub fn wrap(self, text: &str, most_width: f32) -> Vec<String> {
        let (mut lines, mut line) = (Vec::new(), String::new());
        for word in words(text) {
            if self.width(&format!("{line} {word}")) > most_width && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
            } else if !line.is_empty() {
                line.push(' ');
            }
            for c in word.chars() {
                if self.width(&format!("{line}{c}")) > most_width {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(c);
            }
        }
        lines.push(line);
        lines
    }
}

fn width_in_em(c: char) -> f32 {
    match c {
        ' ' | '\u{a0}' | 'i' | 'j' | 'l' | '.' | ',' | ':' | ';' | '\'' | '’' | '!' => 0.29,
        'f' | 'r' | 't' | 'I' | '(' | ')' | '-' => 0.41,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '—' | '…' => 0.97,
        'a'..='z' | '0'..='9' => 0.6,
        // Direction marks.
        '\u{2066}'..='\u{2069}' => 0.0,
        // Arabic, whose letters join, and Devanagari, whose vowels sit on theirs.
        '\u{600}'..='\u{6ff}' | '\u{900}'..='\u{97f}' => 0.58,
        // Symbols, emoji and East Asian scripts.
        '\u{2100}'.. => 1.1,
        _ => 0.75,
    }
}

//! Text with its characters made plain, and its lines.

use std::borrow::Cow;

const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// With these, and with the thin space, French and Russian group thousands.
pub const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{202f}', '\u{2009}'];

/// Undoes what other scripts' keyboards and word processors do to digits, spaces and punctuation.
pub fn plain_text(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.chars().filter(|&c| !is_direction_mark(c)).map(plain_form).collect()
}

/// Text that is copied from a right-to-left page carries these unseen.
fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn plain_form(c: char) -> char {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    const HYPHEN: char = '\u{2010}';
    const NON_BREAKING_HYPHEN: char = '\u{2011}';
    const ARABIC_COMMA: char = '\u{60c}';
    const ARABIC_SEMICOLON: char = '\u{61b}';
    const ARABIC_DECIMAL_POINT: char = '\u{66b}';
    const ARABIC_THOUSANDS_MARK: char = '\u{66c}';
    // Each of these ranges is in the same order as ASCII.
    let shifted = |from: char, to: u8| char::from(to + (u32::from(c) - u32::from(from)) as u8);
    match c {
        '！'..='～' => shifted('！', b'!'),
        // The Arabic-Indic digits, their Persian and Urdu forms, and the Devanagari digits.
        '\u{660}'..='\u{669}' => shifted('\u{660}', b'0'),
        '\u{6f0}'..='\u{6f9}' => shifted('\u{6f0}', b'0'),
        '०'..='९' => shifted('०', b'0'),
        '、' | '､' | '﹑' | '﹐' | ARABIC_COMMA => ',',
        '﹔' | ARABIC_SEMICOLON => ';',
        // Neither separates heaps, and a point has the number refused, not split.
        ARABIC_DECIMAL_POINT | ARABIC_THOUSANDS_MARK => '.',
        HYPHEN | NON_BREAKING_HYPHEN | '–' => '-',
        BYTE_ORDER_MARK => ' ',
        _ if c.is_whitespace() && !c.is_ascii() => ' ',
        _ => c,
    }
}

/// Takes the spaces from the start of a list, and the spaces, commas and semicolons from its end.
pub fn trim_list(text: &str) -> &str {
    text.trim_start().trim_end_matches(|c: char| c.is_whitespace() || c == ',' || c == ';')
}

/// The lines that are not blank, each trimmed as a list.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    // Searching for one character is much quicker than searching for either of two.
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    text.split(line_end).map(trim_list).filter(|line| !line.is_empty())
}

/// What stands in `text` before `part`, which must be a slice of it.
pub fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..part.as_ptr().addr() - text.as_ptr().addr()]
}

/// The rest of `text` from the start of `part`, which must be a slice of it.
pub fn onward<'a>(text: &'a str, part: &str) -> &'a str {
    &text[before(text, part).len()..]
}

/// The number, from 1, of the line on which `part` starts. It must be a slice of `text`.
pub fn line_number(text: &str, part: &str) -> usize {
    let [line_feeds, returns] = LINE_ENDS.map(|end| before(text, part).matches(end).count());
    line_feeds.max(returns) + 1
}

//! Splits a list into the words that should each be a heap.

use super::number::is_numeral;

/// Words that may stand between two heaps: “and” in each of our languages, and XOR.
const JOINERS: [&str; 12] = ["and", "y", "e", "et", "und", "и", "और", "तथा", "एवं", "&", "xor", "^"];
/// The same, of those that need no spaces round them.
const UNSPACED_JOINERS: [&str; 7] = ["⊕", "و", "和", "与", "跟", "以及", "及"];
/// What Chinese puts after a number of stones.
const COUNTING_WORDS: [char; 7] = ['个', '個', '颗', '顆', '枚', '块', '根'];
pub const QUOTES: [(char, char); 5] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')];

/// The entries of a list, as slices of it, without their quotes. A gap, as in `1,,2`, is an empty
/// entry.
pub fn entries(list: &str) -> impl Iterator<Item = &str> {
    Entries { rest: list, last: Token::Nothing }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Nothing,
    Entry,
    Comma,
    Joiner,
}

struct Entries<'a> {
    rest: &'a str,
    last: Token,
}

impl<'a> Iterator for Entries<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        loop {
            let first = *self.rest.as_bytes().first()?;
            if is_space(first) {
                self.advance(1);
            } else if is_comma(first) {
                let gap = &self.advance(1)[..0];
                if std::mem::replace(&mut self.last, Token::Comma) != Token::Entry {
                    return Some(gap);
                }
            } else {
                let word = self.next_word();
                let is_numeric = first.is_ascii_digit();
                if !is_numeric && self.joins_two_entries(word) {
                    self.last = Token::Joiner;
                } else {
                    self.last = Token::Entry;
                    let counted = word.strip_suffix(COUNTING_WORDS).unwrap_or(word);
                    return Some(if is_numeric { counted } else { unquoted(word) });
                }
            }
        }
    }
}

impl<'a> Entries<'a> {
    /// Moves on by this many bytes, and returns them.
    fn advance(&mut self, length: usize) -> &'a str {
        let passed;
        (passed, self.rest) = self.rest.split_at(length);
        passed
    }

    fn next_word(&mut self) -> &'a str {
        let (text, bytes) = (self.rest, self.rest.as_bytes());
        // Most words are digits up to a separator, and a long list is quick only if those are.
        let digits = leading_digits(bytes);
        if bytes.get(digits).is_none_or(|&byte| is_space(byte) || is_comma(byte)) {
            return self.advance(digits);
        }
        if let Some(joiner) = unspaced_joiner(bytes) {
            return self.advance(joiner.len());
        }
        // A spreadsheet quotes a cell that holds a comma, and the cell is still one entry.
        if let Some((cell, _)) = text.strip_prefix('"').and_then(|rest| rest.split_once('"')) {
            return self.advance(cell.len() + "\"\"".len());
        }
        // A hyphen splits `1-3-5`, but `-3` and `1e-3` stay whole, to be refused for what they are.
        let run = bytes.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        if bytes.get(run) == Some(&b'-') && is_numeral(&text[..run]) {
            return &self.advance(run + 1)[..run];
        }
        let ends_word = |&end: &usize| {
            is_space(bytes[end]) || is_comma(bytes[end]) || unspaced_joiner(&bytes[end..]).is_some()
        };
        self.advance((run..bytes.len()).find(ends_word).unwrap_or(bytes.len()))
    }

    fn joins_two_entries(&self, word: &str) -> bool {
        matches!(self.last, Token::Entry | Token::Comma) && !self.rest.is_empty() && is_joiner(word)
    }
}

pub fn is_joiner(word: &str) -> bool {
    JOINERS.iter().chain(&UNSPACED_JOINERS).any(|joiner| word.eq_ignore_ascii_case(joiner))
}

fn unspaced_joiner(bytes: &[u8]) -> Option<&'static str> {
    UNSPACED_JOINERS.into_iter().find(|joiner| bytes.starts_with(joiner.as_bytes()))
}

fn leading_digits(bytes: &[u8]) -> usize {
    let mut rest = bytes;
    while let [b'0'..=b'9', others @ ..] = rest {
        rest = others;
    }
    bytes.len() - rest.len()
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn is_comma(byte: u8) -> bool {
    matches!(byte, b',' | b';')
}

fn unquoted(word: &str) -> &str {
    let inside = |&(open, close): &(char, char)| word.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(inside).unwrap_or(word)
}

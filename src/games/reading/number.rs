//! Reads one number.

use super::characters::{NO_BREAK_SPACES, plain_text};
use crate::games::error::{Cause, Error, NumberFault, excerpt};

/// How many digits a thousands separator sets apart.
pub const THOUSANDS_DIGITS: usize = 3;

const PREFIXES: [(&str, u32); 4] = [("0b", 2), ("0B", 2), ("0x", 16), ("0X", 16)];
const SUFFIXES: [(&str, u32); 3] = [("₂", 2), ("_2", 2), ("₁₀", 10)];

/// Reads one whole number from 0 to `most`.
pub(crate) fn parse_number(word: &str, most: u64) -> Result<u64, Error> {
    let word = plain_text(word);
    if word.is_empty() {
        return Err(Cause::NoNumber.into());
    }
    read_number(&word, most).map_err(|fault| Cause::Number { text: excerpt(&word), fault }.into())
}

/// As [`parse_number`], for a word whose characters are already plain.
pub fn read_number(word: &str, most: u64) -> Result<u64, NumberFault> {
    // Nearly every word of a long list is an ordinary decimal, which one pass can read.
    let ordinary =
        matches!(word.as_bytes(), [b'1'..=b'9', ..]).then(|| word.parse().ok()).flatten();
    let number = match ordinary {
        Some(number) => Some(number),
        None => {
            let (digits, radix) = checked_digits(word)?;
            u64::from_str_radix(digits, radix).ok()
        }
    };
    number.filter(|&number| number <= most).ok_or(NumberFault::TooLarge { limit: most })
}

/// Whether the word is digits, with or without a mark for their base.
pub fn is_numeral(word: &str) -> bool {
    digits_and_radix(word).is_some()
}

fn digits_and_radix(word: &str) -> Option<(&str, u32)> {
    let prefixed =
        PREFIXES.iter().find_map(|&(mark, radix)| Some((word.strip_prefix(mark)?, radix)));
    let suffixed =
        SUFFIXES.iter().find_map(|&(mark, radix)| Some((word.strip_suffix(mark)?, radix)));
    let (digits, radix) = prefixed.or(suffixed).unwrap_or((word, 10));
    is_made_of(digits, |c| c.is_digit(radix)).then_some((digits, radix))
}

/// The digits of a word that can mean only one number, and their base.
fn checked_digits(word: &str) -> Result<(&str, u32), NumberFault> {
    if may_be_thousands(word) {
        return Err(NumberFault::AmbiguousSeparator);
    }
    let whole = without_zero_decimals(word);
    let (digits, radix) = digits_and_radix(whole).ok_or_else(|| diagnose(word))?;
    if radix == 10 && digits.len() > 1 && digits.starts_with('0') {
        let may_be_binary = word.contains('1') && is_made_of(word, |c| c.is_digit(2));
        return Err(if may_be_binary {
            NumberFault::UnmarkedBinary
        } else {
            NumberFault::LeadingZeros
        });
    }
    Ok((digits, radix))
}

/// Whether the word is like `1.000` or `1,200`, which countries read in different ways.
fn may_be_thousands(word: &str) -> bool {
    let is_digits = |text: &str| is_made_of(text, |c| c.is_ascii_digit());
    word.split_once(['.', ',']).is_some_and(|(first, second)| {
        let may_lead = first.len() <= THOUSANDS_DIGITS && !first.starts_with('0');
        may_lead && second.len() == THOUSANDS_DIGITS && is_digits(first) && is_digits(second)
    })
}

/// The text as it would be if its commas or no-break spaces grouped thousands. They may only if
/// every one of their kind that stands between digits has three after it.
pub fn without_grouping(text: &str) -> Option<String> {
    let digits = |run: &mut dyn Iterator<Item = char>| {
        run.take(THOUSANDS_DIGITS + 1).take_while(|c| c.is_numeric()).count()
    };
    let ungrouped_at = |marks: &[char]| {
        let (mut ungrouped, mut from) = (String::new(), 0);
        for (at, mark) in text.match_indices(marks) {
            let after = at + mark.len();
            match (digits(&mut text[..at].chars().rev()), digits(&mut text[after..].chars())) {
                (0, _) | (_, 0) => {}
                (..=THOUSANDS_DIGITS, THOUSANDS_DIGITS) => {
                    ungrouped += &text[std::mem::replace(&mut from, after)..at];
                }
                _ => return None,
            }
        }
        (from > 0).then(|| ungrouped + &text[from..])
    };
    // The quick searches spare most long lists the slow ones.
    let by_spaces = if text.is_ascii() { None } else { ungrouped_at(&NO_BREAK_SPACES) };
    by_spaces.or_else(|| if text.contains(',') { ungrouped_at(&[',']) } else { None })
}

/// `2` for `2.0`, as spreadsheets and Python write whole numbers.
fn without_zero_decimals(word: &str) -> &str {
    match word.split_once('.') {
        Some((whole, decimals)) if is_made_of(decimals, |c| c == '0') => whole,
        _ => word,
    }
}

/// What someone probably meant by a word that is not a numeral.
fn diagnose(word: &str) -> NumberFault {
    let is_numeric = |text: &str| {
        text.contains(|c: char| c.is_ascii_digit())
            && is_made_of(text, |c| c.is_ascii_digit() || c == '.' || c == '/')
    };
    let is_scientific = |(digits, power): (&str, &str)| {
        is_numeric(digits) && is_numeric(power.trim_start_matches('+'))
    };
    if word.strip_prefix(['-', '−']).is_some_and(is_numeric) {
        NumberFault::Negative
    } else if is_numeric(word) {
        NumberFault::NotWhole
    } else if word.split_once(['e', 'E']).is_some_and(is_scientific) {
        NumberFault::Scientific
    } else if word.contains('^') && word.split('^').any(is_numeral) {
        NumberFault::AmbiguousCaret
    } else if word.contains(['[', ']', '{', '}', '(', ')']) {
        NumberFault::StrayBracket
    } else {
        NumberFault::NotANumber
    }
}

fn is_made_of(text: &str, allowed: impl Fn(char) -> bool) -> bool {
    !text.is_empty() && text.chars().all(allowed)
}

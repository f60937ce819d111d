//! Reads heap sizes as people type or paste them.

use std::borrow::Cow;

use super::{Error, ErrorKind, HeapName, quoted};

const MAX_TEXT_BYTES: usize = 4 << 20;

/// How much [`parse_heaps`] accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    heaps: usize,
    size: u64,
}

impl Limits {
    /// Any number of heaps, of any size that fits in a `u64`.
    pub const NONE: Self = Self::new(usize::MAX, u64::MAX);

    /// At most `heaps` heaps, of at most `size` stones each.
    pub const fn new(heaps: usize, size: u64) -> Self {
        Self { heaps, size }
    }

    /// Whether the heaps are within the limits.
    pub fn admit(self, heaps: &[u64]) -> bool {
        heaps.len() <= self.heaps && heaps.iter().all(|&size| size <= self.size)
    }
}

/// Reads a list of heap sizes.
///
/// Sizes are decimal, `0b101` or `0x1f`, in plain or full-width digits. Commas, semicolons, white
/// space and hyphens between digits separate them. The list may stand in brackets, after a label
/// that ends in `=` or `:`.
///
/// ```
/// use nimsum::{Limits, parse_heaps};
///
/// assert_eq!(parse_heaps("arr[3] = {2, 4, 5}", Limits::NONE)?, [2, 4, 5]);
/// assert_eq!(parse_heaps("1-3-0b101", Limits::NONE)?, [1, 3, 5]);
/// assert!(parse_heaps("1,000", Limits::NONE).is_err());
/// # Ok::<(), nimsum::Error>(())
/// ```
///
/// # Errors
///
/// Nothing is clamped, dropped or guessed: any other text, a list beyond `limits`, or more than
/// 4 MB is refused with a message that names the value and the cause.
pub fn parse_heaps(text: &str, limits: Limits) -> Result<Vec<u64>, Error> {
    if text.len() > MAX_TEXT_BYTES {
        let message = "That text is too long: the limit is 4 MB.";
        return Err(Error::new(ErrorKind::TooLong, message));
    }
    let plain = plain_text(text);
    let list = without_brackets(without_label(&plain)?);
    if list.is_empty() {
        return Err(bad("There are no heaps here. Give their sizes, like 3 4 5.".into()));
    }
    let mut heaps = Vec::new();
    let mut rest = list.as_bytes();
    let mut expects_size = true;
    while let [first, others @ ..] = rest {
        if is_separator(*first) {
            if expects_size && matches!(first, b',' | b';') {
                let name = HeapName(heaps.len());
                return Err(bad(format!("Heap {name} has no size. Write 0 for an empty heap.")));
            }
            expects_size |= matches!(first, b',' | b';');
            rest = others;
            continue;
        }
        expects_size = false;
        if let Some((size, after)) = plain_decimal(rest)
            && size <= limits.size
            && heaps.len() < limits.heaps
        {
            heaps.push(size);
            rest = after;
            continue;
        }
        let start = list.len() - rest.len();
        let length = rest.iter().position(|&byte| is_separator(byte)).unwrap_or(rest.len());
        for word in split_at_hyphens(&list[start..start + length]) {
            heaps.push(next_heap(word, heaps.len(), limits)?);
        }
        rest = &rest[length..];
    }
    Ok(heaps)
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | b',' | b';')
}

/// Reads the usual case in one pass, which is what makes megabytes quick: a well-formed decimal
/// number up to a separator or the end.
fn plain_decimal(mut rest: &[u8]) -> Option<(u64, &[u8])> {
    if let [b'0', b'0'..=b'9', ..] = rest {
        return None;
    }
    let mut number = 0u64;
    while let [digit @ b'0'..=b'9', others @ ..] = rest {
        // Unlike `checked_mul`, this test needs no 128-bit arithmetic in wasm.
        if number > u64::MAX / 10 {
            return None;
        }
        number = (number * 10).checked_add(u64::from(digit - b'0'))?;
        rest = others;
    }
    rest.first().is_none_or(|&byte| is_separator(byte)).then_some((number, rest))
}

fn next_heap(word: &str, heap: usize, limits: Limits) -> Result<u64, Error> {
    if heap == limits.heaps {
        let message = format!("Too many heaps from {} on: the limit is {heap}.", quoted(word));
        return Err(Error::new(ErrorKind::TooLong, message));
    }
    parse_number(word, limits.size)
        .map_err(|error| error.within(format_args!("Heap {}", HeapName(heap))))
}

fn bad(message: String) -> Error {
    Error::new(ErrorKind::BadNumber, message)
}

fn plain_text(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(plain_form).collect() }
}

/// Undoes what East Asian keyboards and word processors do to digits and punctuation.
fn plain_form(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' => ',',
        '\u{2010}' | '\u{2011}' | '–' => '-',
        '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

fn without_label(text: &str) -> Result<&str, Error> {
    let Some(end) = text.rfind('=').max(text.rfind(':')) else {
        return Ok(text);
    };
    let (label, list) = (&text[..end], &text[end + 1..]);
    // In `3 4: 5` or `a = 3, b = 4`, dropping the label would drop heaps with it.
    let starts_with_digit = |part: &str| {
        part.chars()
            .find(|c| c.is_ascii_alphanumeric() || !c.is_ascii())
            .is_some_and(|c| c.is_ascii_digit())
    };
    let words = label.split(['[', ']']).step_by(2).flat_map(|part| part.split([' ', ',', ';']));
    let has_several_numbers = words.filter(|word| starts_with_digit(word)).nth(1).is_some();
    if has_several_numbers || label.split(['=', ':']).any(starts_with_digit) {
        let label = quoted(label.trim());
        return Err(bad(format!(
            "{label} looks like heaps, not a label. Give one list, with at most one label in front."
        )));
    }
    Ok(list)
}

fn without_brackets(text: &str) -> &str {
    let list = trim_list(text);
    [('[', ']'), ('{', '}'), ('(', ')')]
        .into_iter()
        .find_map(|(open, close)| list.strip_prefix(open)?.strip_suffix(close))
        .map_or(list, trim_list)
}

fn trim_list(text: &str) -> &str {
    text.trim_start().trim_end_matches(|c: char| c.is_whitespace() || c == ',' || c == ';')
}

/// Splits `1-3-5`, but leaves `-3` and `1e-3` whole, to be refused for what they are.
fn split_at_hyphens(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = word;
    std::iter::from_fn(move || {
        let (first, others) = rest
            .split_once('-')
            .filter(|(first, _)| digits_and_radix(first).is_some())
            .unwrap_or((rest, ""));
        rest = others;
        (!first.is_empty()).then_some(first)
    })
}

fn digits_and_radix(word: &str) -> Option<(&str, u32)> {
    let (digits, radix) = match word.split_at_checked(2) {
        Some(("0b" | "0B", digits)) => (digits, 2),
        Some(("0x" | "0X", digits)) => (digits, 16),
        _ => (word, 10),
    };
    (!digits.is_empty() && digits.chars().all(|c| c.is_digit(radix))).then_some((digits, radix))
}

/// Reads one whole number from 0 to `most`.
pub(crate) fn parse_number(word: &str, most: u64) -> Result<u64, Error> {
    let word = &*plain_text(word);
    let refuse = |kind, cause: &str| Err(Error::new(kind, format!("{} {cause}", quoted(word))));
    let Some((digits, radix)) = digits_and_radix(word) else {
        let numeric = |text: &str| {
            text.contains(|c: char| c.is_ascii_digit())
                && text.chars().all(|c| c.is_ascii_digit() || c == '.' || c == '/')
        };
        if word.is_empty() {
            return Err(bad("Type a number.".into()));
        }
        let cause = if word.strip_prefix(['-', '−']).is_some_and(numeric) {
            "is negative. Use 0 or more."
        } else if numeric(word) {
            "is not a whole number."
        } else if word.contains(['[', ']', '{', '}', '(', ')']) {
            "has a stray bracket. One pair may go round the whole list."
        } else {
            "is not a number. Write it like 5, 0b101 or 0x1f."
        };
        return refuse(ErrorKind::BadNumber, cause);
    };
    if radix == 10 && digits.len() > 1 && digits.starts_with('0') {
        let cause =
            "has leading zeros. Commas and spaces separate heaps, so write a thousand as 1000.";
        return refuse(ErrorKind::BadNumber, cause);
    }
    match u64::from_str_radix(digits, radix) {
        Ok(number) if number <= most => Ok(number),
        _ => refuse(ErrorKind::TooLarge, &format!("is too large: the limit is {most}.")),
    }
}

//! Reads a typed answer. A learner may well have left a nim-sum in binary.

use crate::games::{nim_sum, parse_number, plain_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Plain(u64),
    /// Bare 0s and 1s, taken as bits.
    Binary(u64),
}

/// Leading zeros are let pass, since an answer is one number.
pub fn read_decimal(text: &str) -> Option<u64> {
    let plain = plain_text(text);
    let text = plain.trim();
    let unpadded = match text.trim_start_matches('0') {
        digits if digits.starts_with(|c: char| c.is_ascii_digit()) => digits,
        "" if !text.is_empty() => "0",
        _ => text,
    };
    let is_in_another_base = text.contains(['b', 'B', 'x', 'X', '_', '₂']);
    parse_number(unpadded, u64::MAX).ok().filter(|_| !is_in_another_base)
}

/// Programming exercises often ask for −1 where there is nothing to count.
pub fn read_count(text: &str) -> Option<u64> {
    match plain_text(text).trim().strip_prefix(['-', '−', '–']) {
        Some(size) => (read_decimal(size)? == 1).then_some(0),
        None => read_decimal(text),
    }
}

/// `10` is ten unless that is wrong and two is right, or ten is more than all the heaps hold.
pub fn read(text: &str, heaps: &[u64]) -> Option<Reading> {
    let plain = read_decimal(text).or_else(|| parse_number(text.trim(), u64::MAX).ok());
    let bits: String = plain_text(text).split_whitespace().collect();
    let binary = u64::from_str_radix(&bits, 2).ok();
    let (sum, total) = (nim_sum(heaps), heaps.iter().sum());
    match (plain, binary) {
        (Some(plain), _) if plain == sum || binary == Some(plain) => Some(Reading::Plain(plain)),
        (_, Some(binary)) if binary == sum || plain.is_none_or(|plain| plain > total) => {
            Some(Reading::Binary(binary))
        }
        _ => plain.map(Reading::Plain),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minus_one_is_a_count_of_none() {
        let counts = ["0", " -1", "−1", "－１", "3", "-2", "-"].map(read_count);
        assert_eq!(counts, [Some(0), Some(0), Some(0), Some(0), Some(3), None, None]);
    }

    #[test]
    fn an_answer_in_another_script_is_read_like_any_other() {
        assert_eq!(read_decimal("०७"), Some(7));
        assert_eq!(read("١ ٠", &[3, 4, 5]), Some(Reading::Binary(2)));
    }
}

//! Lists, in words and in notation.

use std::fmt::{Display, Write};
use std::iter::once;

use super::direction::SUPERSCRIPTS;
use super::message::{Arg, Message, msg};
use crate::games::{bundles, nim_sum};

/// A column's heading has room for three digits, and sentences name the column as it is headed.
pub const LARGEST_WRITTEN_OUT: u64 = 999;

/// `a, b and c`. For a few items only: each one nests the message a level deeper.
pub fn and<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Arg {
    in_words(items.into_iter().map(Into::into).collect(), |first, last| {
        msg!("list-and", first, last)
    })
}

/// `a, b or c`.
pub fn or<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Arg {
    in_words(items.into_iter().map(Into::into).collect(), |first, last| {
        msg!("list-or", first, last)
    })
}

fn in_words(mut items: Vec<Arg>, conjoin: fn(Arg, Arg) -> Message) -> Arg {
    let last = items.pop().unwrap_or_else(|| "".into());
    match items.into_iter().reduce(|first, next| msg!("list-comma", first, next).into()) {
        Some(first) => conjoin(first, last).into(),
        None => last,
    }
}

/// Items with a separator that is the same in every language, as in `3,4,5`.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

/// An item of a list with commas. If it holds one itself, it goes in quotes.
pub fn item(text: &str) -> String {
    if text.contains(',') { format!("\"{text}\"") } else { text.to_owned() }
}

/// `4 + 1` for 5.
pub fn sum_of_bundles(size: u64) -> String {
    if size == 0 { "0".into() } else { joined(bundles(size), " + ") }
}

/// `3 ⊕ 4 ⊕ 5 = 2`, with spaces that keep it on one line.
pub fn equation(heaps: &[u64]) -> String {
    format!("{}\u{a0}=\u{a0}{}", joined(heaps, "\u{a0}⊕\u{a0}"), nim_sum(heaps))
}

/// The names of the columns in which `bits` has a 1: `4s and 1s` for 5.
pub fn columns(bits: u64) -> Arg {
    let name = |bundle: u64| match bundle {
        ..=LARGEST_WRITTEN_OUT => Arg::from(msg!("column-name", bundle)),
        _ => power_of_two(bundle.ilog2()).into(),
    };
    and(bundles(bits).map(|bundle| Arg::OfBundle(bundle, name(bundle).into())))
}

/// As [`sum_of_bundles`], with each bundle in its colour.
pub fn split(size: u64) -> Arg {
    let term = |bundle| [" + ".into(), Arg::OfBundle(bundle, Arg::Number(bundle).into())];
    if size == 0 { "0".into() } else { Arg::Row(bundles(size).flat_map(term).skip(1).collect()) }
}

/// `0101`, in as many columns as `widest` needs, with each digit in its column's colour.
pub fn bits(number: u64, widest: u64) -> Arg {
    let digit = |bundle| Arg::OfBundle(bundle, Arg::Number((number & bundle != 0).into()).into());
    Arg::Row(bundles(u64::MAX >> (widest | 1).leading_zeros()).map(digit).collect())
}

/// `2¹⁰`. A caret would read as XOR.
pub fn power_of_two(exponent: u32) -> String {
    let raised = |digit: u8| SUPERSCRIPTS[usize::from(digit - b'0')];
    once('2').chain(exponent.to_string().bytes().map(raised)).collect()
}

/// `4 + 1 = 5`, or the total alone if it has one bundle or too many to write out.
pub fn bundles_added_up(total: u64) -> String {
    const MOST_TERMS: u32 = 8;
    match total.count_ones() {
        2..=MOST_TERMS => format!("{} = {total}", sum_of_bundles(total)),
        _ => total.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_column_is_named_by_its_power() {
        let named = msg!("analyze-odd-column", column = columns(1 << 63 | 1 << 10 | 512));
        assert!(named.to_string().contains("2⁶³, 2¹⁰ and 512s"), "{named}");
    }
}

//! Splits lists whose items are not single numbers: labels, and whole positions.

use super::characters::lines;
use super::wrapping::{bracketed_lists, without_brackets};

/// The items between commas, trimmed. One that holds a comma stands in double quotes.
pub fn split_items(list: &str) -> Vec<&str> {
    let (mut items, mut rest) = (Vec::new(), list.trim());
    while !rest.is_empty() {
        let (item, after) = quoted_item(rest).or(rest.split_once(',')).unwrap_or((rest, ""));
        items.push(item.trim());
        rest = after.trim_start();
    }
    items
}

/// The inside of the quotes that start the list, and what follows their comma.
fn quoted_item(list: &str) -> Option<(&str, &str)> {
    let inside = list.strip_prefix('"')?;
    let (item, after) = inside.split_once("\",").or(inside.strip_suffix('"').zip(Some("")))?;
    item.contains(',').then_some((item, after))
}

/// The positions of a table. The strongest separator in the text divides them: brackets, then
/// line ends and semicolons, then commas, then the spaces of `1-2-3 1-4-5`.
pub fn split_positions(text: &str) -> Vec<&str> {
    if let Some(lists) = bracketed_lists(without_brackets(text)).or(bracketed_lists(text.trim())) {
        return lists;
    }
    let parts: Vec<&str> = lines(text).flat_map(|line| line.split(';')).map(str::trim).collect();
    let runs_on = text.lines().any(|line| line.trim_end().ends_with(','));
    let is_a_position = |item: &&str| item.contains([' ', '-']);
    let items = parts.iter().flat_map(|&part| match split_items(part) {
        items if parts.len() == 1 || runs_on || items.iter().any(is_a_position) => items,
        _ => vec![part],
    });
    let positions = items.flat_map(|item| match Vec::from_iter(item.split_whitespace()) {
        words if words.len() > 1 && words.iter().all(|word| word.contains('-')) => words,
        _ => vec![item],
    });
    positions.collect()
}

//! Finds a list inside whatever people put round it: a code fence, a label, a heading or brackets.

use super::characters::{before, lines, onward, trim_list};
use super::entries::{QUOTES, is_joiner};
use crate::games::error::{Cause, Error, excerpt};

const FENCES: [&str; 2] = ["```", "~~~"];
const COMMENT_STARTS: [&str; 3] = ["# ", "## ", "//"];
/// What programs write in place of a number. At the top of a column these are not its heading.
const MISSING_VALUES: [&str; 12] = [
    "nan", "inf", "infinity", "na", "n/a", "null", "none", "#n/a", "#name?", "#num!", "#ref!",
    "#value!",
];
const LABEL_ENDS: [char; 2] = ['=', ':'];
const BRACKETS: [(char, char); 3] = [('[', ']'), ('{', '}'), ('(', ')')];
/// Names that may stand before a list's bracket. Others, such as `range` or `pow`, would mean
/// something other than the list.
const LIST_NAMES: [&str; 8] =
    ["nim", "nimsum", "nim_sum", "xor", "list", "array", "np.array", "vec!"];

/// A list, and what its surroundings say of it. The texts are slices of the input.
#[derive(Clone, Copy)]
pub struct Unwrapped<'a> {
    pub list: &'a str,
    /// The `3` of `n = 3, a[] = {2, 5, 6}`.
    pub count: Option<u64>,
    /// The line of words just above the list.
    pub heading: Option<&'a str>,
    /// The `8` of a last line such as `Total: 8`.
    pub footer: Option<&'a str>,
    /// Whether a count or one pair of brackets covers all the lines.
    pub is_one_list: bool,
}

pub fn unwrap_list(text: &str) -> Result<Unwrapped<'_>, Error> {
    let text = without_fence(text);
    let (count, footer, unlabelled) = match without_label(text) {
        Ok(rest) => (None, None, rest),
        // The numbers in the label may be harmless ones: a count, or part of a comment.
        Err(_) => {
            let text = without_comments(text);
            match (split_off_count(text), split_off_footer(text)) {
                (Some((count, rest)), _) => (Some(count), None, without_label(rest)?),
                (None, Some((rest, footer))) => (None, Some(footer), without_label(rest)?),
                (None, None) => (None, None, without_label(text)?),
            }
        }
    };
    let (heading, list) = split_off_heading(without_brackets(unlabelled));
    let list = without_brackets(list);
    let is_bracketed = before(text, list).trim_end().ends_with(BRACKETS.map(|(open, _)| open));
    Ok(Unwrapped { list, count, heading, footer, is_one_list: is_bracketed || count.is_some() })
}

/// Splits off a last line that is a label and one word, under lines that hold numbers.
fn split_off_footer(text: &str) -> Option<(&str, &str)> {
    let (above, last) = text.trim_end().rsplit_once(['\n', '\r'])?;
    let (label, footer) = last.rsplit_once(LABEL_ENDS)?;
    let is_footer = !holds_a_number(label) && footer.split_whitespace().count() == 1;
    (is_footer && holds_a_number(above)).then(|| (above, without_brackets(footer)))
}

/// The inside of a Markdown code block or code span.
fn without_fence(text: &str) -> &str {
    let trimmed = text.trim();
    let inside = |fence| trimmed.strip_prefix(fence)?.strip_suffix(fence);
    match FENCES.into_iter().find_map(inside) {
        // The rest of the opening line may name a language.
        Some(code) => match code.split_once('\n') {
            Some((language, code)) if !holds_a_number(language) => code,
            _ => code,
        },
        None => inside("`").filter(|code| !code.contains('`')).unwrap_or(text),
    }
}

/// What follows the last `=` or `:`.
fn without_label(text: &str) -> Result<&str, Error> {
    let Some(end) = LABEL_ENDS.into_iter().filter_map(|end| text.rfind(end)).max() else {
        return Ok(text);
    };
    let (label, list) = (&text[..end], &text[end + 1..]);
    // `Case 1:` and `a[3] =` are labels. In `3 4: 5` or `a = 3, b = 4`, heaps would be lost.
    let outside_square_brackets = label.split(['[', ']']).step_by(2);
    let words =
        outside_square_brackets.flat_map(|part| part.split([' ', '\t', '\n', '\r', ',', ';']));
    let has_several_numbers = words.filter(|word| leads_with_digit(word)).nth(1).is_some();
    let starts_heaps =
        |line: &str| !is_comment(line) && line.split(LABEL_ENDS).any(leads_with_digit);
    if has_several_numbers || lines(label).any(starts_heaps) {
        return Err(Cause::HeapsInLabel { text: excerpt(label.trim()) }.into());
    }
    Ok(list)
}

/// Whether the first thing in the text, ASCII punctuation aside, is a digit.
fn leads_with_digit(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_ascii_alphanumeric() || !c.is_ascii());
    first.is_some_and(|c| c.is_ascii_digit())
}

/// Whether any word starts with a digit. `Column1` holds no number.
fn holds_a_number(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(leads_with_digit)
}

/// Splits an `n = 3` from the start or the end of the text.
fn split_off_count(text: &str) -> Option<(u64, &str)> {
    let ends_with_n = |&(equals, _): &(usize, &str)| {
        let name = text[..equals].trim_end().strip_suffix(['n', 'N']);
        name.is_some_and(|start| !start.ends_with(char::is_alphanumeric))
    };
    let (equals, _) = text.match_indices('=').find(ends_with_n)?;
    let earlier = text[..equals].trim_end().strip_suffix(['n', 'N'])?;
    let value = text[equals + 1..].trim_start();
    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let (digits, later) = value.split_once(is_separator).unwrap_or((value, &value[..0]));
    let rest = match (holds_a_number(earlier), holds_a_number(later)) {
        (false, true) => later,
        (true, false) => earlier,
        _ => return None,
    };
    Some((digits.parse().ok()?, rest))
}

/// The text from its first line that is not a comment.
fn without_comments(text: &str) -> &str {
    lines(text).find(|line| !is_comment(line)).map_or(text, |line| onward(text, line))
}

fn is_comment(line: &str) -> bool {
    COMMENT_STARTS.into_iter().any(|start| line.starts_with(start))
}

/// Splits off the lines of words above the first number, and returns the last of them.
fn split_off_heading(text: &str) -> (Option<&str>, &str) {
    let is_heading = |line: &str| {
        let is_missing_value = MISSING_VALUES.iter().any(|value| line.eq_ignore_ascii_case(value));
        let is_words = !holds_a_number(line) && line.contains(char::is_alphabetic);
        is_comment(line) || (is_words && !is_missing_value)
    };
    let Some(first_number) = lines(text).find(|line| holds_a_number(line) && !is_comment(line))
    else {
        return (None, text);
    };
    let heading = lines(before(text, first_number)).filter(|line| is_heading(line)).last();
    let below = heading.map_or(text, |heading| &onward(text, heading)[heading.len()..]);
    // A spreadsheet writes an empty row as a line of commas.
    let list = lines(below).next().map_or(below, |first_row| onward(below, first_row));
    (heading.filter(|heading| !is_comment(heading)), list)
}

/// The list without a closing full stop, and without brackets or quotes round all of it.
pub fn without_brackets(text: &str) -> &str {
    let text = trim_list(text);
    let list = text.strip_suffix(['.', '。', '।']).filter(|rest| !rest.is_empty()).unwrap_or(text);
    let list = inside_named_brackets(list).unwrap_or(list);
    inside_brackets(list).or_else(|| inside_quotes(list)).unwrap_or(trim_list(list))
}

/// The `2, 3, 6` of `Nim(2, 3, 6)`.
fn inside_named_brackets(text: &str) -> Option<&str> {
    let starts_the_text =
        |name: &&str| text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
    let mut names = LIST_NAMES.into_iter().filter(starts_the_text);
    names.find_map(|name| inside_brackets(text[name.len()..].trim_start()))
}

/// The inside of `[[1], [2]]`, but not of `[1], [2]`.
fn inside_brackets(text: &str) -> Option<&str> {
    let inside = |(open, close): (char, char)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        let closes_early = inside.find(close).is_some_and(|at| !inside[..at].contains(open));
        (!closes_early).then_some(inside)
    };
    BRACKETS.into_iter().find_map(inside).map(trim_list)
}

/// The insides of `(1, 4, 5), (2, 6)`, if the text is nothing but such lists.
pub fn bracketed_lists(text: &str) -> Option<Vec<&str>> {
    let closers = BRACKETS.map(|(_, close)| close);
    let inside = |piece| {
        let piece =
            str::trim_start_matches(piece, |c: char| c.is_whitespace() || c == ',' || c == ';');
        let piece = match piece.split_once(' ') {
            Some((word, rest)) if is_joiner(word) => rest,
            _ => piece,
        };
        inside_named_brackets(piece).or(inside_brackets(piece))
    };
    text.ends_with(closers).then(|| text.split_inclusive(closers).map(inside).collect())?
}

/// The inside of `"2 5"`, but not of `"2", "5"`.
fn inside_quotes(text: &str) -> Option<&str> {
    let inside = |(open, close)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|list: &&str| !list.contains(close))
    };
    QUOTES.into_iter().find_map(inside).map(trim_list)
}

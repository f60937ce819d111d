//! Finds our links in mail, chat, HTML and spreadsheets. A link may be to any host, so it is taken
//! from its `page=` on, which we always write first.

use quoted_printable::ParseMode;

use super::result_link::read_result;
use crate::text::Fields;

const ASSIGNMENT: &str = "page=assignment";
/// How the first release wrote a result. Its lists have commas.
const CLASS_SET: &str = "page=practice";
/// How a link starts in a saved e-mail.
const QUOTED_PRINTABLE: &str = "page=3D";
const ESCAPED_AMPERSANDS: [&str; 4] = ["&amp;amp;", "&amp;", "&#038;", "&#38;"];
/// What may follow a link with no space, in the scripts of our languages.
const PUNCTUATION: &str = "，。；：！？、（）「」“”«»،؛؟।…";
/// A mail service may wrap a link in one of its own, and the next service may do so again.
const MOST_WRAPPERS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Counted from 1.
    pub line: usize,
    /// From its `#` on.
    pub link: String,
}

pub fn links(text: &str) -> Vec<Found> {
    let on_line = |(line, text): (usize, String)| {
        links_on(&text).into_iter().map(move |link| Found { line, link })
    };
    unfolded_lines(text).into_iter().flat_map(on_line).collect()
}

fn links_on(line: &str) -> Vec<String> {
    let line =
        ESCAPED_AMPERSANDS.iter().fold(line.to_owned(), |line, escaped| line.replace(escaped, "&"));
    let (mut found, mut rest) = (Vec::new(), line.as_str());
    while let Some(start) = rest.find("page") {
        let (run, after) = rest[start..].split_at(run_length(&rest[start..]));
        let is_ours = |link: &String| link.starts_with(ASSIGNMENT) || link.starts_with(CLASS_SET);
        if let Some(link) = unwrapped(run).filter(is_ours) {
            found.push(format!("#{}", before_next_cell(&link)));
        }
        rest = after;
    }
    found
}

/// The lines and their numbers, with those that mail has broken put together again.
fn unfolded_lines(text: &str) -> Vec<(usize, String)> {
    let (lines, mut unfolded, mut at) = (Vec::from_iter(text.lines()), Vec::new(), 0);
    while at < lines.len() {
        let (line, count) =
            rejoined_link(&lines[at..]).unwrap_or_else(|| soft_broken(&lines[at..]));
        unfolded.push((at + 1, line));
        at += count;
    }
    unfolded
}

/// The first line, and how many it spans. A saved e-mail ends one with `=` where it goes on in the next.
fn soft_broken(lines: &[&str]) -> (String, usize) {
    let count = lines.len().min(1 + lines.iter().take_while(|line| line.ends_with('=')).count());
    (lines[..count].iter().map(|line| line.strip_suffix('=').unwrap_or(line)).collect(), count)
}

/// The same for a link that mail wrapped with no such mark, perhaps in a quoted reply. Lines are
/// joined only if the first holds no whole result, and together they do.
fn rejoined_link(lines: &[&str]) -> Option<(String, usize)> {
    let starts_a_link = |line: &str| line.contains("://");
    let first = Some(lines[0].trim_end()).filter(|line| starts_a_link(line))?;
    let pieces = lines[1..].iter().map(|line| line.trim_start_matches(['>', ' ']).trim_end());
    let pieces =
        Vec::from_iter(pieces.take_while(|piece| !piece.is_empty() && !starts_a_link(piece)));
    let full = pieces.iter().take_while(|piece| piece.len() == pieces[0].len()).count();
    let ends_in_a_result = |line: &str| {
        links_on(line).last().is_some_and(|link| matches!(read_result(link), Ok(Some(_))))
    };
    if pieces.is_empty() || ends_in_a_result(first) {
        return None;
    }
    // The last piece is shorter than the rest, unless it happens to fill its line.
    [pieces.len().min(full + 1), full].into_iter().find_map(|count| {
        let line = first.to_owned() + &pieces[..count].concat();
        (!line.contains(QUOTED_PRINTABLE) && ends_in_a_result(&line)).then_some((line, count + 1))
    })
}

/// How far the settings of one link can reach: to a character that they never hold.
fn run_length(text: &str) -> usize {
    let is_in_link = |c: char| match c.is_ascii() {
        true => c.is_ascii_alphanumeric() || "*-._+%=&,".contains(c),
        // Some programs show a name's letters as they are.
        false => !c.is_whitespace() && !PUNCTUATION.contains(c),
    };
    text.find(|c| !is_in_link(c)).unwrap_or(text.len())
}

/// Undoes the encoding of a saved e-mail, and of links that lead through a mail service.
fn unwrapped(run: &str) -> Option<String> {
    if run.starts_with(QUOTED_PRINTABLE) {
        let bytes = quoted_printable::decode(run, ParseMode::Robust).ok()?;
        return Some(String::from_utf8_lossy(&bytes).into_owned());
    }
    let mut link = run.to_owned();
    for _ in 0..MOST_WRAPPERS {
        if link.starts_with("page%") {
            link = Fields::decode(&format!("url={}", link.replace('+', "%2B")))
                .typed("url")?
                .to_owned();
        }
    }
    Some(link)
}

/// A comma ends a link, unless it is in a list or a name of the first release.
fn before_next_cell(link: &str) -> &str {
    let lists_end = link.find("&name=").unwrap_or(link.len());
    let is_part_of_link = |comma: usize| {
        link.starts_with(CLASS_SET) && (comma < lists_end || link[comma..].starts_with(",+"))
    };
    &link[..link
        .match_indices(',')
        .map(|(at, _)| at)
        .find(|&at| !is_part_of_link(at))
        .unwrap_or(link.len())]
}

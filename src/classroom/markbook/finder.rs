//! Finds our links in mail, chat, HTML and spreadsheets. A link may be to any host, so it is taken
//! from its `page=` on, which we always write first.

use quoted_printable::ParseMode;

use crate::text::Fields;

const ASSIGNMENT: &str = "page=assignment";
/// How the first release wrote a result. Its lists have commas.
const CLASS_SET: &str = "page=practice";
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
    let mut found = Vec::new();
    for (line, text) in unfolded_lines(text) {
        let text = ESCAPED_AMPERSANDS.iter().fold(text, |text, escaped| text.replace(escaped, "&"));
        let mut rest = text.as_str();
        while let Some(start) = rest.find("page") {
            let (run, after) = rest[start..].split_at(run_length(&rest[start..]));
            let is_ours =
                |link: &String| link.starts_with(ASSIGNMENT) || link.starts_with(CLASS_SET);
            if let Some(link) = unwrapped(run).filter(is_ours) {
                found.push(Found { line, link: format!("#{}", before_next_cell(&link)) });
            }
            rest = after;
        }
    }
    found
}

/// The lines and their numbers. A saved e-mail ends a line with `=` where it goes on in the next.
fn unfolded_lines(text: &str) -> Vec<(usize, String)> {
    let (mut lines, mut goes_on) = (Vec::<(usize, String)>::new(), false);
    for (line, number) in text.lines().zip(1..) {
        let piece = line.strip_suffix('=').unwrap_or(line);
        match lines.last_mut().filter(|_| goes_on) {
            Some((_, last)) => last.push_str(piece),
            None => lines.push((number, piece.to_owned())),
        }
        goes_on = piece.len() < line.len();
    }
    lines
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
    if run.starts_with("page=3D") {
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

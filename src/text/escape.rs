//! Keeps a user's text as text.

/// What Markdown, or one of its common extensions, reads as markup wherever it stands.
const MARKDOWN_MARKS: &str = "\\`*_[]|~^${}@#";

/// The words of a text. XML cannot hold control characters, and a line break would end a row of a
/// Markdown table, so both part words as a space does.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| {
        c.is_control() || matches!(c, ' ' | '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
    };
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// For HTML and SVG, between tags or in a quoted attribute.
pub fn for_markup(text: &str) -> String {
    let line = words(text).collect::<Vec<_>>().join(" ");
    line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn for_markdown(text: &str) -> String {
    let mut escaped = String::new();
    // Every dialect reads entities, but not all read a backslash before `<` or `&`.
    for c in for_markup(text).replace("&quot;", "\"").chars() {
        if MARKDOWN_MARKS.contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    // A bare address would become a link.
    escaped.replace("://", "\\://").replace("www.", "www\\.")
}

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

/// For an attribute in a post, where Liquid, Hugo and WordPress read braces and brackets first.
pub fn for_attribute(text: &str) -> String {
    for_markup(text).replace('{', "&#123;").replace('[', "&#91;")
}

/// For text between tags in a post. MDX and pandoc read Markdown there too, and every processor leaves
/// a numbered entity alone. Only punctuation that none of them makes anything of stays as it is.
pub fn for_any_processor(text: &str) -> String {
    let mut escaped = String::new();
    for (index, word) in words(text).enumerate() {
        escaped.push_str(if index == 0 { "" } else { " " });
        let letters = Vec::from_iter(word.chars());
        for (at, &c) in letters.iter().enumerate() {
            let (before, after) =
                (at.checked_sub(1).map(|at| letters[at]), letters.get(at + 1).copied());
            let is_plain = match c {
                ',' | ';' | '?' | '!' => true,
                '-' => [before, after].iter().all(|side| side.is_some_and(char::is_alphanumeric)),
                // A first word such as `1.` or `(a)` would begin a list.
                '(' | ')' | '=' | '/' => index > 0,
                '.' | ':' => index > 0 && after.is_none() && before != Some(c),
                _ => !c.is_ascii_punctuation(),
            };
            if is_plain {
                escaped.push(c)
            } else {
                escaped.push_str(&format!("&#{};", u32::from(c)))
            }
        }
    }
    escaped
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

//! Notation inside right-to-left text.
//!
//! Left alone, the Unicode bidirectional algorithm shows `3 ⊕ 4 = 7` in an Arabic sentence as
//! `7 = 4 ⊕ 3`, and the heaps `3 4 5` as `5 4 3`. Marking the runs here spares every translator.

use super::marks::is_mark;

const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const RIGHT_TO_LEFT_ISOLATE: char = '\u{2067}';
const POP_ISOLATE: char = '\u{2069}';
pub const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Marks each run of digits, Latin letters and signs as one left-to-right piece.
pub fn isolate_notation(text: &str) -> String {
    let (mut marked, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(is_notation) {
        let (before, onward) = rest.split_at(start);
        let (run, after) = onward.split_at(run_length(onward));
        marked += &format!("{before}{LEFT_TO_RIGHT_ISOLATE}{run}{POP_ISOLATE}");
        rest = after;
    }
    marked + rest
}

/// For a line that has no `dir` attribute round it, as in a picture.
pub fn with_own_direction(line: &str) -> String {
    if is_right_to_left(line) {
        format!("{RIGHT_TO_LEFT_ISOLATE}{line}{POP_ISOLATE}")
    } else {
        line.to_owned()
    }
}

/// Whether the text has a letter of Hebrew, Arabic or a script near them.
pub fn is_right_to_left(text: &str) -> bool {
    text.contains(|c| matches!(c, '\u{590}'..='\u{8ff}'))
}

fn is_notation(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || "⊕+−-=×/^<>→|&#_%₂".contains(c)
        || SUPERSCRIPTS.contains(&c)
        || is_mark(c)
}

/// A run goes on over spaces, commas and stars, but not past the end of a sentence or a label.
fn run_length(text: &str) -> usize {
    let mut length = 0;
    for (at, c) in text.char_indices() {
        let next = at + c.len_utf8();
        match c {
            _ if is_notation(c) => length = next,
            ' ' | '\u{a0}' | ',' | '*' => {}
            '.' | ':' if text[next..].starts_with(is_notation) => {}
            _ => break,
        }
    }
    length
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_run_of_notation_is_one_piece() {
        for expected in [
            "المجموع ‹3 ⊕ 4 = 7›.",
            "الأكوام ‹3 4 5›، ثم ‹A3.B3›",
            "‹1›، ‹2›، ‹4›…",
            "بقي ‹5›. ‹3› أكوام",
            "الكومة ‹A›: ‹3› (‹2 + 1›)",
            "*‹XOR›* ثم ‹1 ⊕ *1›*",
            "«‹https://a.b/c›» و‹-1›",
            "العمود ‹2¹⁰›، ثم ‹2⁶³›",
            "لا شيء",
        ] {
            let marked = isolate_notation(&expected.replace(['‹', '›'], ""));
            let shown = marked.replace(LEFT_TO_RIGHT_ISOLATE, "‹").replace(POP_ISOLATE, "›");
            assert_eq!(shown, expected);
        }
    }

    #[test]
    fn only_a_right_to_left_line_is_given_a_direction() {
        assert_eq!(with_own_direction("3 ⊕ 4, 堆"), "3 ⊕ 4, 堆");
        assert_eq!(with_own_direction("خذ 3."), "\u{2067}خذ 3.\u{2069}");
    }
}

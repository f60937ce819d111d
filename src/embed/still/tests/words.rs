//! A writer's words stay text.

use super::readers::{in_html, in_markdown, in_svg};
use crate::embed::still::Still;
use crate::embed::still::content::Part;
use crate::embed::still::table::{Align, Table, TableCell};

/// The same text in every place that can hold any.
fn saying(text: &str) -> Still {
    let table = Table {
        rows: vec![vec![TableCell::plain(text)], vec![TableCell::plain(text).strong_if(true)]],
        ..Table::default().column(text.into(), Align::Start)
    };
    Still {
        description: text.into(),
        heading: Some(text.into()),
        parts: vec![Part::Table],
        table,
        notes: vec![text.into()],
    }
}

#[test]
fn markup_is_read_back_as_it_was_written() {
    for text in [
        "<b>&amp; \"a\" &quot;</b>",
        "</text><script>",
        "]]> <!-- a",
        "a | b \\| c \\",
        "*a* _b_ `c` ~~d~~ $e$",
        "![a](b) <http://c.d>",
        "ключ ⊕ 鍵",
    ] {
        let still = saying(text);
        assert_eq!(in_svg(&still), [text; 6]);
        assert_eq!(in_html(&still), [text; 5]);
        assert_eq!(in_markdown(&still), [text; 5]);
    }
}

#[test]
fn line_breaks_and_control_characters_become_spaces() {
    let still = saying("\ta\n\nb\r\nc\0d\u{1b}e\u{85}f\u{2028}g\u{ffff}");
    assert_eq!(in_svg(&still), ["a b c d e f g"; 6]);
    assert_eq!(in_html(&still), ["a b c d e f g"; 5]);
    assert_eq!(in_markdown(&still), ["a b c d e f g"; 5]);
}

#[test]
fn long_text_wraps_and_loses_nothing() {
    for text in ["word ".repeat(200), "W".repeat(1000)] {
        let lines = in_svg(&saying(&text)).split_off(1);
        assert!(lines.iter().all(|line| (1..60).contains(&line.len())));
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', "").repeat(5));
    }
}

#[test]
fn only_the_picture_of_a_right_to_left_table_is_mirrored() {
    let table = Table {
        rows: vec![vec![TableCell::plain("1 2 3"), TableCell::plain(0)]],
        ..Table::default().column("a".into(), Align::Start).column("b".into(), Align::End)
    };
    let still = Still::of_table(table, "جدول".into());
    assert_eq!(in_svg(&still)[1..], ["b", "a", "0", "1 2 3"]);
    assert_eq!(in_html(&still), ["a", "b", "1 2 3", "0"]);
}

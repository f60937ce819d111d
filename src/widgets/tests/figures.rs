//! Tables, the forms of a sum, and themes.

use crate::board::Edit;
use crate::embed::tests::editor::editor;
use crate::embed::{Change, Format};
use crate::games::{Game, Mode, Nim};
use crate::text::Fields;
use crate::text::english::English;
use crate::text::list::joined;
use crate::variants::VARIANTS;
use crate::widgets::Trace;
use crate::widgets::exhibit::Event;
use crate::widgets::table::{TableInput, TableWidget};
use crate::widgets::widget::{Kind, Widget, WidgetInput};

fn widget(kind: Kind, attributes: &str) -> Widget {
    Widget::read(kind, &Fields::decode(attributes)).unwrap()
}

#[test]
fn a_tables_sums_and_verdicts_follow_its_game() {
    for (attributes, expected) in [
        ("positions=1-2-3,2 4 7", [(Some(0), true), (Some(1), false)]),
        ("positions=1-1,1-1-1&mode=misere", [(Some(0), false), (Some(1), true)]),
        ("positions=5-1,21&variant=subtraction&max-take=3", [(Some(0), true), (Some(1), false)]),
        ("positions=4,5&variant=circular&mode=misere", [(None, false), (None, true)]),
        ("positions=ab-bc-ca,ab&variant=graph", [(Some(0), true), (Some(1), false)]),
    ] {
        let table = TableWidget::read(&Fields::decode(attributes)).unwrap();
        let judged = Vec::from_iter(table.rows.iter().map(|row| (row.sum, row.is_safe)));
        assert_eq!(judged, expected, "{attributes}");
    }
}

#[test]
fn a_table_of_any_game_opens_and_reads_back() {
    for variant in VARIANTS {
        for positions in ["", "positions=0", "positions=18446744073709551615"] {
            let fields = Fields::decode(positions).with("variant", variant.name);
            let Ok(table) = TableWidget::read(&fields) else { continue };
            let whole = Widget::Table(table.clone());
            assert_eq!(widget(Kind::Table, &whole.address().to_query()), whole);
            let is_too_wide = variant.name == "fibonacci" && positions.ends_with("551615");
            let has_columns = table.sum_heading().is_some() && !is_too_wide;
            assert_eq!(table.rows[0].working().is_some(), has_columns, "{}", variant.name);
            assert!(!table.rows[0].reason().to_string().is_empty());
        }
    }
}

#[test]
fn a_table_s_positions_are_divided_as_they_are_written() {
    let names = |text| {
        let table = TableWidget::read(&Fields::default().with("positions", text)).unwrap();
        Vec::from_iter(table.rows.iter().map(|row| row.name.clone()))
    };
    for text in [
        "1-2-3,1-4-5",
        "1 2 3, 1 4 5,",
        "1 2 3\n1 4 5",
        "1, 2, 3\r\n1, 4, 5\r\n",
        "1,2,3; 1,4,5",
        "1-2-3 1-4-5",
        "1-2-3,\n1-4-5",
        "(1, 2, 3), (1, 4, 5)",
        "[[1,2,3],\n[1,4,5]]",
        "\"1,2,3\",\"1,4,5\"",
    ] {
        assert_eq!(names(text), ["1 2 3", "1 4 5"], "{text}");
    }
    assert_eq!(names("5,6"), ["5", "6"]);
    for text in ["(1, 2, 3)", "\"1,2,3\""] {
        assert_eq!(names(text), ["1 2 3"], "{text}");
    }
}

#[test]
fn a_bad_attribute_is_named() {
    for (kind, attributes, words) in [
        (Kind::Table, "positions=1-2,3-x", "Position 2"),
        (Kind::Table, "positions=", "is empty"),
        (Kind::Table, &format!("positions={}", "1,".repeat(41)), "limit is 40"),
        (Kind::Table, "max-take=3", "max-take"),
        (Kind::Sum, "highlight=3", "can’t be “3”"),
        (Kind::Sum, "highlight=8", "up to 4"),
        (Kind::Sum, "heaps=1,2&labels=a,b,c,d", "4 labels"),
        (Kind::Sum, &format!("labels={}", "é".repeat(25)), "24 characters"),
        (Kind::Game, "controls=few", "“controls”"),
        (Kind::Replay, "moves=A1,A9", "Move 2"),
    ] {
        let refusal = Widget::read(kind, &Fields::decode(attributes)).unwrap_err();
        let message = refusal.problem.message.to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn only_an_edit_that_changes_the_heaps_is_an_event() {
    let mut sum = widget(Kind::Sum, "heaps=6,1&view=inline&highlight=4,1&labels=,key");
    let mut edit = |edit| sum.apply(WidgetInput::Sum(edit));
    assert_eq!(edit(Edit::Flip(0, 4)), [Event::Changed { heaps: vec![2, 1], sum: 3 }]);
    assert_eq!(edit(Edit::Size(0, "x".into())), []);
    assert_eq!(sum.inline().unwrap(), "2 ⊕ 1 = 3");
    // The 4s column is gone, so its highlight is not written.
    assert_eq!(sum.exhibit().write().to_query(), "heaps=2,1&view=inline&labels=,key&highlight=1");
}

#[test]
fn an_inline_snippet_fits_a_sentence_and_only_a_script_follows_the_page() {
    let mut editor = editor("widget=nim-sum&view=inline&widget-theme=page");
    let expected =
        "<nim-sum heaps=\"3,4,5\" view=\"inline\" theme=\"page\">3 ⊕ 4 ⊕ 5 = 2</nim-sum>";
    assert!(editor.snippet(&English).unwrap().ends_with(expected));
    editor.apply(Change::Format(Format::Link));
    let link = "/nim/nimsum.html?page=figure&widget=nim-sum&heaps=3-4-5&view=inline";
    assert_eq!(editor.snippet(&English).unwrap(), link);
}

#[test]
fn patterns_are_filled_in_and_a_refused_number_changes_no_row() {
    let mut table = widget(Kind::Table, "positions=N n,1-2n-2n %2B 1,m&m=9");
    let names = |table: &Widget| match table {
        Widget::Table(table) => joined(table.rows.iter().map(|row| &row.name), "; "),
        _ => unreachable!(),
    };
    assert_eq!(names(&table), "3 3; 1 6 7; 9");
    for text in ["10", "", "x", "1000000001"] {
        table.apply(WidgetInput::Table(TableInput::Type(0, text.into())));
        assert_eq!(names(&table), "10 10; 1 20 21; 9");
        assert_eq!(table.exhibit().fault().is_some(), text != "10");
    }
    assert_eq!(table.exhibit().write().to_query(), "positions=n-n,1-2n-2n%2B1,m&n=10&m=9");
    for positions in ["n-x", "n -1", "4294967296n", "n-m&variant=fibonacci"] {
        assert!(
            Widget::read(Kind::Table, &Fields::decode(&format!("positions={positions}"))).is_err(),
            "{positions}"
        );
    }
}

#[test]
fn a_minus_in_a_pattern_is_never_taken_to_divide_heaps() {
    for positions in ["(n, n-1, 1)", "n n-1 1", "n - 1", "n n−1", "(2n-1,2n)", "-n"] {
        let refusal = Widget::read(Kind::Table, &Fields::default().with("positions", positions));
        assert!(
            refusal.unwrap_err().problem.message.to_string().contains("can’t subtract"),
            "{positions}"
        );
    }
}

#[test]
fn the_trace_says_smaller_of_just_the_heaps_from_which_trying_every_move_finds_a_win() {
    for heaps in (0..512).map(|bits: u64| [bits & 7, bits >> 3 & 7, bits >> 6]) {
        let Widget::Sum(sum) =
            widget(Kind::Sum, &format!("view=moves&heaps={}", joined(heaps, ",")))
        else {
            panic!()
        };
        for (heap, line) in Trace::of(&sum).lines.iter().enumerate() {
            let wins = |&count: &u64| {
                let mut left = heaps;
                left[heap] -= count;
                !Nim::new(left, Mode::Normal).mover_wins()
            };
            assert_eq!(line.taken, (1..=heaps[heap]).find(wins), "{heaps:?}");
        }
    }
}

#[test]
fn a_view_neither_checks_nor_writes_what_it_does_not_draw() {
    for (query, written) in [
        ("view=heaps&heaps=1,2&labels=a,b,c,sum&sum=hidden", "heaps=1,2&view=heaps"),
        ("view=moves&heaps=1,2&labels=a&highlight=64&sum=hidden", "heaps=1,2&view=moves&labels=a"),
    ] {
        assert_eq!(widget(Kind::Sum, query).exhibit().write().to_query(), written);
    }
}

//! What writers add, and the widgets that are tables.

use pulldown_cmark::{Event, Parser, Tag};

use super::readers::{in_html, in_markdown, in_svg, still};
use crate::embed::editor::Editor;
use crate::text::Fields;
use crate::text::english::English;

fn snippet(query: &str) -> String {
    Editor::read(&Fields::decode(query), "/nim/".into()).unwrap().snippet(&English).unwrap()
}

#[test]
fn labels_stay_text_in_every_view() {
    for view in ["columns", "pairs", "truth-table", "inline"] {
        let still = still("nim-sum", &format!("view={view}&heaps=6,5&labels=<b>%26,a|%01b,*sum*"));
        for texts in [in_svg(&still), in_html(&still), in_markdown(&still)] {
            for label in ["<b>&", "a| b", "*sum*"] {
                assert!(texts.iter().any(|text| text.starts_with(label)), "{view}: {texts:?}");
            }
        }
    }
}

#[test]
fn a_highlighted_column_is_bold() {
    let markdown = still("nim-sum", "heaps=6,5&labels=secret,key&highlight=4").markdown();
    assert!(markdown.contains("| secret | 6 | **1** | 1 | 0 |\n| key | 5 | **1** | 0 | 1 |"));
}

#[test]
fn the_truth_table_has_four_lines() {
    let cells = in_markdown(&still("nim-sum", "view=truth-table"));
    assert_eq!(cells.join(","), "A,B,A ⊕ B,0,0,0,0,1,1,1,0,1,1,1,0");
}

#[test]
fn a_table_has_the_solvers_verdicts() {
    let markdown = still("nim-table", "positions=1-2-3,1-1&mode=misere").markdown();
    assert!(
        markdown.contains("| 1 2 3 | 0 | **Safe** | 0 |\n| 1 1 | 0 | Not safe | 2 |"),
        "{markdown}"
    );
}

#[test]
fn a_replay_lists_every_move_beside_its_caption() {
    let still = still("nim-replay", "heaps=3,4,5&moves=A2,C2,B2&at=1&captions=%0A<i>|%26");
    let line = "| **1 4 5** | 0 | Player 2: take 2 from C | &lt;i&gt;\\|&amp; |\n| 1 4 3 | 6 |";
    assert!(still.markdown().contains(line), "{}", still.markdown());
    let drawn = in_svg(&still);
    assert!(drawn[0].contains("A has 1, B has 4, C has 5") && drawn.contains(&"<i>|&".into()));
}

#[test]
fn tables_and_replays_of_every_game_have_whole_rows() {
    for variant in crate::variants::VARIANTS {
        for tag in ["nim-table", "nim-replay"] {
            let still = still(tag, &format!("variant={}", variant.name));
            assert!(still.table.rows.iter().all(|row| row.len() == still.table.columns.len()));
            assert_eq!(in_markdown(&still), in_html(&still));
            assert!(in_svg(&still).len() > still.table.columns.len());
        }
    }
}

#[test]
fn a_snippet_holds_its_table_where_markdown_leaves_it_alone() {
    for (query, row) in [
        ("heaps=6,5", "<td>A</td><td>6</td>"),
        ("widget=nim-sum&heaps=6,5&labels=<b>", "<td>&#60;b&#62;</td><td>6</td>"),
        ("widget=nim-table&positions=1-2-4", "<td>1 2 4</td><td>7</td>"),
        ("widget=nim-replay&moves=A2&captions=Once", "<td>1 4 5</td><td>0</td>"),
    ] {
        let snippet = snippet(query);
        assert!(snippet.contains(row) && !snippet.contains("<td>Once"), "{snippet}");
        assert!(Parser::new(&snippet).all(|event| event != Event::Start(Tag::Paragraph)));
    }
}

#[test]
fn an_inline_snippet_holds_only_its_equation() {
    let snippet = snippet("widget=nim-sum&view=inline&heaps=3,4,5");
    assert!(snippet.contains("3 ⊕ 4 ⊕ 5 = 2") && !snippet.contains("<table>"), "{snippet}");
}

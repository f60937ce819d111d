use super::readers::{in_html, in_markdown, in_svg, still};
use crate::embed::script_still::svg_of;
use crate::embed::still::{Shade, Still};
use crate::games::{ErrorKind, Game};
use crate::play::settings::Settings;
use crate::play::state::Match;
use crate::text::Fields;
use crate::text::english::English;
use crate::variants::tests::positions;
use crate::variants::{Sight, explained, verdict};

#[test]
fn a_game_is_a_table_of_its_columns() {
    let expected = "\
**Nim**

| Heap | Size | 4 | 2 | 1 |
| --- | --: | :-: | :-: | :-: |
| A | 3 | 0 | **1** | 1 |
| B | 4 | 1 | 0 | 0 |
| C | 5 | 1 | 0 | 1 |
| **Nim-sum now** | **2** | 0 | **1** | 0 |

One winning move: take 2 from A.
";
    assert_eq!(still("nim-game", "heaps=3,4,5").markdown(), expected);
}

#[test]
fn every_game_gives_away_just_what_its_switches_allow() {
    const GREEN: &str = "#116c37";
    let switches = [(true, true), (false, false), (true, false), (false, true), (true, true)];
    for (position, (hints, binary)) in positions().into_iter().zip(switches.into_iter().cycle()) {
        let game = explained(&position);
        let sight = Sight::Binary.switched(binary);
        let settings = Settings { hints, binary: sight, ..Settings::new(position.clone()) };
        let still = Still::of_game(&Match::new(settings), &English);
        let (drawn, written) = (in_svg(&still), in_markdown(&still));
        assert_eq!(written, in_html(&still));
        assert!(drawn[0].contains(&game.describe().to_string()));
        assert_eq!(
            still.svg(Shade::Light).contains(GREEN),
            hints && position.mover_wins(),
            "{position}"
        );
        for text in [drawn[0].clone(), drawn[1..].join(" "), written.join(" ")] {
            assert_eq!(text.contains(&verdict(game).to_string()), hints, "{text}");
            if let Some(tally) = game.tally() {
                assert_eq!(text.contains(&tally.sum_label.to_string()), binary, "{text}");
            }
        }
    }
}

#[test]
fn a_board_has_a_stone_for_each_that_is_left() {
    for (query, stones) in [
        ("heaps=3,4,5&moves=A2", 10),
        ("heaps=13,15&binary=off", 28),
        ("heaps=100,5", 0),
        ("heaps=100,5&moves=A98", 7),
        ("variant=subtraction&heaps=21", 21),
        ("variant=circular&ring=9", 9),
        ("heaps=1&moves=A1", 0),
        ("heaps=0", 0),
    ] {
        let svg = still("nim-game", query).svg(Shade::Dark);
        assert_eq!(svg.matches("url(#nim-shine)").count(), stones, "{query}");
    }
}

#[test]
fn pairs_list_what_is_left_over() {
    let still = still("nim-sum", "heaps=25,30&view=pairs");
    assert!(still.markdown().contains("| B | 30 | 16 + 8 + 4 + 2 | 4 + 2 |"));
    assert_eq!(in_svg(&still).last().unwrap(), "Left over: 4 + 2 + 1 = 7");
}

#[test]
fn a_hidden_sum_stays_hidden() {
    let columns = still("nim-sum", "heaps=25,30&sum=hidden&revealed=1");
    assert!(columns.markdown().ends_with("| **Nim-sum** | **?** | 0 | ? | ? | ? | ? |\n"));
    assert_eq!(columns.markdown().matches("**").count(), 4);
    for still in [columns, still("nim-sum", "heaps=25,30&sum=hidden&view=pairs")] {
        assert!(!in_svg(&still).concat().contains('7') && !still.html().contains('7'));
    }
}

#[test]
fn the_largest_numbers_and_long_lists_are_exact() {
    for view in ["columns", "pairs"] {
        let wide = still("nim-sum", &format!("view={view}&heaps={},1", u64::MAX));
        assert!(in_svg(&wide)[0].ends_with("= 18446744073709551614."));
        let long = still("nim-sum", &format!("view={view}&heaps={}6", "1,".repeat(999)));
        assert!(in_markdown(&long).last().unwrap().contains("the other 984 heaps"));
        assert!(in_svg(&long)[0].ends_with("= 7."));
    }
}

#[test]
fn a_script_gets_the_theme_that_it_names_or_a_reason() {
    let svg = |tag, query| svg_of(tag, &Fields::decode(query), &English).map_err(|why| why.kind);
    assert_eq!(svg("nim-sum", "theme=dark"), Ok(still("nim-sum", "").svg(Shade::Dark)));
    assert_eq!(svg("nim-sum", "theme=auto"), Ok(still("nim-sum", "").svg(Shade::Light)));
    assert_eq!(svg("nim-lesson", ""), Err(ErrorKind::BadValue));
    assert_eq!(svg("nim-sum", "theme=blue"), Err(ErrorKind::BadValue));
    assert_eq!(svg("nim-sum", "hints=off"), Err(ErrorKind::UnknownSetting));
    assert_eq!(svg("nim-game", "moves=A9"), Err(ErrorKind::IllegalMove));
}

#[test]
fn the_goggles_dim_the_twins_and_show_no_digits() {
    const BUNDLE_OF_2: &str = "#096c7a";
    let still = |heaps: &str| {
        let fields =
            crate::text::Fields::decode(&format!("heaps={heaps}&binary=bundles&hints=off"));
        let settings = Settings::read(&fields, crate::play::settings::BOARD_LIMITS).unwrap();
        Still::of_game(&Match::new(settings), &English)
    };
    let glows = |heaps| still(heaps).svg(Shade::Light).contains(BUNDLE_OF_2);
    assert_eq!([glows("3,4,5"), glows("2,6,5")], [true, false]);
    let cells = in_markdown(&still("3,4,5")).join("|");
    assert!(
        cells.contains("A|3|2 + 1|2|B|4|4|0|C|5|4 + 1|0") && !cells.contains("Nim-sum"),
        "{cells}"
    );
}

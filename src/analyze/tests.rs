use crate::analyze::{Analysis, Change, LONGEST_SHOWN, ListEdit, Reasoning, Verdict};
use crate::board::{Edit, EditableSum};
use crate::games::{ErrorKind, Layout, Mode};
use crate::text::Fields;
use crate::text::english::English;
use crate::variants::{Heading, VARIANTS};

const TWO_CASES: &str = "2\n3\n1 2 3\n2\n4 7";

fn opened(query: &str) -> Analysis {
    Analysis::read(&Fields::decode(query)).unwrap()
}

impl Analysis {
    fn sum(&self) -> &EditableSum {
        self.sum.as_ref().unwrap()
    }
}

fn typing(text: &str) -> Change {
    Change::List(ListEdit::Type(text.into()))
}

fn typed(text: &str) -> Analysis {
    let mut analysis = opened("");
    analysis.apply(typing(text));
    analysis
}

fn verdict(analysis: &Analysis, mode: Mode, listed: usize) -> Verdict {
    analysis.file.case(analysis.case).verdict(mode, listed).unwrap()
}

fn winner(analysis: &Analysis) -> String {
    verdict(analysis, Mode::Normal, 0).winner.to_string()
}

#[test]
fn the_example_leaves_the_field_and_the_address_empty() {
    let analysis = opened("");
    assert_eq!((analysis.sum().heaps(), &*analysis.list.text), (&[3, 4, 5][..], ""));
    assert_eq!(analysis.link(), Some(Fields::default()));
    assert_eq!(&*opened("heaps=3,4,5&moves=A2").list.text, "1 4 5");
}

#[test]
fn an_ambiguous_text_has_no_verdict_until_a_reading_is_chosen() {
    let mut analysis = typed("2\n6\n6");
    assert!(analysis.list.problem.is_some() && analysis.list.awaits_a_choice());
    let offered = analysis.list.ambiguity.clone().unwrap().readings;
    assert_eq!(
        Vec::from_iter(offered.iter().map(|(words, _)| words.to_string())),
        ["A count, then 2 heaps", "2 cases, under the number of cases", "One list of 3 heaps"]
    );
    analysis.apply(Change::List(ListEdit::Choose(Layout::List.into())));
    assert_eq!(
        (analysis.sum().heaps(), winner(&analysis)),
        (&[2, 6, 6][..], "The first player wins.".into())
    );
    analysis.apply(Change::Figure(Edit::Flip(0, 1)));
    analysis.apply(Change::List(ListEdit::Choose(Layout::Counted.into())));
    assert_eq!((analysis.sum().heaps(), &*analysis.list.text), (&[6, 6][..], "2\n6\n6"));
    assert_eq!(analysis.summary().to_string(), "Read a count, then 2 heaps.");
    analysis.apply(typing("2\n6\n7"));
    assert!(analysis.list.awaits_a_choice());
}

#[test]
fn a_long_text_is_mended_in_the_part_that_holds_its_fault() {
    for separator in [" ", "\n"] {
        let numbers = format!("123456789{separator}").repeat(9000);
        let mut analysis = opened("");
        analysis.apply(Change::List(ListEdit::Replace(
            format!("{numbers}x{separator}{numbers}").into(),
        )));
        assert_eq!(analysis.list.in_field(), "");
        analysis.apply(Change::List(ListEdit::Unfold));
        let part = analysis.list.in_field().to_owned();
        assert!(part.starts_with("123456789") && part.len() <= LONGEST_SHOWN + 10);
        analysis.apply(typing(&part.replace('x', "7")));
        assert_eq!((analysis.sum().heaps().len(), analysis.sum().heaps()[9000]), (18_001, 7));
        assert_eq!(analysis.list.part(), Some((4, 10)));
    }
}

#[test]
fn a_change_of_game_or_a_reload_keeps_what_was_typed() {
    let game = |name| Change::Game(VARIANTS.iter().find(|variant| variant.name == name).unwrap());
    let mut analysis = Analysis::read(&Fields::default()).unwrap();
    let takes = Change::Rule("takes", "1 3 4".into());
    let text = typing("5 6  7");
    for change in [text, game("subtraction"), takes, game("graph"), game("wythoff")] {
        analysis.apply(change);
    }
    let reloaded = Analysis::read(&analysis.link().unwrap()).unwrap();
    assert_eq!((&*reloaded.list.text, reloaded.list.problem.is_some()), ("5 6  7", true));
    analysis.apply(game("subtraction"));
    assert_eq!(analysis.link().unwrap().to_query(), "variant=subtraction&heaps=5,6,7&takes=1,3,4");
}

#[test]
fn a_file_of_cases_is_answered_in_both_modes() {
    let analysis = typed("3\n3\n1 2 3\n2\n4 7\n2\n1 1");
    assert_eq!(analysis.summary().to_string(), "Read 3 cases, with 7 heaps in all.");
    let text = analysis.file.as_text(&English);
    let rows: Vec<&str> = text.lines().skip(1).collect();
    assert_eq!(
        rows,
        [
            "1\t3\t0\tSecond\t0\tSecond\t0",
            "2\t2\t3\tFirst\t1\tFirst\t1",
            "3\t2\t0\tSecond\t0\tFirst\t2"
        ]
    );
}

#[test]
fn an_edit_in_one_case_keeps_the_others() {
    let mut analysis = typed(TWO_CASES);
    analysis.apply(Change::ShowCase(1));
    analysis.apply(Change::Figure(Edit::Size(0, "7".into())));
    assert_eq!(analysis.link().unwrap().to_query(), "cases=1-2-3,7-7&case=2");
    assert_eq!(typed(&analysis.list.text).link().unwrap().to_query(), "cases=1-2-3,7-7");
    assert_eq!(Analysis::read(&analysis.link().unwrap()).unwrap().sum().heaps(), [7, 7]);
}

#[test]
fn a_refused_list_keeps_its_text_and_the_last_heaps() {
    let mut analysis = typed("1 2");
    analysis.apply(typing("1 2 x"));
    assert_eq!((analysis.sum().heaps(), &*analysis.list.text), (&[1, 2][..], "1 2 x"));
    assert_eq!(analysis.list.problem.unwrap().kind, ErrorKind::BadNumber);
}

#[test]
fn a_size_stays_as_it_is_typed() {
    let mut analysis = opened("heaps=3,4");
    for (text, refused) in
        [("", true), ("0", false), ("0b", true), ("0b1", false), ("0b101", false)]
    {
        analysis.apply(Change::Figure(Edit::Size(0, text.into())));
        let draft = analysis.sum().draft.as_ref().unwrap();
        assert_eq!((draft.text.as_str(), draft.problem.is_some()), (text, refused));
    }
    assert_eq!(analysis.sum().heaps(), [5, 4]);
}

#[test]
fn rows_stay_while_a_size_grows_and_columns_while_it_shrinks() {
    let mut analysis = typed(&"4 ".repeat(20));
    analysis.apply(Change::Figure(Edit::Size(15, u64::MAX.to_string())));
    assert_eq!((analysis.sum().figure().heaps.len(), analysis.sum().columns()), (16, u64::MAX));
    analysis.apply(Change::Figure(Edit::Size(15, "1".into())));
    assert_eq!(analysis.sum().columns(), 0b111);

    let mut analysis = typed("4 1");
    analysis.apply(Change::Figure(Edit::Flip(0, 4)));
    assert_eq!((analysis.sum().heaps(), analysis.sum().columns()), (&[0, 1][..], 0b111));
}

#[test]
fn settings_keep_the_columns_that_are_revealed() {
    let mut analysis = opened("heaps=3,4,5&sum=hidden");
    for hidden in [0b111, 0b011, 0b001, 0, 0] {
        assert_eq!(analysis.sum().hidden(), hidden);
        assert_eq!(analysis.sum().figure().sum, (hidden == 0).then_some(2));
        assert_eq!(Analysis::read(&analysis.link().unwrap()).unwrap().sum, analysis.sum);
        analysis.apply(Change::Figure(Edit::RevealColumn));
    }

    let mut analysis = opened("heaps=4,3&sum=hidden");
    for edit in [Edit::Flip(0, 4), Edit::RevealColumn, Edit::RevealColumn] {
        analysis.apply(Change::Figure(edit));
    }
    assert_eq!(
        Analysis::read(&analysis.link().unwrap()).unwrap().sum().hidden(),
        analysis.sum().hidden()
    );
}

#[test]
fn a_verdict_shows_its_working() {
    let analysis = typed("1 1 2");
    let working = |mode| {
        let mv = verdict(&analysis, mode, 5).moves.remove(0);
        format!("{} {}", mv.name, mv.working.unwrap())
    };
    assert_eq!(
        working(Mode::Normal),
        "Take 2 from C. What stays: heap ⊕ nim-sum = 2 ⊕ 2\u{a0}=\u{a0}0"
    );
    assert_eq!(working(Mode::Misere), "Take 1 from C. What stays: 2 − 1 = 1");
    assert_eq!(
        verdict(&typed("3 5 7"), Mode::Normal, 1).more.unwrap().to_string(),
        "Show more of the other 2"
    );
    assert_eq!(verdict(&typed("128"), Mode::Normal, 1).game, None);
}

#[test]
fn the_limit_counts_heaps_and_not_their_counts() {
    let heaps = "1 ".repeat(100_000);
    let analysis = typed(&format!("100000\n{heaps}"));
    assert_eq!((analysis.sum().heaps().len(), analysis.link()), (100_000, None));
    assert_eq!(typed(&format!("{heaps}1")).list.problem.unwrap().kind, ErrorKind::TooLong);
}

#[test]
fn bad_settings_name_their_field() {
    for (query, field) in [
        ("cases=1-2,,3", "cases"),
        ("cases=1,2&case=3", "case"),
        ("sum=hidden&revealed=x", "revealed"),
    ] {
        assert_eq!(Analysis::read(&Fields::decode(query)).err().unwrap().field, field);
    }
}

fn studied(query: &str, text: &str) -> Analysis {
    let mut study = Analysis::read(&Fields::decode(query)).unwrap();
    study.apply(typing(text));
    study
}

#[test]
fn every_variant_is_answered_with_its_working_and_comes_back_from_its_link() {
    for variant in &VARIANTS[1..] {
        let study = Analysis::read(&Fields::default().with("variant", variant.name)).unwrap();
        assert!(
            study.file.case(0).verdict(Mode::Normal, 5).is_ok()
                && Reasoning::of(&study.game().position()).paragraphs.len() > 1
        );
        assert_eq!(
            study.file.case(0).verdict(Mode::Misere, 5).is_err(),
            variant.no_misere.is_some()
        );
        assert!(
            Analysis::read(&study.link().unwrap()).unwrap().file == study.file,
            "{}",
            variant.name
        );
    }
}

#[test]
fn a_variant_s_file_of_cases_gets_a_row_each_beyond_the_board_s_limits() {
    for (query, text, rows) in [
        (
            "variant=wythoff",
            "2\n10 15\n1618033988749894848 2618033988749894848",
            "1|10 15|First|3|First|3/2|1618033988749894848 2618033988749894848|Second|0|Second|0",
        ),
        (
            "variant=subtraction&takes=1,3,4",
            "3\n5 6 7\n1\n7000000000",
            "1|5 6 7|1|First|3||/2|7000000000|0|Second|0|First|1",
        ),
        ("variant=fibonacci", "17\n1597", "1|17|1|First|2||/2|1597|1597|Second|0||"),
        ("variant=wythoff", "1 200\n1 2", "1|'1 200|First|1|First|1/2|1 2|Second|0|First|2"),
        ("variant=subtraction", "1000000000000000001", "1|'1000000000000000001|1|First|1|Second|0"),
        ("variant=circular", "4\n5", "1|4|0|Second|0|First|4/2|5|0|Second|0|Second|0"),
        ("variant=graph", "ab bc ca\nab", "1|ab ac bc|0|Second|0|First|3/2|ab|1|First|1|Second|0"),
    ] {
        let study = studied(query, text);
        let answers = study.file.as_text(&English).replace('\t', "|");
        assert_eq!(answers.lines().skip(1).collect::<Vec<_>>().join("/"), rows);
        let mut linked = Analysis::read(&study.link().unwrap()).unwrap();
        linked.apply(typing(&linked.list.text.clone()));
        assert_eq!(linked.file, study.file);
    }
}

#[test]
fn past_a_solver_s_limit_the_refusal_names_it() {
    for (query, text, words) in [
        ("variant=circular", "10\n31", "Case 2: A ring of 31 is too large: use 4 to 30."),
        ("variant=candy", "64 64", "The limit is 3 heaps of 63"),
        ("variant=moore", &"1 ".repeat(17), "the limit is 16 heaps"),
        ("variant=graph", &"ab\n".repeat(11), "the limit is 10"),
        ("variant=graph", "", "edge"),
    ] {
        let said = studied(query, text).list.problem.unwrap().message.to_string();
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn typing_takes_empties_the_most_in_one_move() {
    let mut study = studied("variant=subtraction", "7");
    for (text, is_refused) in [("1", false), ("1 x", true), ("1 3 4", false)] {
        study.apply(Change::Rule("takes", text.into()));
        assert_eq!(
            (study.refused_rule.is_some(), study.rules.typed("max-take")),
            (is_refused, Some(""))
        );
    }
    assert_eq!(study.link().unwrap().to_query(), "variant=subtraction&heaps=7&takes=1,3,4");
}

#[test]
fn winning_moves_beyond_counting_get_no_number() {
    let verdict = studied("variant=greedy", &format!("{0} {0} {0}", u64::MAX))
        .file
        .case(0)
        .verdict(Mode::Normal, 2)
        .unwrap();
    assert_eq!(
        (verdict.reason.to_string(), verdict.moves.len()),
        ("Winning first moves: too many to count.".into(), 2)
    );
}

#[test]
fn cases_of_one_heap_stay_cases_when_the_list_or_a_rule_is_edited() {
    let mut study = Analysis::read(&Fields::decode("variant=subtraction&cases=5,6,7")).unwrap();
    study.apply(Change::Rule("takes", "1 3 4".into()));
    assert_eq!(study.link().unwrap().typed("cases"), Some("5,6,7"));
    assert_eq!(typed(&opened("cases=5,6,7").list.text).file.count(), 3);
}

#[test]
fn a_game_of_two_heaps_takes_its_cases_line_by_line() {
    for (text, cases) in [("1\n3 5", 1), ("2\n3 5\n4 7", 2), ("A,B\n3 5", 1)] {
        let study = studied("variant=wythoff", text);
        assert_eq!((study.list.problem, study.file.count()), (None, cases), "{text}");
    }
    for text in ["1 2 3", "1 2 3\n4 5 6"] {
        assert!(studied("variant=wythoff", text).list.problem.is_some(), "{text}");
    }
    assert!(studied("variant=building", "2\n10\n12").list.awaits_a_choice());
}

#[test]
fn a_fibonacci_heap_has_columns_only_while_each_can_be_headed() {
    let reasoning =
        |heap: &str| Reasoning::of(&studied("variant=fibonacci", heap).game().position());
    let columns = reasoning("1596").columns.unwrap();
    assert_eq!(columns.lines[0].1, 1596);
    assert_eq!(columns.bits.scale.heading(columns.bits.bundles[0]), Heading::Number(987));
    for (heap, bundles) in [("1598", "1597 + 1."), ("27777890035290", "27777890035288 + 2.")] {
        let Reasoning { columns, paragraphs, .. } = reasoning(heap);
        assert!(columns.is_none(), "{heap}");
        assert!(paragraphs[0].to_string().ends_with(bundles), "{}", paragraphs[0]);
    }
}

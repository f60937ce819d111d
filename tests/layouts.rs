//! Texts of several lines: each is read, asked about or refused, and never misread.

use fastrand::Rng;
use nimsum::{Cause, ErrorKind, Layout, Limits, Reader, Reading, parse_cases, parse_heaps};

const READER: Reader = Reader::new(Limits::NONE);

/// The cases as `1 2/3`.
fn written(cases: &[Vec<u64>]) -> String {
    Vec::from_iter(cases.iter().map(|heaps| joined(heaps, " "))).join("/")
}

fn joined(heaps: &[u64], separator: &str) -> String {
    Vec::from_iter(heaps.iter().map(u64::to_string)).join(separator)
}

/// What the text is read as, or else each reading that is offered, by name.
fn outcome(reader: Reader, text: &str) -> String {
    let error = match reader.cases(text) {
        Ok(cases) => return written(&cases),
        Err(error) => error,
    };
    let Cause::Ambiguous { candidates, .. } = error.cause() else { return error.to_string() };
    let offered = candidates.iter().map(|candidate| {
        let name = candidate.reading.to_string();
        let cases = reader.reading(name.parse::<Reading>().unwrap()).cases(text).unwrap();
        assert_eq!((candidate.cases, candidate.heaps), (cases.len(), cases.concat().len()));
        format!("{name}? {}", written(&cases))
    });
    Vec::from_iter(offered).join("; ")
}

#[test]
fn counts_brackets_and_closing_commas_settle_a_layout() {
    for (texts, cases) in [
        (
            &[
                "3\n2 5 6",
                "1\n3\n2 5 6\n",
                "3\n2 5\n6",
                "3\r2 5 6\r",
                "Sample input:\n3\n[2, 5, 6]",
                "```\n3\n2 5 6\n```",
                "\u{feff}3,,\r\n2,5,6\r\n",
                "2,\n5,\n6",
                "2, 5,\n6",
                "[2 5\n 6]",
                "[[2, 5, 6]]",
            ][..],
            "2 5 6",
        ),
        (
            &[
                "3 1 4 5\n2 2 6",
                "2\n3 1 4 5\n2 2 6",
                "3 1 4 5\n2 2 6\n0",
                "3\n1 4 5\n\n2\n2 6\n0\n",
                "2\n3\n1 4 5\n2\n2 6",
                "(1, 4, 5)\n(2, 6)",
                "(1, 4, 5), (2, 6)",
                "(1, 4, 5) and (2, 6).",
                "2\n[1 4 5],\n[2 6]",
                "cases = [[1, 4, 5], [2, 6]]",
                "[\n  [1, 4, 5],\n  [2, 6]\n]",
            ],
            "1 4 5/2 6",
        ),
        (&["[2, 6, 6]\n[1, 4]"], "2 6 6/1 4"),
        (&["2\n[5]\n[6]"], "5/6"),
        (&["4\n7\n9", "Heaps: 4\n7\n9"], "4 7 9"),
        (&["5,100", "a = [5,100]"], "5 100"),
    ] {
        for text in texts {
            assert_eq!(outcome(READER, text), cases, "{text}");
        }
    }
}

#[test]
fn anything_else_is_asked_about() {
    for (text, offered) in [
        ("2\n2\n5\n5\n3\n1\n2\n3", "counted-headed? 5 5/1 2 3; list? 2 2 5 5 3 1 2 3"),
        ("3\n2\n7\n9", "counted? 2 7 9; lines-headed? 2/7/9; list? 3 2 7 9"),
        ("7 2 1 4\n8 2 1 4", "lines? 7 2 1 4/8 2 1 4; list? 7 2 1 4 8 2 1 4"),
        ("2 7\n1 4", "lines? 2 7/1 4; list? 2 7 1 4"),
        ("2\n3 5\n4 7", "lines-headed? 3 5/4 7; lines? 2/3 5/4 7; list? 2 3 5 4 7"),
        ("3\n6 6", "lines? 3/6 6; list? 3 6 6"),
        ("2,\n5,6", "counted? 5 6; list? 2 5 6"),
        ("Heaps\n4\n4\nTotal: 8", "list-total? 4 4; list? 4 4 8"),
        ("4 5\nsum = 9", "list-total? 4 5; lines? 4 5/9; list? 4 5 9"),
        ("Total: 8\n4\n4", "list-total? 4 4; list? 8 4 4"),
        ("1,100\n2,200", "list-thousands? 1100 2200; lines? 1 100/2 200; list? 1 100 2 200"),
        ("1\u{a0}200", "list-thousands? 1200; list? 1 200"),
        ("\"1,200\"", "list-thousands? 1200; list? 1 200"),
        ("1,200, 5", "list-thousands? 1200 5; list? 1 200 5"),
        ("\"1,200\",5", "list-thousands? 1200 5"),
    ] {
        assert_eq!(outcome(READER, text), offered, "{text}");
        assert_eq!(parse_heaps(text, Limits::NONE).unwrap_err().kind(), ErrorKind::Ambiguous);
    }
}

#[test]
fn a_game_with_a_fixed_number_of_heaps_settles_more() {
    for (size, text, expected) in [
        (1, "21\n30\n0", "21/30"),
        (1, "2\n21\n30", "lines-headed? 21/30; lines? 2/21/30"),
        (2, "2 7\n1 4", "2 7/1 4"),
        (2, "2\n1 5\n1 7", "1 5/1 7"),
        (2, "A,B\n3,5\n4,7", "3 5/4 7"),
        (2, "1 2 3", "1 2 3"),
    ] {
        assert_eq!(outcome(READER.case_size(size), text), expected, "{text}");
    }
}

#[test]
fn one_position_is_never_several_cases() {
    let error = parse_heaps("(1, 4, 5)\n(2, 6)", Limits::NONE).unwrap_err();
    assert_eq!(error.cause(), &Cause::SeveralCases { cases: 2 });
    assert_eq!(parse_cases("1 4 5", Limits::NONE), Ok(None));
}

#[test]
fn a_fault_in_a_file_is_placed_by_line() {
    let reader = Reader::new(Limits::new(5, 9));
    for (text, words) in [
        ("3\n6 6", "one is wrong. Line 1: The count is 3, but the number of heaps is 2."),
        ("3\n3\n1 2 3\n2\n4 7", "Line 1: The count is 3, but the number of cases is 2."),
        ("2\n4 7\n1 2\n3 4", "Line 3: “1 2” has no count"),
        ("2\n4 7\n2\n1 x", "Line 4, heap number 2: “x” is not a number"),
        ("[1]\n[]", "Line 2: There are no heaps"),
        ("2\n4 10", "Line 2, heap number 2: “10” is too large"),
        ("3\n1 2 3\n3\n4 5 6", "Line 4, heap number 3: Too many heaps"),
    ] {
        let said = reader.cases(text).unwrap_err().to_string();
        assert!(said.contains(words), "{text}: {said}");
    }
    assert!(reader.reading(Layout::Counted).cases("3\n6 6").unwrap_err().is_miscount());
    let within = Reader::new(Limits::new(2, 1)).heaps("2\n1 1");
    assert_eq!(within, Ok(vec![1, 1]), "a count is not held to the limits");
}

/// The cases in a layout and a style that chance picks.
fn write_somehow(cases: &[Vec<u64>], rng: &mut Rng) -> (Layout, String) {
    let separator = rng.choice([" ", ", ", ",", "\t", "-"]).unwrap();
    let style = rng.usize(..if cases.len() == 1 { 7 } else { 5 });
    let write = |heaps: &Vec<u64>| match (style, heaps.len(), joined(heaps, separator)) {
        (0, count, list) => format!("{count}{separator}{list}"),
        (1, count, list) => format!("{count}\n{list}"),
        (2, count, _) => format!("{count}\n{}", joined(heaps, "\n")),
        (3, _, list) => format!("({list})"),
        (4, _, list) => list,
        (5, ..) => joined(heaps, "\n"),
        _ => joined(heaps, ",\n"),
    };
    let mut lines: Vec<String> = cases.iter().map(write).collect();
    // One line is always a list, so a count on it needs a line above.
    if style < 5 && (rng.bool() || (style == 0 && cases.len() == 1)) {
        lines.insert(0, cases.len().to_string());
    }
    if style < 3 && rng.bool() {
        lines.push("0".into());
    }
    let layout = [Layout::Counted, Layout::Lines, Layout::List]
        [usize::from(style > 2) + usize::from(style > 4)];
    (layout, lines.join(rng.choice(["\n", "\r\n", "\n\n"]).unwrap()))
}

#[test]
fn any_cases_in_any_layout_are_read_back_or_asked_about() {
    let (mut rng, mut read, mut asked) = (Rng::with_seed(3), 0, 0);
    for _ in 0..20_000 {
        // Small sizes can be mistaken for counts, and those of three digits for thousands.
        let largest = rng.choice([4, 9, 999]).unwrap();
        let cases: Vec<Vec<u64>> = (0..rng.usize(1..5))
            .map(|_| (0..rng.usize(1..5)).map(|_| rng.u64(1..=largest)).collect())
            .collect();
        let (layout, text) = write_somehow(&cases, &mut rng);
        // By the rule, bare lines are not cases if counts fit them all, or if they are one column.
        let counts_fit = READER.reading(Layout::Counted).cases(&text).is_ok();
        let is_a_column = cases.iter().all(|heaps| heaps.len() == 1);
        if layout == Layout::Lines && !text.contains('(') && (counts_fit || is_a_column) {
            continue;
        }
        let (outcome, cases) = (outcome(READER, &text), written(&cases));
        if outcome == cases {
            read += 1;
        } else {
            let is_offered = outcome.split("; ").any(|one| one.ends_with(&format!("? {cases}")));
            assert!(is_offered, "{text:?} holds {cases}, and gives {outcome}");
            asked += 1;
        }
    }
    assert!(read > asked && asked > 1000, "{read} read, {asked} asked about");
}

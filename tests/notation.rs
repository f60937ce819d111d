//! Heaps and moves, as people write them.

use nimsum::{ErrorKind, HeapName, Limits, Move, parse_heaps};

#[test]
fn heaps_are_read_as_typed_or_pasted() {
    for text in [
        "2,4,5",
        " 2 4\t5 ",
        "2\r\n4\r\n\r\n5\r\n",
        "2; 4; 5;",
        "2-4-5",
        "2–4–5-",
        "[2, 4, 5,]",
        "(2 4 5)",
        "Test case 1: 2 4 5",
        "arr[3] = {2, 4, 5}",
        "Input: arr[] = {2, 4, 5};",
        "let heaps: [u64; 3] = [2, 4, 5];",
        "堆：２，４、５",
        "\u{feff}2\u{a0}4\u{3000}5",
        "0b10 0X4-0b0101",
    ] {
        assert_eq!(parse_heaps(text, Limits::NONE), Ok(vec![2, 4, 5]), "{text}");
    }
    assert_eq!(parse_heaps("5,100", Limits::NONE), Ok(vec![5, 100]));
    assert_eq!(parse_heaps("0 0x1f-0", Limits::NONE), Ok(vec![0, 31, 0]));
    assert_eq!(parse_heaps("18446744073709551615", Limits::NONE), Ok(vec![u64::MAX]));
}

#[test]
fn anything_else_is_refused_by_name() {
    use ErrorKind::{BadNumber, TooLarge, TooLong};
    for (text, kind, words) in [
        ("", BadNumber, "no heaps"),
        ("[]", BadNumber, "no heaps"),
        ("3 -4", BadNumber, "Heap B: “-4” is negative"),
        ("3--4", BadNumber, "“-4” is negative"),
        ("3−4", BadNumber, "“3−4” is not a number"),
        ("2.5", BadNumber, "“2.5” is not a whole number"),
        ("1e-3", BadNumber, "“1e-3” is not a number"),
        ("1,000", BadNumber, "“000” has leading zeros"),
        ("1,,2", BadNumber, "Heap B has no size"),
        ("+3", BadNumber, "“+3” is not a number"),
        ("0b12", BadNumber, "“0b12” is not a number"),
        ("[1, 2", BadNumber, "stray bracket"),
        ("3:4:5", BadNumber, "“3:4” looks like heaps"),
        ("a = 3, b = 4", BadNumber, "looks like heaps"),
        ("heaps 3, 4, 5, xor: 2", BadNumber, "looks like heaps"),
        ("128", TooLarge, "“128” is too large: the limit is 127"),
        ("99999999999999999999", TooLarge, "the limit is 127"),
        ("1 2 3 4", TooLong, "from “4” on: the limit is 3"),
    ] {
        let error = parse_heaps(text, Limits::new(3, 127)).unwrap_err();
        assert_eq!(error.kind(), kind, "{text}");
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn long_junk_gets_a_short_message() {
    let error = parse_heaps(&"é".repeat(1 << 20), Limits::NONE).unwrap_err();
    assert!(error.to_string().len() < 200);
    let error = parse_heaps(&"1 ".repeat(3 << 20), Limits::NONE).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLong);
}

#[test]
fn heaps_are_named_as_spreadsheet_columns() {
    let names = [0, 25, 26, 27, 701, 702].map(|heap| HeapName(heap).to_string());
    assert_eq!(names, ["A", "Z", "AA", "AB", "ZZ", "AAA"]);
}

#[test]
fn moves_read_back_as_written() {
    let mut rng = fastrand::Rng::with_seed(2);
    let heaps = (0..1000).chain([usize::MAX]);
    for mv in heaps.map(|heap| Move::Take { heap, count: rng.u64(..) >> rng.u32(..64) }) {
        assert_eq!(mv.to_string().parse(), Ok(mv));
        assert_eq!(format!(" {mv} ").to_lowercase().parse(), Ok(mv));
    }
}

#[test]
fn every_games_moves_have_one_spelling() {
    for (typed, written) in
        [("TOb", "toB"), ("5X3", "5x3"), ("CA.ab", "ab.ac"), ("zb.ab.cb", "ab.bc.bz"), ("to", "ot")]
    {
        assert_eq!(typed.parse::<Move>().unwrap().to_string(), written);
        assert_eq!(typed.parse::<Move>(), written.parse());
    }
    assert_eq!("ab.cd".parse::<Move>().unwrap_err().kind(), ErrorKind::IllegalMove);
}

#[test]
fn malformed_moves_are_refused() {
    let too_far = format!("{}1", "Z".repeat(40));
    for text in [
        "", "A", "2", "2A", "A-1", "A+1", "A 1", "A1.5", "É1", "0x1", "1x", "1x+1", "aa", "ab.",
        "ab.ba", "abc", &too_far,
    ] {
        assert_eq!(text.parse::<Move>().unwrap_err().kind(), ErrorKind::BadNotation, "{text}");
    }
}

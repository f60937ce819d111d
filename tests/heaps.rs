//! Lists of heaps, as people write them.

use nimsum::{ErrorKind, Limits, Place, parse_heaps};

#[test]
fn heaps_are_read_as_typed_or_pasted() {
    for text in [
        "2,4,5",
        " 2 4\t5 ",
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
        "2, 4, and 5.",
        "2 and 4 & 5",
        "Nim(2,4,5)",
        "np.array([2, 4, 5])",
        "2 ⊕ 4 ⊕ 5",
        "2⊕4⊕5",
        "2 xor 4 XOR 5",
        "2 ^ 4 ^ 5",
        "n = 3, a[] = {2, 4, 5}",
        "N=3\narr = [2, 4, 5]",
        "Input: int n = 3; int a[] = {2, 4, 5};",
        "a[] = {2, 4, 5}, n = 3",
        r#"["2", "4", "5"]"#,
        "'2', '4', '5'",
        "“2 4 5”",
        "2.0 4.00 5.0",
        "```\n2 4 5\n```",
        "```python\r\nheaps = [2, 4, 5]\r\n```\r\n",
        "`2 4 5`",
        "sep=,\n2,4,5",
        "// 3 heaps\n[2, 4, 5]",
        "A\tB\tC\n2\t4\t5",
        "10₂ 100_2 5₁₀",
    ] {
        assert_eq!(parse_heaps(text, Limits::NONE), Ok(vec![2, 4, 5]), "{text}");
    }
    assert_eq!(parse_heaps("5,100", Limits::NONE), Ok(vec![5, 100]));
    assert_eq!(parse_heaps("0 0x1f-0", Limits::NONE), Ok(vec![0, 31, 0]));
    assert_eq!(parse_heaps("18446744073709551615", Limits::NONE), Ok(vec![u64::MAX]));
}

#[test]
fn a_column_is_read_under_its_heading() {
    for text in [
        "3\r\n4\r\n\r\n5\r\n",
        "Report\n\"\"\nsize\n3\n4\n5",
        "# Exported: 2015-09-22\n# Source: class\nsize\n3\n4\n5",
        "Heap size (stones)\n3\n4\n5\n",
        "\u{feff}Nim\r\n\r\n\"Column1\"\r\n\"3\"\r\n\"4\"\r\n\"5\"\r\n",
    ] {
        assert_eq!(parse_heaps(text, Limits::NONE), Ok(vec![3, 4, 5]), "{text}");
    }
}

#[test]
fn a_list_is_read_as_each_language_writes_it() {
    for text in [
        "2, 6 y 9",
        "2, 6 e 9.",
        "2, 6 et 9",
        "Haufen: 2, 6 und 9",
        "2, 6 и 9",
        "2、6和9。",
        "2﹑6﹑9",
        "2个,6个，以及9个",
        "2, 6 और 9।",
        "٢، ٦، و٩",
        "2 و6 و 9",
    ] {
        assert_eq!(parse_heaps(text, Limits::NONE), Ok(vec![2, 6, 9]), "{text}");
    }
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
        ("1,001", BadNumber, "write a thousand as 1000"),
        ("0110 0101", BadNumber, "Heap A: “0110” has leading zeros. For binary, write 0b0110."),
        ("101 011", BadNumber, "write 0b011."),
        ("014", BadNumber, "Write it without them"),
        ("1.000", BadNumber, "decimals or thousands"),
        ("2^5", BadNumber, "a power or XOR"),
        ("12₂", BadNumber, "“12₂” is not a number"),
        ("2 and", BadNumber, "“and” is not a number"),
        ("xor 2 xor", BadNumber, "Heap A: “xor” is not a number"),
        ("range(5)", BadNumber, "stray bracket"),
        ("3 4...", BadNumber, "is not a whole number"),
        ("1. 3\n2. 4", BadNumber, "“1.” is not a whole number"),
        ("1.2E+11", BadNumber, "scientific notation"),
        ("size\nNaN\n5", BadNumber, "Line 2, heap number 1: “NaN” is not a number"),
        ("size\n\"\"\n5", BadNumber, "Heap A has no size"),
        ("three", BadNumber, "“three” is not a number"),
        ("n = 2, a[] = {2, 5, 6}", BadNumber, "The count is 2, but the number of heaps is 3."),
        ("id,size\n1,3\n2", BadNumber, "“id,size” heads a table"),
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
fn an_error_in_a_long_list_gives_its_line_and_its_number() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = format!("堆：{line_end}{}3 x", format!("1 2{line_end}").repeat(20_000));
        let error = parse_heaps(&text, Limits::NONE).unwrap_err();
        assert_eq!(error.place(), Some(Place::HeapOnLine { heap: 1, line: 20_002 }));
        assert!(error.to_string().starts_with("Line 20002, heap number 2: “x”"), "{error}");
    }
}

#[test]
fn junk_is_read_or_refused_in_a_short_sentence() {
    let pieces = "0|1|2|10| |\n|\r|,|;|-|.|=|:|n|a|x|[|]|(|)|\"|`|```|⊕|^|and|₂|é|３|Nim|\u{feff}|200|\u{a0}|和|个";
    let pieces: Vec<&str> = pieces.split('|').collect();
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..50_000 {
        let text: String =
            (0..rng.usize(..10)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let error = parse_heaps(&text, Limits::NONE).err();
        assert!(error.is_none_or(|error| error.to_string().len() < 250), "{text}");
    }
}

#[test]
fn digits_and_commas_of_other_scripts_are_read() {
    for text in ["١٢، ٣؛ ٥", "۱۲ ۳ ۵", "१२, ३, ५", "\u{2066}12 3\u{2069}\u{200f} 5"]
    {
        assert_eq!(parse_heaps(text, Limits::NONE), Ok(vec![12, 3, 5]), "{text}");
    }
    for thousands_or_decimals in ["١٬٢٠٠", "١٫٥"] {
        assert!(parse_heaps(thousands_or_decimals, Limits::NONE).is_err());
    }
}

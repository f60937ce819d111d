use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::classroom::markbook::{MOST_BYTES, Markbook, csv, links_in_archive, links_not_in};
use crate::classroom::plans::LessonPlan;
use crate::course::assignment::{Assignment, Card};
use crate::course::given::Given;
use crate::text::Message;
use crate::text::list::joined;

const ITEMS: &str = "xor.truth-table,xor.3.6-3,move.1.2-4-5";

fn link(name: &str, answers: &str) -> String {
    let answers =
        format!("done,{answers}").split(',').map(|word| Given::read(word).unwrap()).collect();
    let fields = Card { name: name.into(), answers }.link(&Assignment::parse(ITEMS).unwrap());
    format!("https://school.example/nim/{}", fields.to_link())
}

fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

fn cards(text: &str) -> Vec<Card> {
    let book = Markbook::read(text).unwrap().sorted(str::cmp);
    assert_eq!(book.remarks(0), [], "{text}");
    book.classes.into_iter().flat_map(|class| class.pupils).map(|pupil| pupil.card).collect()
}

fn remarks(book: &Markbook) -> Vec<String> {
    book.remarks(0).iter().map(Message::to_string).collect()
}

#[test]
fn a_link_is_the_same_result_however_it_arrives() {
    let link = link("Zoë O’Neil, Jr.", "7,A1");
    let clean = cards(&link);
    assert_eq!(clean[0].name, "Zoë O’Neil, Jr.");
    for text in [
        format!("Hi Miss, here it is: {link}. Thanks!"),
        format!("[09:41] Zoë: ({link})\r\n"),
        format!("结果：{link}。谢谢"),
        format!("2027-01-12,Zoë,{link},7B"),
        format!("\"2027-01-12\";\"{link}\";7B"),
        format!("Zoë\t{link}\t7B"),
        format!("> <{link}>"),
        format!("[my result]({link})"),
        format!("<a href=\"{}\">my result</a>", link.replace('&', "&amp;")),
        format!("https://safe.example/?url={}&data=1", encoded(&link)),
        format!(
            "https://a.example/?q={}",
            encoded(&format!("https://b.example/?url={}", encoded(&link)))
        ),
        quoted_printable::encode_to_str(format!("My result:\r\n{link}\r\nBye")),
        link.replace("%C3%AB", "ë"),
    ] {
        assert_eq!(cards(&text), clean, "{text}");
    }
}

#[test]
fn a_link_is_put_together_again_wherever_mail_wraps_it() {
    let plan = LessonPlan::Xor.assignment();
    let card =
        Card { name: "Zoë O’Neil".into(), answers: vec![Given::Skipped; plan.items.len()] };
    let link =
        format!("Mine: https://school.example/computing/year-8/nim/{}", card.link(&plan).to_link());
    let whole = Markbook::read(&link).unwrap();
    for width in 40..100 {
        let lines = Vec::from_iter(link.as_bytes().chunks(width).map(String::from_utf8_lossy));
        for line_end in ["\n", " \r\n", "\n> > "] {
            for after in ["", "\nThanks", "\n\nZoë", " Bye"] {
                let text = lines.join(line_end) + after;
                assert_eq!(Markbook::read(&text).unwrap(), whole, "{text}");
            }
        }
    }
}

#[test]
fn a_whole_link_takes_nothing_from_the_next_line() {
    let link = link("Ada", "5,A1");
    assert_eq!(cards(&format!("{link}\n2\n{}", link.replace("Ada", "Bo"))).len(), 2);
}

#[test]
fn results_of_the_first_release_are_read_and_join_their_class() {
    let old =
        "https://a.example/?page=practice&skill=move&level=1&questions=1-2,2-5&answers=B1,skip";
    let new = "#page=assignment&name=Cy&answers=B1-B3&items=move.1.1-2_move.1.2-5";
    let names = cards(&format!("\"{old}&name=Smith,+Ada\",7B\n{old}&name=Bo,7B\n{new}"));
    assert_eq!(Vec::from_iter(names.iter().map(|card| &card.name)), ["Bo", "Cy", "Smith, Ada"]);
}

#[test]
fn a_link_that_is_cut_short_anywhere_is_named_and_never_joins_the_class() {
    let (whole, other) = (link("Ada Byron", "12,A1"), link("Bo", "5,A1"));
    for length in whole.find("&name").unwrap()..whole.len() {
        let book = Markbook::read(&format!("{other}\n{}", &whole[..length])).unwrap();
        assert_eq!(
            (book.links_read, book.classes[0].pupils.len(), remarks(&book).len()),
            (2, 1, 1),
            "{length}"
        );
    }
}

#[test]
fn every_link_is_a_row_or_is_named() {
    let text = [
        link("Ada", "5,A1"),
        link("ADA ", "5,A1"),
        link("Ada", "7,A1"),
        link("", "5,A1"),
        link("", "5,A1"),
        "#page=assignment&name=Bo&answers=1&items=parity.1.13".into(),
        link("Cy", "5,A1").replace("5-A1", "5"),
        "?page=assignment&plan=xor".into(),
    ];
    let book = Markbook::read(&text.join("\n")).unwrap();
    assert_eq!((book.links_read, book.classes[0].pupils.len()), (8, 4));
    let expected = [
        "Line 2: Duplicate, counted once: ADA.",
        "Line 3: Same name with different answers",
        "Line 5: No name, and the same answers as line 4.",
        "Line 6: A result of another assignment: Bo.",
        "Line 7: Damaged link: Cy. The answers don’t match",
        "Line 8: This link holds no answers.",
    ];
    let said = remarks(&book);
    assert!(
        said.len() == expected.len()
            && said.iter().zip(expected).all(|(said, start)| said.starts_with(start)),
        "{said:#?}"
    );
}

#[test]
fn each_question_has_its_commonest_slip_however_many_skip_it() {
    let answers = ["7,C3", "7,B1", "9,C3", "5,skip", "4,A1", "skip,hint", "skip,A1", "skip,A1"];
    let text = String::from_iter(
        answers.iter().zip('a'..).map(|(given, name)| link(&name.to_string(), given) + "\n"),
    );
    let book = Markbook::read(&text).unwrap();
    let said = book.classes[0]
        .outcomes()
        .into_iter()
        .map(|outcome| format!("{}; {}", outcome.right, joined(&outcome.faults, "; ")));
    assert_eq!(
        Vec::from_iter(said),
        [
            "1; 2 used OR; 3 skipped it",
            "3; 2 took as many stones as the nim-sum; 1 took a hint; 1 skipped it"
        ]
    );
}

#[test]
fn names_stay_text_in_the_spreadsheet() {
    let names = ["+1", "007", "=1+1", "@SUM(A1)", "Al \"B\";=2", "Zoë"];
    let book = Markbook::read(&names.map(|name| link(name, "7,A1")).join(" ")).unwrap();
    let file = String::from_utf8(csv(&book.classes[0], &Message::to_string).unwrap()).unwrap();
    let lines = Vec::from_iter(file.lines());
    assert!(lines[0].starts_with(
        "\u{feff}\"Name\",\"Right\",\"Out of\",\"Steps done\",\"Question 1: 6 ⊕ 3\","
    ));
    let cells = ["'+1", "'007", "'=1+1", "'@SUM(A1)", "Al \"\"B\"\";=2", "Zoë"];
    assert_eq!(lines[1..], cells.map(|cell| format!("\"{cell}\",1,2,1,0,1,7,\"take 1 from A\"")));
}

#[test]
fn links_are_found_behind_words_and_once_in_a_spreadsheet_s_files() {
    let [ada, bo] = ["Ada", "Bo"].map(|name| link(name, "5,A1"));
    let markup = format!("<t>{ada}</t><a href=\"{bo}\">mine</a>").replace('&', "&amp;");
    assert_eq!(cards(&links_not_in(&markup, &ada)), cards(&bo));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["xl/sharedStrings.xml", "xl/worksheets/_rels/sheet1.xml.rels"] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(markup.as_bytes()).unwrap();
    }
    assert_eq!(cards(&links_in_archive(zip.finish().unwrap().get_ref()).unwrap()).len(), 2);
    assert_eq!(links_in_archive(b"PK, and no more"), None);
}

#[test]
fn too_much_is_refused() {
    for text in ["x".repeat(MOST_BYTES + 1), "page=practice ".repeat(1001)] {
        assert!(Markbook::read(&text).unwrap_err().to_string().contains("the limit is"));
    }
}

use crate::course::embed::snippet::{Folder, snippets};
use crate::course::embed::{Content, Kind, carry_over};
use crate::games::ErrorKind;
use crate::play::fields::Fields;

fn fields(query: &str) -> Fields {
    Fields::from_query(query).unwrap()
}

#[test]
fn changing_an_aid_keeps_the_game_and_changing_the_start_does_not() {
    let (old, state) = (fields("heaps=3,4&hints=off"), fields("heaps=3,4&hints=off&moves=B1"));
    for (new, shown) in [
        ("heaps=3,4&hints=off", "heaps=3,4&hints=off&moves=B1"),
        ("heaps=3,4&theme=dark", "heaps=3,4&moves=B1&theme=dark"),
        ("heaps=3,5&hints=off", "heaps=3,5&hints=off"),
    ] {
        assert_eq!(carry_over(Kind::Game, &old, &fields(new), &state).to_query(), shown);
    }
}

#[test]
fn an_attribute_over_eight_kilobytes_is_refused() {
    let attributes = Fields::default().with("heaps", &"1 ".repeat(4097));
    assert_eq!(Content::read(Kind::Sum, &attributes).unwrap_err().error.kind(), ErrorKind::TooLong);
}

#[test]
fn local_addresses_are_recognised() {
    let is_local = |address| Folder::parse(address).unwrap().is_local();
    assert!(
        [
            "http://127.0.0.1:8080/",
            "http://LOCALHOST",
            "http://[::1]:80/",
            "http://172.20.0.2",
            "file:///a/nimsum.html"
        ]
        .map(is_local)
            == [true; 5]
    );
    assert!(
        ["https://example.com", "https://10.example.com/", "http://172.32.0.1/", "/nim"]
            .map(is_local)
            == [false; 4]
    );
}

#[test]
fn what_is_not_a_folder_is_refused() {
    for address in ["", "example.com", "https://", "javascript:alert(1)", "https://example.com/?a"]
    {
        assert_eq!(Folder::parse(address).unwrap_err().kind(), ErrorKind::BadValue);
    }
}

#[test]
fn a_typed_address_stays_text_in_the_snippets() {
    let folder = Folder::parse("https://example.com/\"><b>/index.html").unwrap();
    let made = snippets(&folder, Kind::Game, &fields("heaps=1,2&mode=misere"), 2);
    assert!(
        made.script.starts_with(
            "<script src=\"https://example.com/&quot;&gt;&lt;b&gt;/nimsum.js\" defer>"
        )
    );
    assert!(made.script.contains("\n<nim-game heaps=\"1,2\" mode=\"misere\">"));
    assert!(!made.iframe.contains("<b>") && made.iframe.contains("mode=misere&amp;bare=on\""));
}

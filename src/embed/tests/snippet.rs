use super::editor::editor;
use crate::embed::editor::Change;
use crate::embed::folder::Folder;
use crate::embed::snippet::Format;
use crate::text::english::English;

#[test]
fn only_a_file_is_dropped_from_an_address() {
    for (typed, folder) in [
        ("https://blog.htmx.org", "https://blog.htmx.org/"),
        ("https://example.html", "https://example.html/"),
        ("https://example.com/about.htmx", "https://example.com/about.htmx/"),
        (" https://example.com/my nim/Index.HTML ", "https://example.com/my%20nim/"),
        ("//example.com/nimsum.js", "//example.com/"),
        ("/", "/"),
        ("../nim", "../nim/"),
    ] {
        assert_eq!(Folder::parse(typed).unwrap().address_of(""), folder);
    }
}

#[test]
fn what_is_not_a_folder_is_refused() {
    for address in ["", "example.com", "https://", "javascript:alert(1)", "https://example.com/?a"]
    {
        assert!(Folder::parse(address).is_err(), "{address}");
    }
}

#[test]
fn a_typed_address_stays_text_in_the_snippets() {
    let mut editor = editor("heaps=1,2&mode=misere");
    editor.apply(Change::Folder("https://example.com/\"><b>/index.html".into()));
    let script = editor.snippet(&English).unwrap();
    assert!(
        script.starts_with("<script src=\"https://example.com/&quot;&gt;&lt;b&gt;/nimsum.js\">")
    );
    assert!(script.contains("\n\n<div><nim-game heaps=\"1,2\" mode=\"misere\">"));
    editor.apply(Change::Format(Format::Iframe));
    let iframe = editor.snippet(&English).unwrap();
    assert!(!iframe.contains("<b>") && iframe.contains("mode=misere&amp;lang=en&amp;bare=on\""));
}

//! Reads each format back, with parsers that are not ours.

use pulldown_cmark::{Event, Options, Parser, Tag};
use roxmltree::{Document, Node};

use crate::embed::still::{Shade, Still};
use crate::text::english::English;
use crate::text::{Choice, Fields};
use crate::widgets::{Kind, Widget};

pub fn still(tag: &str, query: &str) -> Still {
    let widget = Widget::read(Kind::named(tag).unwrap(), &Fields::decode(query)).unwrap();
    Still::of_widget(&widget, &English).unwrap()
}

fn text_in(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|text| text.text()).collect()
}

/// The text of each element with one of these names. No element may be of any but the `allowed`.
fn texts(markup: &str, names: &[&str], allowed: &str) -> Vec<String> {
    let document = Document::parse(markup).unwrap();
    let elements = || document.descendants().filter(Node::is_element);
    for name in elements().map(|element| element.tag_name().name()) {
        assert!(allowed.split(' ').any(|other| other == name), "{name}");
    }
    elements().filter(|node| names.contains(&node.tag_name().name())).map(text_in).collect()
}

/// The alt text, then each line of text that is drawn.
pub fn in_svg(still: &Still) -> Vec<String> {
    let allowed = "svg title defs radialGradient stop g rect circle path text";
    let svg = still.svg(Shade::Light);
    assert!(!svg.contains("NaN") && !svg.contains("inf\"") && !svg.contains("width=\"-"), "{svg}");
    texts(&svg, &["title", "text"], allowed)
}

/// Each paragraph and cell.
pub fn in_html(still: &Still) -> Vec<String> {
    assert!(!still.html().contains('\n'));
    texts(
        &format!("<div>{}</div>", still.html()),
        &["p", "th", "td"],
        "div p b table thead tbody tr th td",
    )
}

/// Each paragraph and cell.
pub fn in_markdown(still: &Still) -> Vec<String> {
    let mut blocks = Vec::new();
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH;
    for event in Parser::new_ext(&still.markdown(), options) {
        match event {
            Event::Start(Tag::Paragraph | Tag::TableCell) => blocks.push(String::new()),
            Event::Text(text) => blocks.last_mut().unwrap().push_str(&text),
            Event::Start(Tag::Table(_) | Tag::TableHead | Tag::TableRow | Tag::Strong) => {}
            Event::End(_) => {}
            other => panic!("{other:?}"),
        }
    }
    blocks
}

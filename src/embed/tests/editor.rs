use crate::embed::{Change, Editor, Format, Input, Kind, SumInput, WidgetTheme};
use crate::play::analysis::Edit;
use crate::play::state::Action;
use crate::play::theme::Theme;
use crate::text::Fields;
use crate::text::english::English;

pub fn editor(query: &str) -> Editor {
    Editor::read(&Fields::decode(query), "/nim/".into()).unwrap()
}

fn reloaded(before: &Editor) -> Editor {
    editor(&before.write().unwrap().to_query())
}

fn edit(edit: Edit) -> Change {
    Change::Widget(Input::Sum(SumInput::Edit(edit)))
}

#[test]
fn the_address_holds_everything_even_the_widgets_set_aside() {
    let mut before = editor("heaps=1,3,5,7&mode=misere");
    for change in [
        Change::Widget(Input::Game(Action::SetHints(false))),
        Change::Kind(Kind::Sum),
        edit(Edit::Flip(0, 4)),
        Change::Theme(WidgetTheme::Own(Theme::Dark)),
        Change::Format(Format::Link),
        Change::Folder("https://example.com".into()),
    ] {
        before.apply(change);
    }
    let mut after = reloaded(&before);
    let link = |query| Ok(format!("https://example.com/nimsum.html?{query}&theme=dark"));
    assert_eq!(after.snippet(&English), link("page=analyze&heaps=7-4-5&view=columns"));
    after.apply(Change::Kind(Kind::Game));
    assert_eq!(after.snippet(&English), link("heaps=1-3-5-7&mode=misere&hints=off"));
}

#[test]
fn there_is_no_snippet_while_what_is_typed_is_refused() {
    for (typed, words) in [
        (Edit::List("3 x".into()), "“x”"),
        (Edit::Size(1, "-1".into()), "“-1”"),
        (Edit::List("1 ".repeat(5000)), "8 KB"),
    ] {
        let mut editor = editor("widget=nim-sum");
        editor.apply(edit(typed));
        assert!(editor.snippet(&English).unwrap_err().to_string().contains(words), "{words}");
    }
}

#[test]
fn the_computer_only_answers_what_is_done_in_the_preview() {
    let mut editor = editor("heaps=3,4,5");
    editor.apply(Change::Widget(Input::Game(Action::Play("A1".parse().unwrap()))));
    assert!(!editor.computer_waits());
    let mut editor = reloaded(&editor);
    assert!(editor.computer_waits());
    editor.apply(Change::LetComputerMove);
    assert!(!editor.computer_waits());
}

#[test]
fn only_a_script_from_a_named_site_is_warned_of_cors() {
    let warning = |query| editor(query).warning().map(|message| message.to_string());
    assert!(warning("folder=https://example.com").unwrap().contains("Access-Control-Allow-Origin"));
    assert_eq!(warning("folder=https://example.com&snippet=iframe"), None);
    assert_eq!(warning("folder=/nim"), None);
}

#[test]
fn captions_too_long_for_a_link_still_make_a_script_snippet_and_a_warning() {
    let captions = format!("{}\n", "ход ".repeat(90)).repeat(9);
    let fields = Fields::default().with("widget", "nim-replay").with("captions", &captions);
    let mut editor = Editor::read(&fields, "/nim/".into()).unwrap();
    assert_eq!(editor.snippet(&English).unwrap().matches("<li>ход").count(), 9);
    assert!(editor.warning().unwrap().to_string().contains("a reload will not keep it"));
    editor.apply(Change::Format(Format::Link));
    assert!(editor.snippet(&English).unwrap_err().to_string().contains("8 KB"));
}

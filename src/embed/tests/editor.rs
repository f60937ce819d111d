use crate::board::Edit;
use crate::embed::draft::Revision;
use crate::embed::editor::{Change, Editor};
use crate::embed::snippet::Format;
use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::play::state::Action;
use crate::store::theme::Theme;
use crate::text::Fields;
use crate::text::english::English;
use crate::text::reach::Reach;
use crate::variants::VARIANTS;
use crate::widgets::{Kind, ReplayInput, TableInput, Widget, WidgetInput, WidgetTheme};

pub fn editor(query: &str) -> Editor {
    Editor::read(&Fields::decode(query), "/nim/".into()).unwrap()
}

fn after(query: &str, changes: impl IntoIterator<Item = Change>) -> Editor {
    let mut editor = editor(query);
    changes.into_iter().for_each(|change| editor.apply(change));
    editor
}

fn reloaded(before: &Editor) -> Editor {
    Editor::read(&Fields::from_link(&before.write().to_link()).unwrap(), "/nim/".into()).unwrap()
}

fn using(input: WidgetInput) -> Change {
    Change::Revise(Revision::Use(input))
}

fn edit(edit: Edit) -> Change {
    using(WidgetInput::Sum(edit))
}

fn typing(name: &'static str, text: &str) -> Change {
    Change::Revise(Revision::Type(name, text.into()))
}

fn playing(notation: &str) -> Change {
    using(WidgetInput::Replay(ReplayInput::Try(Action::Play(notation.parse().unwrap()))))
}

fn setting_up(query: &str) -> Change {
    let settings = Settings::read(&Fields::decode(query).with("opponent", "human"), BOARD_LIMITS);
    Change::Revise(Revision::SetUp(Action::Load(settings.unwrap())))
}

fn game(name: &str) -> Change {
    Change::Revise(Revision::Game(VARIANTS.iter().find(|variant| variant.name == name).unwrap()))
}

const KEEP: Change = Change::Revise(Revision::KeepTrial);

#[test]
fn no_change_of_game_mode_or_widget_erases_a_replay() {
    let changes = [
        setting_up("mode=misere"),
        setting_up("first=computer"),
        setting_up("heaps=1"),
        game("graph"),
        Change::Kind(Kind::Table),
        Change::Kind(Kind::Replay),
        game("nim"),
        setting_up("heaps=3,4,6"),
    ];
    let mut editor =
        after("widget=nim-replay", [typing("moves", "A2  C2"), typing("captions", "One\nTwo.")]);
    for change in changes {
        editor.apply(change);
        for mut editor in [editor.clone(), reloaded(&editor)] {
            editor.apply(Change::Kind(Kind::Replay));
            assert_eq!(
                ["moves", "captions"].map(|name| editor.draft.text(name)),
                ["A2  C2", "One\nTwo."]
            );
        }
    }
    assert!(
        editor
            .snippet(&English)
            .unwrap()
            .contains("heaps=\"3,4,6\" moves=\"A2,C2\"><ol><li>One</li>")
    );
}

#[test]
fn a_new_start_drops_only_the_example_s_moves() {
    let editor = after("widget=nim-replay", [setting_up("heaps=1,2")]);
    assert_eq!((editor.draft.text("moves"), &editor.draft.refusal), (String::new(), &None));
}

#[test]
fn moves_not_yet_kept_and_captions_typed_ahead_outlast_each_other() {
    let changes = [playing("A1"), typing("captions", "<b>1 & 2\nTwo\nThree"), playing("B2")];
    let mut editor = reloaded(&after("widget=nim-replay&heaps=3,4,5", changes));
    editor.apply(KEEP);
    assert_eq!(editor.draft.text("moves"), "A1,B2");
    assert!(editor.draft.refuses("captions"));
    editor.apply(playing("C3"));
    assert!(editor.widget().is_err());
    editor.apply(KEEP);
    let expected = "moves=\"A1,B2,C3\" at=\"3\"><ol><li>&#60;b&#62;1 &#38; 2</li><li>Two</li><li>Three</li></ol>";
    let snippet = editor.snippet(&English).unwrap();
    assert!(snippet.contains(expected), "{snippet}");
}

#[test]
fn a_caption_leaves_with_its_move_and_comes_back_with_it() {
    let link = "widget=nim-replay&moves=A2,C2,B2&captions=One%0ATwo%0AThree";
    let mut editor =
        after(link, ["A2,C2,B", "A2,C2", "A2,C2,B1"].map(|moves| typing("moves", moves)));
    assert_eq!(editor.draft.text("captions"), "One\nTwo\n");
    editor.apply(typing("moves", "A2,C2,B2"));
    assert_eq!(editor.draft.text("captions"), "One\nTwo\nThree");

    let mut editor = after(link, [playing("A2"), playing("C1"), KEEP]);
    assert!(editor.snippet(&English).unwrap().contains("<ol><li>One</li></ol>"));
    assert_eq!(editor.draft.captions_set_aside().len(), 2);
    editor.apply(Change::Revise(Revision::PutCaptionsBack));
    assert_eq!(editor.draft.text("captions"), "One\nTwo\nThree");
}

#[test]
fn a_table_keeps_its_positions_and_rules_through_every_game() {
    let typed =
        [game("subtraction"), typing("takes", "1 3 4"), typing("positions", "1 2 3\n1 4 5")];
    let mut editor = after("widget=nim-table", typed);
    editor.apply(using(WidgetInput::Table(TableInput::Open(Some(1)))));
    for variant in VARIANTS {
        editor.apply(game(variant.name));
        assert_eq!(reloaded(&editor).draft.text("positions"), "1 2 3\n1 4 5");
    }
    editor.apply(game("subtraction"));
    let snippet = editor.snippet(&English).unwrap();
    assert!(
        snippet.contains("takes=\"1,3,4\" positions=\"1-2-3,1-4-5\" open-row=\"2\">"),
        "{snippet}"
    );
    assert!(snippet.contains("1, 3 or 4"), "{snippet}");
}

#[test]
fn a_sum_keeps_its_words_while_its_figure_is_edited() {
    let typed =
        [typing("heaps", "4 1"), typing("highlight", "4"), typing("labels", "\"Smith, J\", key")];
    let mut editor = after("widget=nim-sum", typed);
    editor.apply(edit(Edit::Flip(0, 4)));
    assert!(editor.draft.refuses("highlight") && !editor.draft.is_stale);
    editor.apply(edit(Edit::Flip(0, 4)));
    let Ok(Widget::Sum(sum)) = editor.widget() else { panic!("no sum") };
    assert_eq!(
        (sum.markup.highlight, sum.markup.label(0), sum.markup.label(1)),
        (4, Some("Smith, J"), Some("key"))
    );
}

#[test]
fn the_address_holds_everything_even_the_widgets_set_aside() {
    let mut before = editor("heaps=1,3,5,7&mode=misere");
    for change in [
        using(WidgetInput::Game(Action::SetHints(false))),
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
        (typing("heaps", "3 x"), "“x”"),
        (typing("heaps", "2\n3\n4"), "Choose how"),
        (edit(Edit::Size(1, "-1".into())), "“-1”"),
        (typing("heaps", &"1 ".repeat(5000)), "8 KB"),
    ] {
        let mut editor = editor("widget=nim-sum");
        editor.apply(typed);
        assert!(editor.snippet(&English).unwrap_err().to_string().contains(words), "{words}");
    }
}

#[test]
fn the_computer_only_answers_what_is_done_in_the_preview() {
    let mut editor = editor("heaps=3,4,5");
    editor.apply(using(WidgetInput::Game(Action::Play("A1".parse().unwrap()))));
    assert!(!editor.computer_waits());
    let mut editor = reloaded(&editor);
    assert!(editor.computer_waits());
    editor.apply(Change::LetComputerMove);
    assert!(!editor.computer_waits());
}

#[test]
fn only_a_script_from_a_named_site_is_warned_of_cors() {
    let warning = |query, reach| editor(query).warning(reach).map(|message| message.to_string());
    assert!(
        warning("", |_| Some(Reach::Everyone)).unwrap().contains("Access-Control-Allow-Origin")
    );
    assert_eq!(warning("snippet=iframe", |_| Some(Reach::Everyone)), None);
    assert_eq!(warning("", |_| None), None);
}

#[test]
fn captions_too_long_for_a_link_still_make_a_script_snippet_and_a_warning() {
    let captions = format!("{}\n", "ход ".repeat(90)).repeat(9);
    let fields = Fields::default().with("widget", "nim-replay").with("captions", &captions);
    let mut editor = Editor::read(&fields, "/nim/".into()).unwrap();
    assert_eq!(editor.snippet(&English).unwrap().matches("<li>ход").count(), 9);
    assert!(editor.warning(|_| None).unwrap().to_string().contains("a reload will not keep it"));
    editor.apply(Change::Format(Format::Link));
    assert!(editor.snippet(&English).unwrap_err().to_string().contains("8 KB"));
}

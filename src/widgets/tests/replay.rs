use crate::games::Game;
use crate::play::state::Action;
use crate::text::Fields;
use crate::variants::VARIANTS;
use crate::widgets::element::Element;
use crate::widgets::exhibit::Exhibit;
use crate::widgets::replay::{ReplayInput, ReplayWidget};
use crate::widgets::widget::{Kind, Widget, WidgetInput};

fn replay(attributes: &str) -> ReplayWidget {
    ReplayWidget::read(&Fields::decode(attributes)).unwrap()
}

fn play(notation: &str) -> ReplayInput {
    ReplayInput::Try(Action::Play(notation.parse().unwrap()))
}

#[test]
fn the_table_grows_with_the_worked_game() {
    let mut replay = replay("heaps=3,4,5&moves=A2,C2,B2&captions=%0ASecond");
    assert_eq!((replay.at(), replay.lines().len()), (0, 1));
    let captions = [1, 2, 3].map(|at| {
        replay.apply(ReplayInput::Go(at));
        replay.caption().map(str::to_owned)
    });
    assert_eq!(captions, [None, Some("Second".into()), None]);
    let lines = replay.lines();
    let told = Vec::from_iter(lines.iter().map(|line| (line.position.as_str(), line.sum.unwrap())));
    assert_eq!(told, [("3 4 5", 2), ("1 4 5", 0), ("1 4 3", 6), ("1 2 3", 0)]);
    assert!(lines[1].played.as_ref().unwrap().to_string().starts_with("Player 2"));
    assert_eq!(lines[3].played, None);
}

#[test]
fn a_readers_moves_leave_the_script_alone() {
    let mut replay = replay("heaps=3,4,5&moves=A2,C2");
    replay.apply(play("A2"));
    let on_script = replay.clone();
    assert_eq!((replay.at(), &replay.trial), (1, &None));
    replay.apply(play("A9"));
    assert_eq!(replay, on_script);
    replay.apply(play("B4"));
    assert_eq!(replay.shown().position().heaps(), [1, 0, 5]);
    assert_eq!(replay.write(), on_script.write());
    replay.apply(ReplayInput::Go(1));
    assert_eq!(replay, on_script);
}

#[test]
fn every_variant_is_told_and_reads_back() {
    for variant in VARIANTS {
        let mv = variant.default_start().legal_moves().next().unwrap();
        for players in ["", "&opponent=perfect&first=computer"] {
            let mut told = replay(&format!("variant={}&moves={mv}{players}", variant.name));
            told.apply(ReplayInput::Go(1));
            assert_eq!(told.lines().len(), 2);
            assert_eq!(replay(&told.write().to_query()), told);
        }
    }
}

#[test]
fn new_captions_keep_the_place_and_too_many_are_refused() {
    let attributes = |captions| Fields::decode("moves=A1,B1").with("captions", captions);
    let mut element = Element::new(Kind::Replay, &attributes("One"), "");
    element.apply(WidgetInput::Replay(ReplayInput::Go(1)));
    element.set_attributes(&attributes("1\n2\n3"));
    assert!(element.widget().unwrap_err().message.to_string().contains("more captions (3)"));
    element.set_attributes(&attributes("First"));
    assert!(
        matches!(element.widget(), Ok(Widget::Replay(told)) if told.caption() == Some("First"))
    );
}

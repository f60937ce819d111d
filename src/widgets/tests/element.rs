use crate::course::lesson::Place;
use crate::games::ErrorKind;
use crate::play::side::Side;
use crate::text::{Choice, Fields};
use crate::widgets::element::{Command, Element};
use crate::widgets::exhibit::Event;
use crate::widgets::widget::{Kind, Widget};

fn element(kind: Kind, attributes: &str) -> Element {
    Element::new(kind, &Fields::decode(attributes), "")
}

fn after_a_move() -> Element {
    let mut game = element(Kind::Game, "heaps=3,4&hints=off");
    game.obey(Command::Move("B1".into())).unwrap();
    game
}

fn shown(element: &Element) -> String {
    element.widget().unwrap().exhibit().write().to_query()
}

#[test]
fn every_kind_has_a_default() {
    for &(_, kind) in Kind::ALL {
        assert_eq!(element(kind, "class=wide").widget().unwrap().kind(), kind);
    }
}

#[test]
fn changing_an_aid_keeps_the_game_and_changing_the_start_does_not() {
    for (attributes, expected) in [
        ("heaps=3,4&hints=off&class=wide", "heaps=3,4&hints=off&moves=B1"),
        ("heaps=3,4&theme=dark", "heaps=3,4&moves=B1"),
        ("heaps=3,4&hints&opponent=human", "heaps=3,4&opponent=human&moves=B1"),
        ("heaps=3,5&hints=off", "heaps=3,5&hints=off"),
    ] {
        let (mut game, attributes) = (after_a_move(), Fields::decode(attributes));
        let put_back = Element::new(Kind::Game, &attributes, &game.save());
        game.set_attributes(&attributes);
        assert_eq!([shown(&game), shown(&put_back)], [expected; 2]);
    }
}

#[test]
fn a_change_of_theme_leaves_the_turn_alone() {
    let (before, mut after) = (after_a_move(), after_a_move());
    after.set_attributes(&Fields::decode("heaps=3,4&hints=off&theme=dark"));
    assert_eq!((after.widget(), after.starts), (before.widget(), before.starts));
}

#[test]
fn the_game_waits_behind_a_bad_attribute() {
    for bad in ["heaps=3,4&hints=maybe", "heaps=x", "heaps=3,4&theme=pink"] {
        let mut game = after_a_move();
        game.set_attributes(&Fields::decode(bad));
        let problem = game.widget().unwrap_err().clone();
        assert_eq!(game.obey(Command::Reset), Err(problem));
        game.set_attributes(&Fields::decode("heaps=3,4&hints=on"));
        assert_eq!(shown(&game), "heaps=3,4&moves=B1");
    }
}

#[test]
fn moves_and_the_result_are_events_and_undo_and_reset_are_not() {
    let mut game = element(Kind::Game, "heaps=2&mode=misere");
    let moved = Event::Moved("A2".parse().unwrap(), Side::You);
    for command in [Command::Undo, Command::Reset] {
        let events = game.obey(Command::Move("a2".into()));
        assert_eq!(events, Ok(vec![moved.clone(), Event::Won(Side::Opponent)]));
        assert_eq!(game.obey(command), Ok(Vec::new()));
    }
}

#[test]
fn a_step_with_no_lesson_is_looked_for_in_the_first() {
    let place = |attributes| match element(Kind::Lesson, attributes).widget() {
        Ok(Widget::Lesson(lesson)) => lesson.place().ok(),
        _ => None,
    };
    assert_eq!(place("step=last-stone"), Some(Place::default()));
    assert_eq!(place("step=unknown"), None);
}

#[test]
fn an_attribute_over_eight_kilobytes_is_refused() {
    let figure = element(Kind::Sum, &format!("heaps={}", "1,".repeat(4097)));
    assert_eq!(figure.widget().unwrap_err().kind, ErrorKind::TooLong);
}

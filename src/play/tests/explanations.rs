use super::{read, small_positions};
use crate::games::Position;
use crate::games::{Game, Mode};
use crate::play::variants::explained;
use crate::play::why::Step;

fn steps(position: &Position) -> Vec<Step> {
    explained(position).why()
}

#[test]
fn show_me_why_ends_on_a_winning_move_exactly_when_there_is_one() {
    for position in small_positions() {
        let last = steps(&position).pop().unwrap().spotlight;
        let shown = last.preview.filter(|_| last.marks);
        assert_eq!(shown, position.winning_moves().first().copied(), "{position:?}");
    }
}

#[test]
fn show_me_why_works_through_3_4_5() {
    let steps = steps(&read("").unwrap().start);
    let facts = [
        "5 is 4 + 1",
        "5 is 101",
        "One 2 is left",
        "2s column",
        "Only A",
        "A reads 1",
        "take 2 from A",
    ];
    assert_eq!(steps.len(), facts.len());
    for (step, fact) in steps.iter().zip(facts) {
        assert!(step.text.contains(fact), "{}", step.text);
    }
}

#[test]
fn the_rule_changes_exactly_in_misere_endings() {
    for position in small_positions() {
        let big_heaps = position.heaps().iter().filter(|&&size| size > 1).count();
        let ending = position.mode() == Mode::Misere && big_heaps <= 1;
        assert_eq!(explained(&position).reason(true).contains("rule has changed"), ending);
        assert_eq!(
            steps(&position).iter().any(|step| step.title == "The rule has changed"),
            ending
        );
    }
}

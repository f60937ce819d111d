//! An assignment's link, a pupil's go at it, and the result.

use std::rc::Rc;

use fastrand::Rng;

use super::learner::{any_input, right_inputs};
use crate::course::assignment::{Action, Assignment, Card, Go, Item, MOST_ITEMS};
use crate::course::attempt::Response;
use crate::course::given::Given;
use crate::course::lesson::Place;
use crate::course::practice::Question;
use crate::course::skill::{Level, Skill};
use crate::progress::{Progress, file as progress_file};
use crate::store::Record;
use crate::text::{Fields, Refusal};

const THREE_SUMS: &str = "nim-sum.3.5-3,nim-sum.3.6-3,nim-sum.3.7-2";

/// One tab on one assignment, over a record of its own.
struct Desk {
    progress: Progress,
    assignment: Rc<Assignment>,
    seed: u64,
}

impl Desk {
    fn new(assignment: Assignment, seed: u64) -> Self {
        Self { progress: Progress::default(), assignment: Rc::new(assignment), seed }
    }

    fn go(&self) -> Go {
        self.progress.assignments.go(&self.assignment, self.seed)
    }

    fn act(&mut self, action: Action) {
        self.progress.assignments.act(&self.go(), action);
    }
}

fn after_answering(count: usize, seed: u64) -> Desk {
    let mut desk = Desk::new(Assignment::parse(THREE_SUMS).unwrap(), seed);
    for _ in 0..count {
        let inputs = right_inputs(&desk.go().run.unwrap(), &mut Rng::with_seed(0));
        inputs.into_iter().for_each(|input| desk.act(Action::Answer(input)));
        desk.act(Action::Next);
    }
    desk
}

fn any_assignment(rng: &mut Rng) -> Assignment {
    let (places, skills) = (Vec::from_iter(Place::all()), Vec::from_iter(Skill::all()));
    let item = |_| match rng.u8(..3) {
        0 => Item::Step(*rng.choice(&places).unwrap()),
        _ => {
            let level = rng.choice(Vec::from_iter(Level::all())).unwrap();
            Item::Question(Question::random(*rng.choice(&skills).unwrap(), level, rng))
        }
    };
    Assignment { items: (0..8).map(item).collect() }
}

fn any_action(go: &Go, rng: &mut Rng) -> Option<Action> {
    let run = go.run.as_ref()?;
    Some(match rng.u8(..30) {
        _ if run.is_done() => Action::Next,
        0 => Action::Skip,
        _ => Action::Answer(any_input(run, rng)),
    })
}

fn read(fields: &Fields) -> Result<(Assignment, Card), Refusal> {
    let assignment = Assignment::read(fields)?;
    Card::read(fields, &assignment).map(|card| (assignment, card.unwrap()))
}

#[test]
fn a_link_holds_lessons_steps_and_questions_and_spells_them_out() {
    let assignment =
        Assignment::parse("rules, XOR.columns,xor.truth-table,parity.1.13,move.2.2-4-5").unwrap();
    let link = "?page=assignment&items=rules.last-stone.first-game_xor.columns_xor.truth-table_parity.1.13_move.2.2-4-5";
    assert_eq!(assignment.link().to_link(), link);
    assert_eq!(
        Assignment::read(&Fields::from_link(&format!("{link}.")).unwrap()).unwrap(),
        assignment
    );
    assert_eq!(assignment.minutes(), 8);
}

#[test]
fn the_teacher_s_link_marks_right_just_what_was_right_first_time_through_any_reload() {
    let (mut rng, mut every_mark) = (Rng::with_seed(6), Vec::new());
    for seed in 0..40 {
        let (mut desk, mut were_clean, mut steps) =
            (Desk::new(any_assignment(&mut rng), seed), Vec::new(), 0);
        while let Some(action) = any_action(&desk.go(), &mut rng) {
            let (go, is_leaving) = (desk.go(), !matches!(action, Action::Answer(_)));
            let run = go.run.as_ref().unwrap();
            match go.item().unwrap() {
                Item::Question(_) if is_leaving => were_clean.push(run.is_done() && run.is_clean()),
                Item::Step(_) if is_leaving => steps += usize::from(run.is_done()),
                _ => {}
            }
            desk.act(action);
            assert_eq!(Progress::read(&desk.progress.write()), desk.progress);
        }
        let link = desk.go().card.link(&desk.assignment).to_link();
        let (assignment, card) = read(&Fields::from_link(&link).unwrap()).unwrap();
        assert_eq!(assignment, *desk.assignment);
        assert!(
            card.marks(&assignment).iter().map(|mark| mark.is_right).eq(were_clean.clone()),
            "{link}"
        );
        assert_eq!(card.steps_done(&assignment).count, steps);
        every_mark.extend(were_clean);
    }
    assert!(
        every_mark.iter().filter(|&&is_right| is_right).count() > 15 && every_mark.contains(&false)
    );
}

#[test]
fn notes_with_little_room_keep_every_answer_that_is_marked() {
    let (mut rng, mut shortened) = (Rng::with_seed(2), 0);
    for seed in 0..15 {
        let mut go = Go::new(Rc::new(any_assignment(&mut rng)), seed);
        while let Some(action) = any_action(&go, &mut rng) {
            go.apply(action);
            let notes = go.write_within(120);
            let back = Go::read(go.assignment.clone(), &notes).unwrap();
            assert!(notes.len() <= 120 && back.card == go.card, "{notes}");
            assert_eq!(back == go, go.write().len() <= 120);
            shortened += usize::from(back != go);
        }
    }
    assert!(shortened > 50);
}

#[test]
fn the_largest_result_fits_a_link() {
    let question = format!("nim-sum.4.{},", ["127"; 12].join("-"));
    let assignment = Assignment::parse(&question.repeat(MOST_ITEMS)).unwrap();
    let answers = vec![Given::Number(u64::MAX); MOST_ITEMS];
    assert!(Card { name: "😀".repeat(40), answers }.link(&assignment).fits_a_link());
}

#[test]
fn a_result_of_the_first_release_keeps_its_meaning() {
    for (query, marks) in [
        ("skill=safe&questions=1-2-3,1-2-3,3-4-5&answers=0,1,1", "✓ Safe, ✗ Not safe, ✓ Not safe"),
        (
            "skill=move&questions=3-5-7,3-4-5,1-2&answers=C1,hint,skip",
            "✓ take 1 from C, ✗ took a hint, ✗ skipped",
        ),
        ("skill=binary&questions=6,6&answers=6,3", "✓ 110, ✗ 11"),
    ] {
        let (assignment, card) = read(&Fields::decode(query)).unwrap();
        let said = card.marks(&assignment).into_iter().map(|mark| {
            format!(
                "{} {}",
                if mark.is_right { '✓' } else { '✗' },
                mark.question.describe(mark.given)
            )
        });
        assert_eq!(said.collect::<Vec<_>>().join(", "), marks);
    }
}

#[test]
fn a_link_that_cannot_be_set_or_marked_is_refused() {
    for (query, words) in [
        ("skill=move&questions=3-4-5,1-2-3", "Item 2: “1-2-3” has no winning move"),
        ("items=binary.1.1-2", "more than one number"),
        ("items=gates.1.1-2-3", "does not point to one gate"),
        ("items=key.1.1-2-3", "is not two numbers"),
        ("items=xor.colum", "“xor.colum” is not a lesson"),
        ("questions=1-2", "needs a “skill”"),
        ("items=", "no lessons or questions"),
        (&format!("items={}", "binary.1.1,".repeat(61)), "at most 60"),
        ("skill=safe&questions=1-2,1-3&answers=0", "Answers: 1. Items: 2."),
        ("items=safe.1.1-2&answers=done", "“done” is not an answer."),
        ("items=move.1.1-2&answers=Z9", "“Z9” is not an answer."),
        (&format!("items=safe.1.1-2&answers=0&name={}", "é".repeat(41)), "the limit is 40"),
    ] {
        let said = read(&Fields::decode(query)).unwrap_err().problem.message.to_string();
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_name_outlasts_a_reload_but_is_not_in_the_file_or_the_next_pupil_s_card() {
    let mut desk = after_answering(3, 1);
    desk.act(Action::Name("Zoë & <b>".into()));
    let mut progress = Progress::read(&desk.progress.write());
    let file = progress_file::write(&progress);
    progress.merge(progress_file::read(&file).unwrap());
    assert_eq!(progress, desk.progress);
    assert!(progress.write().contains("Zo") && !file.contains("Zo"));
    progress.assignments.restart(&desk.assignment);
    assert_eq!(progress.write(), "");
}

#[test]
fn a_set_that_the_first_release_made_is_an_assignment_that_was_handed_out() {
    let progress = Progress::read("made move/any/1-2,2-5\nmade safe/3/1-2\n");
    assert_eq!(progress.write(), "made move.1.1-2,move.1.2-5\nmade safe.3.1-2\n");
    assert_eq!(progress.assignments.made().count(), 2);
}

#[test]
fn a_tab_that_is_behind_changes_neither_a_go_that_has_moved_on_nor_the_next_pupil_s() {
    for (behind, mut now) in [(1, after_answering(3, 1)), (3, after_answering(3, 2))] {
        let (shown, before) = (after_answering(behind, 1).go(), now.progress.clone());
        for action in [Action::Skip, Action::Name("Ada".into())] {
            now.progress.assignments.act(&shown, action);
        }
        assert_eq!(now.progress, before);
    }
}

#[test]
fn merging_keeps_the_copy_that_got_further() {
    for counts in [[1, 3], [3, 1]] {
        let [mut here, restored] = counts.map(|count| after_answering(count, 1));
        here.progress.merge(restored.progress);
        assert_eq!(here.progress, after_answering(3, 1).progress);
    }
}

#[test]
fn merging_keeps_another_go_within_reach() {
    let (mut here, restored) = (after_answering(1, 1), after_answering(3, 2));
    here.progress.merge(restored.progress.clone());
    assert_eq!(here.go().passed, 1);
    here.seed = here.progress.assignments.rival_of(&here.go()).unwrap();
    assert_eq!(here.go(), restored.go());
    here.progress.assignments.restart(&here.assignment);
    assert!(here.progress.is_empty());
}

#[test]
fn a_long_paste_is_not_stored_whole() {
    let mut desk = after_answering(0, 1);
    desk.act(Action::Answer(Response::Type("७".repeat(100_000))));
    assert!((1..5000).contains(&desk.progress.write().len()));
}

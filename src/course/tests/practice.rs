use fastrand::Rng;

use super::learner::{any_input, assert_completes, begin, reply_to, right_inputs};
use crate::course::assignment::Assignment;
use crate::course::attempt::Response;
use crate::course::given::Given;
use crate::course::practice::{Action, Plan, Question, Sitting};
use crate::course::run::Run;
use crate::course::skill::{Level, Skill};
use crate::progress::Progress;
use crate::store::Record;
use crate::text::Fields;

fn question(query: &str) -> Question {
    Assignment::read(&Fields::decode(query)).unwrap().questions().next().unwrap().clone()
}

fn first_question(query: &str) -> Run {
    begin(question(query).step(), 0)
}

/// One tab on one plan, over a record of its own.
struct Desk {
    progress: Progress,
    plan: Plan,
    seed: u64,
}

impl Desk {
    fn new(plan: Plan) -> Self {
        Self { progress: Progress::default(), plan, seed: 8 }
    }

    fn sitting(&self) -> Sitting {
        self.progress.practice.sitting(self.plan, self.seed)
    }

    fn act(&mut self, action: Action) {
        self.progress.practice.act(&self.sitting(), action);
    }

    fn answer_cleanly(&mut self) {
        let inputs = right_inputs(&self.sitting().run, &mut Rng::with_seed(0));
        inputs.into_iter().for_each(|input| self.act(Action::Answer(input)));
    }

    fn question(&self) -> Question {
        self.sitting().question
    }
}

fn sit(query: &str) -> Desk {
    Desk::new(Plan::read(&Fields::decode(query)).unwrap())
}

fn typed(answer: &str) -> Vec<Response> {
    vec![Response::Type(answer.into()), Response::Check]
}

#[test]
fn every_generated_question_can_be_answered_and_survives_its_link() {
    let mut rng = Rng::with_seed(7);
    for (skill, level) in Skill::all().flat_map(|skill| Level::all().map(move |l| (skill, l))) {
        let set = Assignment::from_iter(Question::set(skill, level, &mut rng));
        assert!(set.items.len() >= 7);
        assert_eq!(
            Assignment::read(&Fields::from_link(&set.link().to_link()).unwrap()).unwrap(),
            set
        );
        set.questions().for_each(|question| assert_completes(begin(question.step(), 0), 0));
    }
}

#[test]
fn the_usual_slips_are_named_and_shown_in_their_columns() {
    let play = |mv: &str| vec![Response::Play(mv.parse().unwrap())];
    for (query, inputs, words, columns) in [
        ("skill=nim-sum&level=3&questions=5-3", typed("8"), "You added", 1),
        ("skill=nim-sum&level=3&questions=6-3", typed("7"), "called *OR*", 2),
        (
            "skill=nim-sum&level=3&questions=6-3",
            typed("999"),
            "No row has a 1 that is worth 512",
            0,
        ),
        ("skill=decimal&questions=6", typed("110"), "Those are the bits again", 0),
        ("skill=decimal&questions=6", typed("3"), "back to front", 0),
        ("skill=decimal&questions=13", typed("3"), "how many 1s", 0),
        ("skill=decimal&questions=6", typed("0b110"), "one ordinary whole number", 0),
        ("skill=parity&questions=13", vec![Response::Answer(0)], "would be 3, which is odd", 0),
        (
            "skill=gates&questions=12-10-6",
            vec![Response::Answer(1)],
            "does not fit the 8s column",
            8,
        ),
        ("skill=xor&level=3&questions=12-10", typed("14"), "called *OR*", 8),
        ("skill=move&questions=2-4-5", play("C3"), "because the nim-sum was 3", 4),
        ("skill=move&questions=3-4-5", play("B1"), "Heap B had no 1 in the 2s column", 5),
        ("skill=misere&questions=1-1-2", play("C2"), "You went back to 0", 1),
    ] {
        let mut run = first_question(query);
        let reply = reply_to(&mut run, inputs);
        assert!(reply.contains(words), "{reply}");
        assert_eq!(run.spotlight().columns, columns, "{query}");
        let marked = run.first_answer.and_then(|given| question(query).slip_in(given));
        assert_eq!(marked, run.feedback.unwrap().slip, "the markbook agrees on {query}");
    }
}

#[test]
fn a_typed_nim_sum_may_be_in_binary_or_padded() {
    let start = first_question("skill=nim-sum&level=3&questions=25-23");
    for text in ["14", "014", " 14 ", "1110", "01110", "1 1 1 0", "0b1110", "１４"] {
        let mut run = start.clone();
        reply_to(&mut run, typed(text));
        assert!(run.is_done() && run.is_clean(), "{text}");
    }
    assert!(reply_to(&mut start.clone(), typed("1111")).contains("In binary, 1111 is 15."));
    assert!(!reply_to(&mut start.clone(), typed("10")).contains("In binary"));
    for text in ["", "x", "-1", "1.5", "1 4", &"9".repeat(30)] {
        let mut run = start.clone();
        assert!(reply_to(&mut run, typed(text)).starts_with("Type one whole"), "{text}");
        assert!(run.is_clean());
    }
}

#[test]
fn the_third_right_answer_counts_at_once_and_the_rise_and_fall_are_said() {
    let mut desk = sit("skill=safe");
    for _ in 0..3 {
        desk.act(Action::Next);
        desk.answer_cleanly();
    }
    let news = |desk: &Desk| desk.sitting().level_change.unwrap().describe().to_string();
    assert_eq!(desk.sitting().score().label.to_string(), "3 of 3 in a row");
    assert_eq!(news(&desk), "*Up to level 2:* Safe or not.");
    assert_eq!(desk.progress.practice.levels.of(Skill::Safe), Level::Two);

    [Action::Next, Action::Skip, Action::Skip].into_iter().for_each(|action| desk.act(action));
    assert_eq!(news(&desk), "*Back to level 1:* Safe or not.");
    assert_eq!(desk.question().level, Level::One);
}

#[test]
fn an_older_tab_takes_up_a_level_that_was_reached_elsewhere() {
    let mut desk = sit("skill=safe");
    for _ in 0..2 {
        desk.answer_cleanly();
        desk.act(Action::Next);
    }
    let shown = desk.sitting();
    desk.progress.merge(Progress::read("level safe 4"));
    for input in right_inputs(&shown.run, &mut Rng::with_seed(0)) {
        desk.progress.practice.act(&shown, Action::Answer(input));
    }
    assert_eq!((desk.question().level, desk.sitting().level_change), (Level::Four, None));
}

#[test]
fn a_level_that_the_link_fixes_stays() {
    let mut desk = sit("skill=safe&level=3");
    for _ in 0..4 {
        desk.answer_cleanly();
        assert_eq!(desk.sitting().level_change, None);
        desk.act(Action::Next);
    }
    assert_eq!(desk.question().level, Level::Three);
}

#[test]
fn mixed_practice_goes_through_every_skill_before_the_next_level() {
    let mut desk = sit("");
    for level in [Level::One, Level::Two] {
        for skill in Skill::all().flat_map(|skill| [skill; 3]) {
            assert_eq!((desk.question().skill, desk.question().level), (skill, level));
            desk.answer_cleanly();
            desk.act(Action::Next);
        }
    }
}

#[test]
fn a_sitting_comes_back_from_storage_at_any_moment() {
    let mut rng = Rng::with_seed(3);
    for query in ["", "skill=safe", "skill=move&level=2"] {
        let mut desk = sit(query);
        for _ in 0..300 {
            let asked = desk.sitting();
            desk.act(match rng.u8(..20) {
                _ if asked.run.is_done() => Action::Next,
                0 => Action::Skip,
                _ => Action::Answer(any_input(&asked.run, &mut rng)),
            });
            let back = Progress::read(&desk.progress.write()).practice.sitting(desk.plan, 99);
            let mut sitting = desk.sitting();
            sitting.level_change = None;
            assert_eq!(back, sitting);
        }
    }
}

#[test]
fn the_key_gives_every_winning_move_and_never_repeats_the_question() {
    for (query, answer) in [
        (
            "move&questions=3-5-7",
            "Any of these wins: take 1 from A, take 1 from B or take 1 from C",
        ),
        ("binary&questions=13", "1101 (8 + 4 + 1)"),
        ("binary&questions=4", "100"),
        ("decimal&questions=13", "13 (8 + 4 + 1)"),
        ("missing&questions=9-12-6", "The lost number is 6"),
        ("parity&questions=13", "1 (1s in the row: 3)"),
        ("nim-sum&questions=3-5", "= 6"),
    ] {
        assert_eq!(question(&format!("skill={query}")).answer().to_string(), answer);
    }
}

#[test]
fn just_the_gate_that_made_the_rows_is_right() {
    for (numbers, gate) in
        [("12-10-8", "AND"), ("12-10-14", "OR"), ("12-10-6", "XOR"), ("12-10-3", "NOT")]
    {
        let question = question(&format!("skill=gates&questions={numbers}"));
        let right = (0..5).map(Given::Number).filter(|&given| question.is_answered_by(given));
        assert_eq!(Vec::from_iter(right.map(|given| question.describe(given).to_string())), [gate]);
    }
}

use fastrand::Rng;

use super::{assert_completes, begin};
use crate::course::practice::{LEVELS, Plan, Practice, Skill};
use crate::course::progress::Progress;
use crate::course::run::Input;
use crate::play::fields::{Choice, Fields, Refusal};
use crate::play::state::Action;

fn plan(query: &str) -> Result<Plan, Refusal> {
    Plan::read(&Fields::from_query(query).unwrap())
}

#[test]
fn every_generated_question_can_be_answered_and_survives_its_link() {
    let mut rng = Rng::with_seed(7);
    for &(_, skill) in Skill::ALL {
        for level in 1..=LEVELS {
            let set = Plan::class_set(skill, level, &mut rng);
            assert!(set.questions.len() >= 7);
            assert_eq!(plan(&set.write().to_query()).as_ref(), Ok(&set));
            set.questions
                .iter()
                .for_each(|question| assert_completes(begin(question.step(), 0), 0));
        }
    }
}

#[test]
fn the_usual_slips_are_named_and_shown_in_their_columns() {
    let typed = |answer: &str| vec![Input::Type(answer.into()), Input::Check];
    let play = |mv: &str| vec![Input::Game(Action::Play(mv.parse().unwrap()))];
    for (query, inputs, words, columns) in [
        ("skill=nim-sum&level=3&questions=5-3", typed("8"), "with carries", 1),
        ("skill=nim-sum&level=3&questions=6-3", typed("7"), "which is OR", 2),
        ("skill=move&questions=2-4-5", play("C3"), "because the nim-sum was 3", 4),
        ("skill=move&questions=3-4-5", play("B1"), "Heap B had no 1 in the 2s column", 5),
        ("skill=misere&questions=1-1-2", play("C2"), "You went back to 0", 1),
    ] {
        let mut run = begin(plan(query).unwrap().questions[0].step(), 0);
        inputs.into_iter().for_each(|input| run.apply(input));
        assert_eq!(run.spotlight().columns, columns, "{query}");
        assert!(run.feedback.unwrap().text.contains(words), "{query}");
    }
}

#[test]
fn the_level_follows_the_learner_unless_the_link_fixes_it() {
    for (query, levels) in [("skill=safe", [1, 1, 2, 2, 1]), ("skill=safe&level=3", [3; 5])] {
        let mut progress = Progress::default();
        let mut practice = Practice::new(plan(query).unwrap(), &progress, Rng::with_seed(8));
        let reached = [true, true, true, false, false].map(|clean| {
            practice.advance(clean, &mut progress);
            practice.question.as_ref().unwrap().level
        });
        assert_eq!(reached, levels);
    }
}

#[test]
fn mixed_practice_goes_through_every_skill_before_the_next_level() {
    let mut progress = Progress::default();
    let mut practice = Practice::new(Plan::default(), &progress, Rng::with_seed(9));
    for (level, &(_, skill)) in
        (1..=2).flat_map(|level| Skill::ALL.iter().map(move |skill| (level, skill)))
    {
        let question = practice.question.clone().unwrap();
        assert_eq!((question.skill, question.level), (skill, level));
        (0..3).for_each(|_| practice.advance(true, &mut progress));
    }
}

#[test]
fn the_answer_key_lists_every_winning_move() {
    let answer = |query| plan(query).unwrap().questions[0].answer();
    assert_eq!(
        answer("skill=move&questions=3-5-7"),
        "Take 1 from A, take 1 from B or take 1 from C"
    );
    assert_eq!(answer("skill=binary&questions=13"), "13 = 8 + 4 + 1, which is 1101 in binary");
}

#[test]
fn a_set_that_cannot_be_asked_is_refused() {
    for (query, words) in [
        ("skill=move&questions=3-4-5,1-2-3", "Question 2: “1-2-3” has no winning move"),
        ("skill=binary&questions=1-2", "more than one number"),
        ("questions=1-2", "needs a “skill”"),
        ("level=9", "Use 1, 2, 3 or 4"),
    ] {
        assert!(plan(query).unwrap_err().error.to_string().contains(words), "{query}");
    }
}

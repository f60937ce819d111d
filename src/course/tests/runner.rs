use fastrand::Rng;

use super::learner::{
    any_input, assert_completes, begin, drill, fill_in, place, reply_to, right_inputs, toggle,
};
use crate::course::attempt::{Attempt, Response};
use crate::course::feedback::Verdict;
use crate::course::figure::SpotRow;
use crate::course::lesson::Place;
use crate::course::run::{Activity, Run};
use crate::course::step::Task;
use crate::course::steps_taken::Answer;
use crate::games::{Game, Mode};
use crate::progress::Progress;
use crate::store::Record;

fn open(name: &str) -> Run {
    begin(place(name).content(), 0)
}

#[test]
fn every_step_and_every_example_can_be_completed() {
    for (place, seed) in Place::all().flat_map(|place| (0..8).map(move |seed| (place, seed))) {
        let run = begin(place.content(), seed);
        if let Activity::Drill(drill) = &run.activity {
            for index in 0..drill.examples().len() {
                for mode in [Mode::Normal, Mode::Misere] {
                    let mut run = run.clone();
                    run.apply(Response::Example { index, mode });
                    assert_completes(run, seed);
                }
            }
        }
        assert_completes(run, seed);
    }
}

#[test]
fn whatever_a_learner_has_done_comes_back_from_storage() {
    let mut rng = Rng::with_seed(1);
    for place in Place::all() {
        let mut run = Run::new(place.content(), Attempt::new(rng.u64(..)));
        let mut progress = Progress::default();
        for _ in 0..20 {
            if run.is_done() {
                break;
            }
            let input = any_input(&run, &mut rng);
            progress.steps.answer(Answer {
                place,
                shown: run.attempt.clone(),
                input: input.clone(),
            });
            run.apply(input);
            progress = Progress::read(&progress.write());
            let stored = progress.steps.attempts(place).first().cloned();
            match stored {
                Some(attempt) => assert_eq!(Run::new(place.content(), attempt), run),
                None if run.is_done() => assert!(progress.steps.is_done(place)),
                None => assert_eq!(run.attempt.inputs, []),
            }
        }
    }
}

#[test]
fn any_winning_move_is_accepted_and_every_other_is_refuted_on_the_board() {
    let is_judged = |run: &Run| match &run.activity {
        Activity::Drill(drill) => drill.can_mark_moves() && drill.state.person_to_move(),
        _ => false,
    };
    let runs = Place::all().map(|place| begin(place.content(), 0));
    for run in runs.filter(|run| run.is_open() && is_judged(run)) {
        let start = drill(&run).state.position();
        for mv in start.legal_moves() {
            let mut run = run.clone();
            run.apply(Response::Play(mv));
            let is_wrong = run.verdict() == Some(Verdict::Wrong);
            assert_eq!(is_wrong, !start.winning_moves().contains(&mv));
            if is_wrong {
                let replies = drill(&run).state.position().winning_moves();
                assert!(replies.contains(&run.spotlight().preview.unwrap()));
                run.apply(Response::Resume);
                assert!(drill(&run).state.position() == start && run.is_open());
            }
        }
    }
}

#[test]
fn a_quiz_has_one_right_answer_and_no_two_labels_alike() {
    for step in Place::all().map(Place::content) {
        let (Task::Quiz(answers) | Task::Prediction(_, answers)) = &step.task else { continue };
        let right = answers.iter().filter(|answer| answer.feedback.verdict == Verdict::Done);
        assert_eq!(right.count(), 1, "{}", step.say);
        let labels = answers.iter().map(|answer| answer.label.to_string());
        assert_eq!(labels.collect::<std::collections::BTreeSet<_>>().len(), answers.len());
    }
}

#[test]
fn the_worked_game_follows_its_known_line() {
    let (mut run, mut rng) = (open("misere/worked-game"), Rng::with_seed(0));
    for heaps in [[1, 4, 5], [1, 4, 3], [1, 2, 3], [1, 2, 2], [0, 2, 2], [0, 2, 1], [0, 1, 1]] {
        run.apply(right_inputs(&run, &mut rng).remove(0));
        assert_eq!(drill(&run).state.position().heaps(), heaps);
    }
}

#[test]
fn figures_reply_to_the_mistake_made() {
    for (name, answer, words) in [
        ("binary/six", 0b011, "back to front: the biggest card is on the left"),
        ("xor/truth-table", 0b0111, "1 ⊕ 1"),
        ("xor/no-carry", 8, "You added"),
        ("beyond-nim/lost-number", 4, "the 2s column"),
    ] {
        let mut run = open(name);
        let inputs = fill_in(&run, answer);
        let reply = reply_to(&mut run, inputs);
        assert!(reply.contains(words), "{reply}");
    }
    let tap = |heap, bundle| toggle(SpotRow::Heap(heap), bundle);
    let unequal = reply_to(&mut open("cancel-pairs/three-heaps"), [tap(0, 2), tap(1, 4)]);
    assert!(unequal.contains("2 and 4 are different"), "{unequal}");
    let grown = reply_to(&mut open("find-the-move/flip"), [tap(0, 1), tap(1, 2), Response::Check]);
    assert!(grown.contains("grow from 4 to 6"), "{grown}");
}

#[test]
fn an_unanswered_bit_is_neither_a_zero_nor_a_mistake() {
    let mut run = open("xor/columns");
    let reply = reply_to(&mut run, [toggle(SpotRow::Answer, 1), Response::Check]);
    assert!(reply.starts_with("Choose 0 or 1") && run.is_clean() && !run.is_done(), "{reply}");
}

#[test]
fn the_challenge_has_no_hints_and_a_loss_ends_the_streak() {
    let (mut run, mut rng) = (open("nim-champ/challenge"), Rng::with_seed(0));
    let won = |run: &Run| drill(run).score().unwrap().done;
    while won(&run) == 0 || !run.is_open() {
        run.apply(right_inputs(&run, &mut rng).remove(0));
    }
    let position = drill(&run).state.position().clone();
    let blunder = position.legal_moves().find(|mv| !position.winning_moves().contains(mv));
    run.apply(Response::Play(blunder.unwrap()));
    assert!(run.other_offers().is_empty() && drill(&run).state.computer_to_move());
    while run.is_open() {
        run.apply(right_inputs(&run, &mut rng).remove(0));
    }
    assert_eq!((run.verdict(), won(&run)), (Some(Verdict::Wrong), 0));
}

use fastrand::Rng;

use super::{assert_completes, begin, every_place, right_inputs};
use crate::course::drill::Goal;
use crate::course::lesson::Place;
use crate::course::progress::Progress;
use crate::course::run::{Input, Run, Verdict};
use crate::course::step::Task;
use crate::games::{Game, Mode};
use crate::play::fields::Fields;
use crate::play::state::Action;

fn place(lesson: &str, step: &str) -> Place {
    Place::read(&Fields::default().with("lesson", lesson).with("step", step)).unwrap().unwrap()
}

fn reply_to(run: &mut Run, inputs: impl IntoIterator<Item = Input>) -> String {
    inputs.into_iter().for_each(|input| run.apply(input));
    run.feedback.clone().unwrap().text
}

#[test]
fn every_step_and_every_example_can_be_completed() {
    for (place, seed) in every_place().flat_map(|place| (0..8).map(move |seed| (place, seed))) {
        let run = begin(place.load(), seed);
        if let Task::Drill(Goal::Win(examples)) = &run.step.task {
            for (index, mode) in
                (0..examples.len()).flat_map(|index| [(index, Mode::Normal), (index, Mode::Misere)])
            {
                let mut run = run.clone();
                run.apply(Input::Example(index, mode));
                assert_completes(run, seed);
            }
        }
        assert_completes(run, seed);
    }
}

#[test]
fn any_winning_move_is_accepted_and_every_other_is_refuted_on_the_board() {
    for run in every_place().map(|place| begin(place.load(), 0)) {
        let start = run.drill.state.position();
        let judged =
            matches!(run.step.task, Task::Drill(Goal::Move | Goal::Win(_) | Goal::AnswerEach));
        for mv in start
            .legal_moves()
            .filter(|_| judged && run.is_open() && run.drill.state.person_to_move())
        {
            let mut run = run.clone();
            run.apply(Input::Game(Action::Play(mv)));
            let wrong = run.verdict() == Some(Verdict::Wrong);
            assert_eq!(wrong, !start.winning_moves().contains(&mv));
            if wrong {
                assert!(
                    run.drill
                        .state
                        .position()
                        .winning_moves()
                        .contains(&run.spotlight().preview.unwrap())
                );
                run.apply(Input::Resume);
                assert!(run.drill.state.position() == start && run.is_open());
            }
        }
    }
}

#[test]
fn a_written_quiz_has_one_right_answer_and_a_different_reply_to_each() {
    for place in every_place()
        .filter(|place| place.lesson().fields(place.step).typed("task") == Some("quiz"))
    {
        let Task::Quiz(answers) = place.load().task else { panic!("not a quiz") };
        assert_eq!(answers.iter().filter(|answer| answer.right).count(), 1, "{place:?}");
        for answer in &answers {
            assert_eq!(
                answers
                    .iter()
                    .filter(|other| other.reply == answer.reply || other.label == answer.label)
                    .count(),
                1
            );
        }
    }
}

#[test]
fn the_worked_game_follows_its_known_line() {
    let (mut run, mut rng) = (begin(place("misere", "worked-game").load(), 0), Rng::with_seed(0));
    for heaps in [[1, 4, 5], [1, 4, 3], [1, 2, 3], [1, 2, 2], [0, 2, 2], [0, 2, 1], [0, 1, 1]] {
        run.apply(right_inputs(&run, &mut rng).remove(0));
        assert_eq!(run.drill.state.position().heaps(), heaps);
    }
}

#[test]
fn figures_reply_to_the_mistake_made() {
    for (lesson, step, inputs, words) in [
        (
            "cancel-pairs",
            "three-heaps",
            vec![Input::Toggle(0, 2), Input::Toggle(1, 4)],
            "2 and 4 are different",
        ),
        ("binary", "six", vec![Input::Toggle(1, 3), Input::Check], "back to front"),
        ("xor", "truth-table", vec![Input::Toggle(3, 7), Input::Check], "1 ⊕ 1"),
        (
            "find-the-move",
            "flip",
            vec![Input::Toggle(0, 1), Input::Toggle(1, 2), Input::Check],
            "grow from 4 to 6",
        ),
        ("beyond-nim", "lost-number", vec![Input::Toggle(2, 4), Input::Check], "the 2s column"),
    ] {
        let reply = reply_to(&mut begin(place(lesson, step).load(), 0), inputs);
        assert!(reply.contains(words), "{reply}");
    }
}

#[test]
fn the_challenge_has_no_hints_or_undo_and_a_loss_ends_the_streak() {
    let (mut run, mut rng) = (begin(place("nim-champ", "challenge").load(), 0), Rng::with_seed(0));
    let score = |run: &Run| run.drill.score(&run.step, &Goal::Streak(3));
    while score(&run) == Some((0, 3)) || !run.is_open() {
        run.apply(right_inputs(&run, &mut rng).remove(0));
    }
    let position = run.drill.state.position().clone();
    let blunder = position.legal_moves().find(|mv| !position.winning_moves().contains(mv));
    run.apply(Input::Game(Action::Play(blunder.unwrap())));
    run.apply(Input::Game(Action::Undo));
    assert!(!run.has_hint_left() && run.drill.state.computer_to_move());
    while run.is_open() {
        run.apply(right_inputs(&run, &mut rng).remove(0));
    }
    assert_eq!((run.verdict(), score(&run)), (Some(Verdict::Wrong), Some((0, 3))));
}

#[test]
fn progress_is_kept_by_name_along_with_lines_it_does_not_know() {
    let mut progress = Progress("done later/lesson\ndone rules/last-stone".into());
    assert_eq!(progress.first_unfinished(), Some(place("rules", "first-game")));
    progress.finish(place("nim-champ", "challenge"));
    progress.finish(place("rules", "last-stone"));
    assert_eq!(progress.0, "done later/lesson\ndone rules/last-stone\ndone nim-champ/challenge\n");
    assert!(progress.is_nim_champ());
}

#[test]
fn every_step_has_a_link_of_its_own() {
    for place in every_place() {
        assert_eq!(Place::read(&place.write()), Ok(Some(place)));
    }
}

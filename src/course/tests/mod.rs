mod claims;
mod embed;
mod parsers;
mod practice;
mod runner;

use std::rc::Rc;

use fastrand::Rng;

use super::drill::Goal;
use super::figure::{Puzzle, TRUTH_TABLE};
use super::lesson::{LESSONS, Place};
use super::run::{Input, Run};
use super::step::{Step, Task};
use crate::games::{Game, Move, bundles, nim_sum};
use crate::play::state::Action;

fn every_place() -> impl Iterator<Item = Place> {
    (0..LESSONS.len()).flat_map(Place::within)
}

fn begin(step: Step, seed: u64) -> Run {
    Run::new(Rc::new(step), Rng::with_seed(seed))
}

/// What a learner who asks the solver would do next. Among right moves it picks at random.
fn right_inputs(run: &Run, rng: &mut Rng) -> Vec<Input> {
    let (heaps, state) = (run.step.heaps(), &run.drill.state);
    let flips = |row, bits| {
        bundles(bits).map(|bundle| Input::Toggle(row, bundle)).chain([Input::Check]).collect()
    };
    let winning = rng.choice(state.position().winning_moves());
    match &run.step.task {
        _ if !run.is_open() => vec![Input::Resume],
        Task::Drill(_) if state.computer_to_move() => {
            vec![Input::Game(Action::Reply {
                mv: run.drill.reply(&run.step, rng).unwrap(),
                turn: state.turn(),
            })]
        }
        Task::Drill(Goal::TryEach | Goal::Collect) => {
            state.position().legal_moves().map(|mv| Input::Game(Action::Play(mv))).collect()
        }
        Task::Drill(_) => vec![Input::Game(Action::Play(
            winning.or(state.position().legal_moves().next()).unwrap(),
        ))],
        Task::Quiz(answers) => {
            vec![Input::Answer(answers.iter().position(|answer| answer.right).unwrap())]
        }
        Task::Figure(Puzzle::Cards) => flips(1, heaps[0]),
        Task::Figure(Puzzle::TruthTable) => flips(heaps.len(), nim_sum(&TRUTH_TABLE)),
        Task::Figure(Puzzle::Sum | Puzzle::SumBesideAddition) => flips(heaps.len(), nim_sum(heaps)),
        Task::Figure(Puzzle::TypedSum) => {
            vec![Input::Type(nim_sum(heaps).to_string()), Input::Check]
        }
        Task::Figure(Puzzle::Missing) => flips(heaps.len() - 1, heaps[heaps.len() - 1]),
        Task::Figure(Puzzle::Grow(row)) => flips(*row, nim_sum(heaps)),
        Task::Figure(Puzzle::Flip) => {
            let Some(Move::Take { heap, .. }) = winning else { panic!("no move to find") };
            flips(heap, nim_sum(heaps))
        }
        Task::Figure(Puzzle::Picture(_)) => vec![Input::Check],
        Task::Figure(Puzzle::Strike) => {
            let rows = &run.figure.rows;
            let holders = |bundle| (0..rows.len()).filter(move |&row| rows[row] & bundle != 0);
            let bundle = bundles(127).find(|&bundle| holders(bundle).count() > 1).unwrap();
            holders(bundle).take(2).map(|row| Input::Toggle(row, bundle)).collect()
        }
    }
}

fn assert_completes(mut run: Run, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..200 {
        if !run.is_done() {
            right_inputs(&run, &mut rng).into_iter().for_each(|input| run.apply(input));
        }
    }
    assert!(run.is_done() && run.clean, "{run:#?}");
}

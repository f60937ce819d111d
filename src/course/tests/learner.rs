//! A learner for the tests, who can answer any step rightly or at random.

use std::sync::Arc;

use fastrand::Rng;

use crate::course::attempt::{Attempt, Response};
use crate::course::drill::Drill;
use crate::course::experiments::circuit::{Circuit, Entry};
use crate::course::experiments::parity::{Line, Role, SIDE};
use crate::course::experiments::{Experiment, disks, hamming};
use crate::course::feedback::{Pause, Verdict};
use crate::course::figure::{Figure, Spot, SpotRow};
use crate::course::lesson::Place;
use crate::course::run::{Activity, Run};
use crate::course::step::{Goal, Puzzle, Step};
use crate::games::{Game, Mode, Move, Nim, bundles, nim_sum};

pub fn place(name: &str) -> Place {
    let (lesson, step) = name.split_once('/').unwrap();
    Place::named(lesson, step).unwrap_or_else(|| panic!("there is no step {name}"))
}

/// Starts a step, and goes past its film if it has one.
pub fn begin(step: impl Into<Arc<Step>>, seed: u64) -> Run {
    Run::new(step.into(), Attempt { seed, inputs: vec![Response::Resume] })
}

pub fn drill(run: &Run) -> &Drill {
    let Activity::Drill(drill) = &run.activity else { panic!("not a drill") };
    drill
}

pub fn toggle(row: SpotRow, bundle: u64) -> Response {
    Response::Toggle(Spot { row, bundle })
}

/// Fills in the answer row of a figure that is untouched, and checks it.
pub fn fill_in(run: &Run, answer: u64) -> Vec<Response> {
    let Activity::Figure(figure) = &run.activity else { panic!("not a figure") };
    set_bits(figure.columns, answer)
}

/// Applies the inputs, and returns the reply in English.
pub fn reply_to(run: &mut Run, inputs: impl IntoIterator<Item = Response>) -> String {
    inputs.into_iter().for_each(|input| run.apply(input));
    run.reply().unwrap().text.to_string()
}

/// What a learner who asks the solver would do next. Among right moves it picks at random.
pub fn right_inputs(run: &Run, rng: &mut Rng) -> Vec<Response> {
    match &run.activity {
        Activity::Drill(drill) => right_moves(run, drill, rng),
        Activity::Figure(figure) => right_taps(run, figure, rng),
        Activity::Experiment(experiment) => right_touches(experiment),
        Activity::Quiz(quiz) => {
            let mut answers = quiz.answers.iter();
            let right = answers.position(|answer| answer.feedback.verdict == Verdict::Done);
            vec![Response::Answer(right.unwrap())]
        }
    }
}

fn right_moves(run: &Run, drill: &Drill, rng: &mut Rng) -> Vec<Response> {
    let position = drill.state.position();
    match (run.pause(), &drill.goal) {
        (Some(Pause::PickExample), _) => vec![any_example(drill, rng)],
        (Some(_), _) => vec![Response::Resume],
        _ if drill.state.computer_to_move() => {
            vec![Response::Reply(reply(drill, &run.step, rng).unwrap())]
        }
        (_, Goal::TryEach | Goal::Collect) => position.legal_moves().map(Response::Play).collect(),
        _ => {
            let winning = rng.choice(position.winning_moves());
            vec![Response::Play(winning.or(position.legal_moves().next()).unwrap())]
        }
    }
}

fn any_example(drill: &Drill, rng: &mut Rng) -> Response {
    let mode = if rng.bool() { Mode::Normal } else { Mode::Misere };
    Response::Example { index: rng.usize(..drill.examples().len()), mode }
}

fn right_taps(run: &Run, figure: &Figure, rng: &mut Rng) -> Vec<Response> {
    let (heaps, sum) = (&figure.heaps, nim_sum(&figure.heaps));
    let flip = |heap| {
        bundles(sum)
            .map(|bundle| toggle(SpotRow::Heap(heap), bundle))
            .chain([Response::Check])
            .collect()
    };
    match figure.puzzle {
        Puzzle::Cards | Puzzle::Missing => fill_in(run, heaps[heaps.len() - 1]),
        Puzzle::TruthTable | Puzzle::Sum | Puzzle::NamedSum(_) | Puzzle::SumBesideAddition => {
            fill_in(run, sum)
        }
        Puzzle::TypedSum | Puzzle::TypedValue => {
            vec![Response::Type(sum.to_string()), Response::Check]
        }
        Puzzle::Grow(heap) => flip(heap),
        Puzzle::Flip => match rng.choice(Nim::new(&**heaps, Mode::Normal).winning_moves()) {
            Some(Move::Take { heap, .. }) => flip(heap),
            _ => panic!("no move to find"),
        },
        Puzzle::Picture(_) => vec![Response::Check],
        Puzzle::Strike => {
            let rows = &figure.rows;
            let holders = |bundle| (0..rows.len()).filter(move |&row| rows[row] & bundle != 0);
            let bundle = bundles(figure.columns).find(|&bundle| holders(bundle).count() > 1);
            let bundle = bundle.unwrap();
            holders(bundle).take(2).map(|heap| toggle(SpotRow::Heap(heap), bundle)).collect()
        }
    }
}

fn set_bits(columns: u64, answer: u64) -> Vec<Response> {
    let taps = bundles(columns).map(|bundle| Response::Set(bundle, answer & bundle != 0));
    taps.chain([Response::Check]).collect()
}

pub fn fill_disk(answer: u64) -> Vec<Response> {
    set_bits(disks::COLUMNS, answer)
}

/// Fills in the table where one is asked for, and otherwise tries the switches.
fn right_wiring(circuit: &Circuit) -> Vec<Response> {
    let (gate, rows) = (circuit.lamps().pop().unwrap().gate, circuit.rows());
    let fill = |(row, &setting)| match circuit.entry(row, gate) {
        Entry::Asked(bundle, _) => Some(Response::Set(bundle, gate.output(setting))),
        _ => None,
    };
    let inputs: Vec<Response> = match rows.iter().enumerate().map(fill).collect() {
        _ if rows.is_empty() => [0, 1].map(Response::Touch).into(),
        None => [0, 1, 0].map(Response::Touch).into(),
        Some(table) => table,
    };
    [inputs, vec![Response::Check]].concat()
}

/// What to do next in an experiment, worked out from what its picture shows.
pub fn right_touches(experiment: &Experiment) -> Vec<Response> {
    let checked = |parts: Vec<usize>| {
        parts.into_iter().map(Response::Touch).chain([Response::Check]).collect()
    };
    match experiment {
        Experiment::Circuit(circuit) => right_wiring(circuit),
        Experiment::Cards(cards) => checked(match cards.role {
            Role::LayRow => (0..SIDE)
                .filter(|&column| cards.is_odd(Line::Column(column)))
                .map(|column| SIDE * (SIDE - 1) + column)
                .collect(),
            Role::LayColumn => (1..SIDE)
                .filter(|row| cards.is_odd(Line::Row(row - 1)))
                .map(|row| row * SIDE - 1)
                .collect(),
            _ => vec![cards.odd_card().unwrap_or(0)],
        }),
        Experiment::Cipher(_) => {
            vec![Response::Type("Nim".into()), Response::Check, Response::Check]
        }
        Experiment::Leak(_) => checked(vec![0]),
        Experiment::Disks(rack) if rack.blank.is_some() => fill_disk(nim_sum(&rack.shown())),
        Experiment::Disks(_) => vec![Response::Touch(1)],
        Experiment::Hamming(code) => checked(match code.role {
            hamming::Role::Encode => bundles(code.sum()).map(|place| place as usize - 1).collect(),
            hamming::Role::Explore => vec![2, 4],
            hamming::Role::Repair => vec![code.sum() as usize - 1],
            _ => vec![0, 1, 2],
        }),
        Experiment::Program(_) => checked(vec![3]),
        Experiment::ParityBit(_) | Experiment::GateRows(_) => panic!("it is only predicted"),
    }
}

/// Something that the page lets a learner do now, right or wrong.
pub fn any_input(run: &Run, rng: &mut Rng) -> Response {
    let offers = run.main_offer().into_iter().chain(run.other_offers());
    let mut inputs: Vec<Response> = offers.map(|offer| offer.input).collect();
    match &run.activity {
        Activity::Drill(_) if !run.is_open() => inputs.push(Response::Resume),
        Activity::Drill(drill) if drill.state.person_to_move() => {
            inputs.extend(drill.state.position().legal_moves().map(Response::Play));
        }
        Activity::Drill(drill) => inputs.extend(reply(drill, &run.step, rng).map(Response::Reply)),
        Activity::Experiment(experiment) => {
            inputs.extend((0..experiment.apparatus().parts()).map(Response::Touch));
            inputs.extend([
                Response::Type("word".into()),
                Response::Set(1 << rng.u8(..4), rng.bool()),
            ]);
        }
        Activity::Figure(figure) => {
            inputs.push(Response::Type(rng.u8(..16).to_string()));
            inputs.extend(bundles(figure.columns).map(|bundle| Response::Set(bundle, rng.bool())));
            let rows = (0..figure.rows.len()).map(SpotRow::Heap).chain([SpotRow::Answer]);
            for row in rows.filter(|&row| figure.is_editable(row)) {
                inputs.extend(bundles(figure.columns).map(|bundle| toggle(row, bundle)));
            }
        }
        Activity::Quiz(quiz) => inputs.extend((0..quiz.answers.len()).map(Response::Answer)),
    }
    if run.pause() == Some(Pause::PickExample) {
        inputs.push(any_example(drill(run), rng));
    }
    rng.choice(inputs).unwrap()
}

pub fn assert_completes(mut run: Run, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..200 {
        if !run.is_done() {
            right_inputs(&run, &mut rng).into_iter().for_each(|input| run.apply(input));
        }
    }
    assert!(run.is_done() && run.is_clean(), "{run:#?}");
}

fn reply(drill: &Drill, step: &Step, rng: &mut Rng) -> Option<Move> {
    let opponent = drill.state.settings().opponent;
    drill.scripted_reply(step).or_else(|| opponent.choose(drill.state.position(), rng))
}

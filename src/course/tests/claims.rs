//! What the lessons say is true. A claim about one position is a fact, which the solver fills in
//! or refuses. A general claim is a `law:`, which is put here to the solver, or to the step that
//! teaches it, on every small position.

use std::collections::BTreeSet;

use super::experiments;
use super::learner::{begin, fill_in, place, toggle};
use crate::course::attempt::Response;
use crate::course::facts::{arc, work_out};
use crate::course::feedback::Verdict;
use crate::course::figure::SpotRow;
use crate::course::lesson::LESSONS;
use crate::course::quiz::which_mex;
use crate::course::run::{Activity, Run};
use crate::course::step::{Puzzle, Step, Task};
use crate::course::values::value;
use crate::games::{Game, Mode, Move, Nim, Position, bundles};
use crate::play::settings::Settings;
use crate::text::Arg;

fn nim(heaps: &[u64]) -> Position {
    Nim::new(heaps, Mode::Normal).into()
}

fn is_safe(heaps: &[u64], mode: Mode) -> bool {
    !Nim::new(heaps, mode).mover_wins()
}

/// A step of the course, moved to other heaps.
fn on_heaps(name: &str, heaps: &[u64]) -> Step {
    Step { settings: Settings::new(nim(heaps)), ..Step::clone(&place(name).content()) }
}

fn after(mut run: Run, inputs: impl IntoIterator<Item = Response>) -> Run {
    inputs.into_iter().for_each(|input| run.apply(input));
    run
}

fn accepts(name: &str, heaps: &[u64], answer: u64) -> bool {
    let run = begin(on_heaps(name, heaps), 0);
    let inputs = fill_in(&run, answer);
    after(run, inputs).is_done()
}

fn holds(law: &str, heaps @ [a, b, c]: [u64; 3]) -> bool {
    let game = nim(&heaps);
    let (sum, winning) = (value(&game), game.winning_moves());
    let leftmost = bundles(sum).next().unwrap_or(0);
    match law {
        "equal-heaps-are-safe" => is_safe(&[a, b], Mode::Normal) == (a == b),
        // Of all the ways to turn the four cards, the step takes just one.
        "bundles-differ" => accepts("binary/thirteen", &[a | 8], b) == (b == a | 8),
        "zero-is-safe" => is_safe(&heaps, Mode::Normal) == (sum == 0),
        "xor-drops-carries" => accepts("xor/no-carry", &[a, b], a + b - 2 * (a & b)),
        "zero-always-breaks" => {
            sum != 0 || game.legal_moves().all(|mv| value(&game.after(mv).unwrap()) != 0)
        }
        "leftmost-odd-column" => {
            let from =
                |mv: &Move| if let Move::Take { heap, .. } = *mv { Some(heap) } else { None };
            winning.iter().filter_map(from).eq((0..3).filter(|&heap| heaps[heap] & leftmost != 0))
        }
        "a-heap-is-its-mex" => [nim(&[a % 6]), arc(a % 3 + 3).unwrap()].iter().all(|position| {
            let answers = which_mex(position);
            answers[value(position) as usize].feedback.verdict == Verdict::Done
        }),
        "count-is-odd-or-zero" => winning.is_empty() || winning.len() % 2 == 1,
        // The step refuses a heap that grows, yet never one with a 1 in the leftmost odd column.
        "bundle-outweighs-the-rest" => (0..3).filter(|_| sum != 0).all(|heap| {
            let flips = bundles(sum).map(|bundle| toggle(SpotRow::Heap(heap), bundle));
            let run = begin(on_heaps("why-it-works/some-move", &heaps), 0);
            after(run, flips.chain([Response::Check])).is_done() == (heaps[heap] & leftmost != 0)
        }),
        "misere-switch" => {
            let only_singles = heaps.iter().all(|&size| size <= 1);
            (is_safe(&heaps, Mode::Misere) != is_safe(&heaps, Mode::Normal)) == only_singles
        }
        "disjoint-total-is-safe" => a & b != 0 || is_safe(&[a, b, a + b], Mode::Normal),
        "pairs-can-be-ignored" => {
            is_safe(&[a, b, c, c], Mode::Normal) == is_safe(&[a, b], Mode::Normal)
        }
        "xor-undoes-itself" => {
            let task = Task::Figure(Puzzle::Picture(vec![c, a]));
            let run = begin(Step { task, ..on_heaps("beyond-nim/picture", &[a, b]) }, 0);
            let twice = after(run, [Response::Check, Response::Check]);
            matches!(twice.activity, Activity::Figure(figure) if figure.rows == [a, b])
                && accepts("beyond-nim/lost-number", &heaps, value(&nim(&[a, b, sum])))
        }
        _ => experiments::holds(law, heaps)
            .unwrap_or_else(|| panic!("there is no check for the law “{law}”")),
    }
}

#[test]
fn every_law_holds_on_three_heaps_of_up_to_fifteen() {
    let steps = LESSONS.iter().flat_map(|lesson| &lesson.steps);
    let laws: BTreeSet<&str> = steps.flat_map(|step| step.laws.clone()).collect();
    assert!(laws.len() > 10);
    for law in laws {
        for heaps in (0..4096).map(|n| [n >> 8, n >> 4 & 15, n & 15]) {
            assert!(holds(law, heaps), "{law} fails on {heaps:?}");
        }
    }
}

#[test]
fn the_solver_fills_in_a_fact_and_refuses_a_false_one() {
    assert_eq!(work_out("sum 3 7 2"), Ok(Arg::Number(6)));
    let Ok(Arg::Message(advice)) = work_out("misere-move 0 2 1") else { panic!("not a move") };
    assert_eq!(advice.to_string(), "take 2 from B");
    for fact in ["safe 3 4 5", "unsafe 1 2 3", "misere-safe 1 1", "move 3 5 7", "sum", "new 1"] {
        assert!(work_out(fact).is_err(), "{fact}");
    }
}

//! The experiments: the laws that their lessons state, and their replies to slips.

use super::learner::{begin, fill_disk, place, reply_to, right_touches};
use crate::course::attempt::Response;
use crate::course::experiments::circuit::SETTINGS;
use crate::course::experiments::disks::{self, DISKS};
use crate::course::experiments::gates::Gate;
use crate::course::experiments::leak::{PICTURES, xor};
use crate::course::experiments::parity::{Line, SIDE};
use crate::course::experiments::program::{Listing, Program};
use crate::course::experiments::{Experiment, cipher};
use crate::course::run::{Activity, Run};
use crate::course::step::{Step, Task};
use crate::games::{Game, Mode, Move, Nim};
use crate::text::list::joined;

fn after(step: Step, seed: u64, inputs: impl IntoIterator<Item = Response>) -> (Run, Experiment) {
    let mut run = begin(step, seed);
    inputs.into_iter().for_each(|input| run.apply(input));
    let Activity::Experiment(experiment) = run.activity.clone() else {
        panic!("not an experiment")
    };
    (run, experiment)
}

fn tried(name: &str, seed: u64, inputs: impl IntoIterator<Item = Response>) -> (Run, Experiment) {
    after(Step::clone(&place(name).content()), seed, inputs)
}

fn finished(name: &str, seed: u64) -> Experiment {
    tried(name, seed, right_touches(&tried(name, seed, []).1)).1
}

/// Runs a listing on other numbers, with XOR in its gap.
fn printed(listing: Listing, numbers: &[u64]) -> String {
    let numbers: Vec<u8> = numbers.iter().map(|&number| number as u8).collect();
    let task = Task::Experiment(Experiment::Program(Program::new(listing, &numbers)));
    let step = Step { task, ..Step::clone(&place("xor-in-code/lone-number").content()) };
    let Experiment::Program(program) = after(step, 0, [Response::Touch(3), Response::Check]).1
    else {
        panic!()
    };
    program.output().unwrap()
}

/// Whether a law holds for the deal and the choice that three small numbers stand for.
pub fn holds(law: &str, numbers @ [a, b, c]: [u64; 3]) -> Option<bool> {
    let (seed, choice) = (a, (b * 16 + c) as usize);
    let switches @ [first, second] = SETTINGS[choice % SETTINGS.len()];
    Some(match law {
        "a-switch-changes-the-lamp" => {
            [[!first, second], [first, !second]].iter().all(|&other| Gate::Xor.output(other) != Gate::Xor.output(switches))
        }
        "or-and-xor-differ-once" => (Gate::Or.output(switches) != Gate::Xor.output(switches)) == (first && second),
        "a-half-adder-adds" => {
            let touches = (0..2).filter(|&switch| switches[switch]).map(Response::Touch);
            let Experiment::Circuit(adder) = tried("gates/half-adder", seed, touches).1 else { return None };
            adder.addition()?.ends_with(&format!("= {:02b}", u8::from(first) + u8::from(second)))
        }
        "every-line-is-even" => {
            let Experiment::Cards(cards) = finished("parity/even-columns", choice as u64) else { return None };
            (0..SIDE).flat_map(|at| [Line::Row(at), Line::Column(at)]).all(|line| cards.count(line).is_some_and(|ones| ones % 2 == 0))
        }
        "one-flip-is-found" => {
            let card = choice % (SIDE * SIDE);
            let Experiment::Cards(cards) = tried("parity/you-flip", seed, [Response::Touch(card), Response::Check]).1 else { return None };
            let gives_it_away = cards.is_marked(card) || Line::through(card).iter().any(|&line| cards.count(line).is_some());
            cards.pointed == Some(card) && !gives_it_away
        }
        "a-key-undoes-itself" => {
            let word: String = numbers.map(|number| char::from(b'k' + number as u8)).iter().collect();
            let inputs = [Response::Type(word), Response::Check, Response::Check];
            let Experiment::Cipher(cipher) = tried("secret-message/your-word", seed, inputs).1 else { return None };
            let sums = cipher.sums();
            sums.iter().map(|sum| sum.input ^ sum.key).eq(numbers.map(|number| number + 11))
                && sums.iter().all(|sum| sum.output == Some(sum.input ^ sum.key) && sum.output != Some(sum.input))
        }
        "no-other-key-opens-it" => {
            let inputs = [Response::Type(char::from(b'k' + b as u8).into()), Response::Check];
            let Experiment::Cipher(cipher) = tried("secret-message/your-word", seed, inputs).1 else { return None };
            let sum = cipher.sums().pop()?;
            (0..=cipher::COLUMNS).filter(|key| sum.output == Some(sum.input ^ key)).eq([sum.key])
        }
        "a-reused-key-cancels" => [false, true].into_iter().all(|is_reused| {
            let inputs = is_reused.then_some(Response::Touch(0)).into_iter().chain([Response::Check]);
            let leak = tried("secret-message/one-time-pad", seed, inputs).1;
            matches!(leak, Experiment::Leak(leak) if (leak.spied() == Some(xor(&PICTURES[0], &PICTURES[1]))) == is_reused)
        }),
        // Of all the ways to fill a broken disk in, the step takes just the one that it held.
        "any-disk-is-rebuilt" => {
            let (disk, answer) = (choice % DISKS, (choice / DISKS) as u64 & disks::COLUMNS);
            let Experiment::Disks(whole) = tried("lost-disk/rebuild", seed, []).1 else { return None };
            let inputs = [Response::Touch(disk)].into_iter().chain(fill_disk(answer));
            tried("lost-disk/rebuild", seed, inputs).0.is_done() == (answer == whole.shown()[disk])
        }
        "check-bits-reach-zero" => matches!(finished("find-the-error/encode", seed), Experiment::Hamming(code) if code.sum() == 0),
        "the-sum-names-the-error" => {
            let inputs = [b, c].map(|part| Response::Touch(part as usize % 7));
            matches!(tried("find-the-error/damage", seed, inputs).1, Experiment::Hamming(code) if code.sum() == c % 7 + 1)
        }
        "xor-finds-the-lone-number" => printed(Listing::LoneNumber, &[a, b, c, a, b]).ends_with(&format!(" {c}")),
        "the-program-finds-every-winning-move" => {
            let line = |mv| match mv {
                Move::Take { heap, count } => format!("{} -> {}", numbers[heap], numbers[heap] - count),
                _ => String::new(),
            };
            printed(Listing::WinningMoves, &numbers) == joined(Nim::new(numbers, Mode::Normal).each_winning_move().map(line), "\n")
        }
        _ => return None,
    })
}

#[test]
fn each_likely_slip_has_its_own_reply() {
    use Response::{Check, Touch, Type};
    let Experiment::Cards(cards) = tried("parity/you-find", 0, []).1 else { panic!() };
    let card = cards.odd_card().unwrap();
    let Experiment::Disks(rack) = tried("lost-disk/rebuild", 0, []).1 else { panic!() };
    let [first, second, third, spare] = rack.shown();
    let rebuilt = |answer| [vec![Touch(0)], fill_disk(answer)].concat();
    for (name, inputs, words) in [
        ("gates/or-is-not-xor", vec![Check], "OR and XOR are both dark"),
        ("gates/or-is-not-xor", vec![Touch(0), Check], "OR and XOR are both lit"),
        ("gates/not", vec![Check], "Choose 0 or 1"),
        (
            "gates/not",
            vec![Response::Set(1, true), Response::Set(2, true), Check],
            "Look at the lamp",
        ),
        ("parity/even-rows", vec![Check], "which is odd"),
        ("parity/you-flip", vec![Touch(0), Touch(1), Check], "flipped 2 cards"),
        (
            "parity/you-find",
            vec![Touch(card / SIDE * SIDE + (card + 1) % SIDE)],
            "That is the odd row",
        ),
        ("parity/you-find", vec![Touch((card + SIDE) % (SIDE * SIDE))], "That is the odd column"),
        ("secret-message/your-word", vec![Type("é*".into()), Check], "only the letters A to Z"),
        ("secret-message/your-word", vec![Type("toolong".into()), Check], "up to 5 letters"),
        ("lost-disk/rebuild", rebuilt(spare), "You copied the spare"),
        ("lost-disk/rebuild", rebuilt(second ^ third), "You left out the spare"),
        ("lost-disk/spare", fill_disk(first | second | third), "*OR*"),
        ("lost-disk/rebuild", vec![Touch(0), Touch(1)], "can’t make up for two"),
        ("find-the-error/encode", vec![Check], "column is odd"),
        ("xor-in-code/lone-number", vec![Touch(2), Check], "OR keeps every 1"),
        ("xor-in-code/winning-move", vec![Touch(1), Check], "from 4 to 2"),
        ("xor-in-code/winning-move", vec![Touch(0), Check], "printed nothing"),
    ] {
        let reply = reply_to(&mut begin(place(name).content(), 0), inputs);
        assert!(reply.contains(words), "{name}: {reply}");
    }
}

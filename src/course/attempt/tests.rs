//! What a stored seed deals is part of the stored format, so never change these numbers. They are
//! checked on wasm32, where the site runs, as well as natively.

use super::{Attempt, Response};
use crate::course::experiments::{Experiment, hamming};
use crate::course::lesson::Place;
use crate::course::quiz::{Quiz, Subject};
use crate::course::run::{Activity, Run};
use crate::course::step::{Goal, Task};
use crate::games::Game;
use crate::text::list::joined;

fn begin(place: Place, seed: u64) -> Run {
    Run::new(place.content(), Attempt { seed, inputs: vec![Response::Resume] })
}

fn dealt(mut run: Run) -> String {
    run.apply(Response::Type("abcdefgh".into()));
    let experiment = match &run.activity {
        Activity::Drill(drill) => return joined(drill.state.settings().start.heaps(), " "),
        Activity::Experiment(experiment)
        | Activity::Quiz(Quiz { subject: Subject::Experiment(experiment), .. }) => experiment,
        other => panic!("{other:?}"),
    };
    match experiment {
        Experiment::Cards(cards) => joined(cards.faces.map(u8::from), ""),
        Experiment::Cipher(cipher) => joined(cipher.sums().iter().map(|sum| sum.key), " "),
        Experiment::Leak(leak) => joined(leak.hidden(0).iter().take(4), " "),
        Experiment::Disks(disks) => joined(disks.shown(), " "),
        Experiment::Hamming(code) => joined(hamming::PLACES.filter(|&at| code.holds_one(at)), " "),
        other => panic!("{other:?}"),
    }
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn every_step_that_has_chance_in_it_deals_what_it_always_did() {
    let deals = Place::all().filter(|&place| has_chance(place)).map(|place| {
        format!("{}/{}: {}", place.lesson().name, place.name(), dealt(begin(place, 1)))
    });
    assert_eq!(
        Vec::from_iter(deals),
        [
            "find-the-move/unaided: 1 4 7",
            "nim-champ/challenge: 5 6 3 8",
            "parity/you-flip: 0011001010010011001010111",
            "parity/even-rows: 0111010100011000001010100",
            "parity/even-columns: 0011001010010011001000000",
            "parity/predict: 0011001010010011001010111",
            "parity/you-find: 0011001010010011001011111",
            "secret-message/predict: 25 24 27",
            "secret-message/your-word: 21 17 8 25 1",
            "secret-message/one-key-twice: 17748 27172 1650 22856",
            "secret-message/one-time-pad: 17748 27172 1650 22856",
            "lost-disk/spare: 20 17 8 0",
            "lost-disk/predict: 20 17 8 13",
            "lost-disk/rebuild: 20 17 8 13",
            "find-the-error/encode: 6 7",
            "find-the-error/predict: 1 6 7",
            "find-the-error/damage: 1 6 7",
            "find-the-error/repair: 6 7"
        ]
    );
}

fn has_chance(place: Place) -> bool {
    match &place.content().task {
        // Every drill holds a seed, but only a streak uses it.
        Task::Drill(goal) => matches!(goal, Goal::Streak(_)),
        _ => (2..6).any(|seed| begin(place, seed).activity != begin(place, 1).activity),
    }
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn so_do_the_later_games_of_a_streak() {
    let mut run = begin(Place::named("nim-champ", "challenge").unwrap(), 1);
    let mut deals = Vec::new();
    while let (false, Activity::Drill(drill)) = (run.is_done(), &run.activity) {
        let position = drill.state.position();
        deals.extend(drill.state.last_move().is_none().then(|| dealt(run.clone())));
        let input = match position.each_winning_move().chain(position.legal_moves()).next() {
            Some(mv) if drill.state.person_to_move() => Response::Play(mv),
            Some(mv) => Response::Reply(mv),
            None => Response::Resume,
        };
        run.apply(input);
    }
    assert_eq!(deals, ["5 6 3 8", "4 9 3 2", "7 9 3 2"]);
}

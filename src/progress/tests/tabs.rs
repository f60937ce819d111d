//! Several tabs at random, over a storage that fills and frees. Each acts on what it last drew.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use fastrand::Rng;

use crate::course::assignment::{self, Assignment};
use crate::course::attempt::Attempt;
use crate::course::practice::{Action, Plan};
use crate::course::run::Run;
use crate::course::skill::{Level, Skill};
use crate::course::steps_taken::Answer;
use crate::course::tests::learner::{any_input, place, right_inputs};
use crate::daily::{self, Day, Timing};
use crate::games::Game;
use crate::ladder::tests::moves::{best_move, next_move, worst_move};
use crate::ladder::{self, Climb, Stage, Star};
use crate::progress::file as progress_file;
use crate::progress::record::Progress;
use crate::store::tests::FakeStorage;
use crate::store::{Record, Store};
use crate::text::date::{self, Date};
use crate::text::{Choice, Fields};

const STEPS: [&str; 4] =
    ["rules/last-stone", "mirror/level", "binary/six", "find-the-move/unaided"];
const LEVELS: [&str; 2] = ["take-them-all", "copycat"];
const ASSIGNMENTS: [&str; 2] = ["safe.1.1-2,rules.last-stone", "move.1.1-2"];
const DATES: [&str; 2] = ["2027-01-30", "2027-01-31"];

fn today() -> Date {
    date::read(DATES[1]).unwrap()
}

fn plan(query: &str) -> Plan {
    Plan::read(&Fields::decode(query)).unwrap()
}

fn blank_day(text: &str) -> Day {
    let date = date::read(text).unwrap();
    Day::new(date, Timing::of(date, today(), today()))
}

/// What has been finished, in words that stay true however much more is done.
fn finished(progress: &Progress) -> BTreeSet<String> {
    let steps = STEPS.into_iter().filter(|name| progress.steps.is_done(place(name)));
    let stars = LEVELS.into_iter().flat_map(|name| {
        let stars = progress.ladder.stars(ladder::Level::named(name).unwrap());
        Star::all()
            .filter(move |&star| stars.has(star))
            .map(move |star| format!("star {name} {}", star.name()))
    });
    let days =
        DATES.into_iter().filter(|date| progress.days.day_or(&blank_day(date)).is_complete());
    let record = progress.write();
    let is_finished = |line: &&str| match *Vec::from_iter(line.split(' ')) {
        ["sitting", key, notes] => {
            notes.starts_with(&format!("passed={}&given", key.split(',').count()))
        }
        _ => false,
    };
    let cards = record.lines().filter(is_finished);
    let steps = steps.map(|name| format!("step {name}"));
    steps
        .chain(stars)
        .chain(days.map(|date| format!("day {date}")))
        .chain(cards.map(str::to_owned))
        .collect()
}

fn level(progress: &Progress) -> Level {
    progress.practice.levels.of(Skill::Safe)
}

/// Something that a user might do on a page that shows `drawn`.
fn any_change(drawn: &Progress, seed: u64, rng: &mut Rng) -> Box<dyn FnOnce(&mut Progress)> {
    let input_for = |run: &Run, rng: &mut Rng| match rng.u8(..6) == 0 || !run.is_open() {
        true => any_input(run, rng),
        false => right_inputs(run, rng).remove(0),
    };
    match rng.u8(..5) {
        0 => {
            let place = place(rng.choice(STEPS).unwrap());
            let shown = drawn.steps.attempts(place).first().cloned().unwrap_or(Attempt::new(seed));
            let input = input_for(&Run::new(place.content(), shown.clone()), rng);
            Box::new(move |progress| progress.steps.answer(Answer { place, shown, input }))
        }
        1 => {
            let level = ladder::Level::named(rng.choice(LEVELS).unwrap()).unwrap();
            let kept = drawn.ladder.climbs(level).first().cloned();
            let shown = kept.unwrap_or_else(|| Climb::deal(level, rng.fork()));
            if shown.stage() != Stage::Playing {
                return Box::new(move |progress| progress.ladder.give_up(&shown, today()));
            }
            let input = next_move(&shown, if rng.u8(..4) == 0 { worst_move } else { best_move });
            Box::new(move |progress| _ = progress.ladder.play(&shown, input, today()))
        }
        2 => {
            let blank = blank_day(rng.choice(DATES).unwrap());
            let index = drawn.days.day_or(&blank).answered().min(daily::PUZZLES - 1);
            let mv = rng
                .choice(Vec::from_iter(blank.run(index).step.settings.start.clone().legal_moves()))
                .unwrap();
            Box::new(move |progress| progress.days.apply(&blank, daily::DayChange::Play(index, mv)))
        }
        3 => {
            let shown = drawn.practice.sitting(plan("skill=safe"), seed);
            let action = match rng.u8(..5) {
                _ if shown.run.is_done() => Action::Next,
                0 => Action::Skip,
                _ => Action::Answer(input_for(&shown.run, rng)),
            };
            Box::new(move |progress| progress.practice.act(&shown, action))
        }
        _ => {
            let assignment = Assignment::parse(rng.choice(ASSIGNMENTS).unwrap()).unwrap();
            let shown = drawn.assignments.go(&Rc::new(assignment), seed);
            let action = match shown.run.as_ref().filter(|run| !run.is_done()) {
                Some(_) if rng.u8(..5) == 0 => assignment::Action::Skip,
                Some(run) => assignment::Action::Answer(input_for(run, rng)),
                None => assignment::Action::Next,
            };
            Box::new(move |progress| progress.assignments.act(&shown, action))
        }
    }
}

struct Tab {
    store: Store<Progress, FakeStorage>,
    drawn: Rc<Progress>,
    seed: u64,
}

/// Returns how often each thing worth testing came about.
fn run(seed: u64) -> BTreeMap<&'static str, usize> {
    let (mut rng, storage) = (Rng::with_seed(seed), FakeStorage::default());
    let stored = || Store::<Progress, _>::new(storage.clone()).get().record;
    let mut tabs = [1, 2, 3].map(|seed| Tab {
        store: Store::new(storage.clone()),
        drawn: Rc::default(),
        seed,
    });
    let (mut all_finished, mut file, mut counts) = (BTreeSet::new(), None, BTreeMap::new());
    let mut count =
        |what, has_happened| *counts.entry(what).or_default() += usize::from(has_happened);

    for _ in 0..400 {
        let index = rng.usize(..tabs.len());
        let tab = &mut tabs[index];
        match rng.u16(..400) {
            0 => {
                tab.store.erase();
                // With no room for its mark, the erasure reaches the others as a message.
                tabs.iter_mut()
                    .filter(|_| storage.is_full.get())
                    .for_each(|tab| tab.store.forget());
                all_finished.clear();
                for tab in &mut tabs {
                    tab.store.update(|_| ());
                    tab.drawn = tab.store.get().record;
                    assert!(tab.drawn.is_empty() && stored().is_empty(), "seed {seed}");
                }
                count("erasures", true);
            }
            1..16 => storage.is_full.set(!storage.is_full.get()),
            16..20 => {
                file = progress_file::read(&progress_file::write(&tab.store.get().record)).ok()
            }
            20..24 => {
                let Some(file) = file.clone() else { continue };
                let least = level(&tab.store.get().record).max(level(&file));
                all_finished.extend(finished(&file));
                tab.store.update(|progress| progress.merge(file));
                assert_eq!(level(&tab.store.get().record), least, "seed {seed}");
                count("restores", true);
            }
            _ => {
                let change = any_change(&tab.drawn, tab.seed, &mut rng);
                let before = tab.store.get();
                tab.store.update(change);
                let after = tab.store.get();
                assert!(
                    finished(&after.record).is_superset(&finished(&before.record)),
                    "seed {seed}"
                );
                all_finished.extend(finished(&after.record));
                count("late saves", before.is_unsaved && !after.is_unsaved);
                count("rises", level(&after.record) > level(&before.record));
            }
        }
        for tab in tabs.iter_mut().filter(|_| rng.u8(..4) > 0) {
            tab.drawn = tab.store.get().record;
        }
    }

    storage.is_full.set(false);
    tabs.iter_mut().for_each(|tab| _ = tab.store.update(|_| ()));
    assert_eq!(finished(&stored()), all_finished, "seed {seed}");
    assert!(tabs.iter_mut().all(|tab| tab.store.get().record.write() == stored().write()));
    for kind in ["step", "star", "day", "sitting"] {
        count(kind, all_finished.iter().any(|thing| thing.starts_with(kind)));
    }
    counts
}

#[test]
fn nothing_finished_is_lost_and_nothing_erased_comes_back() {
    let mut totals = BTreeMap::<_, usize>::new();
    for (what, count) in (0..30).flat_map(run) {
        *totals.entry(what).or_default() += count;
    }
    assert!(totals.len() == 8 && totals.values().all(|&total| total >= 10), "{totals:?}");
}

/// Levels are all that a user's own answers can lower. So here they only rise, and any fall is a
/// merge's doing.
#[test]
fn no_level_falls_by_a_merge() {
    for seed in 0..30 {
        let (mut rng, storage) = (Rng::with_seed(seed), FakeStorage::default());
        let mut tabs = [1, 2, 3].map(|seed| Tab {
            store: Store::new(storage.clone()),
            drawn: Rc::default(),
            seed,
        });
        let mut reached = [Level::One; 3];
        for _ in 0..60 {
            storage.is_full.set(storage.is_full.get() ^ (rng.u8(..8) == 0));
            let index = rng.usize(..tabs.len());
            let Tab { store, drawn, seed: own_seed } = &mut tabs[index];
            let shown = drawn.practice.sitting(plan(["skill=safe", ""][index % 2]), *own_seed);
            let run = &shown.run;
            let actions = match run.is_done() {
                true => vec![Action::Next],
                false => right_inputs(run, &mut rng).into_iter().map(Action::Answer).collect(),
            };
            for action in actions {
                store.update(|progress| progress.practice.act(&shown, action));
            }
            *drawn = store.get().record;
            assert!(level(drawn) >= reached[index], "seed {seed}");
            reached[index] = level(drawn);
        }
        storage.is_full.set(false);
        tabs.iter_mut().for_each(|tab| _ = tab.store.update(|_| ()));
        let highest = reached.into_iter().max().unwrap();
        assert!(
            highest > Level::One && level(&tabs[0].store.get().record) == highest,
            "seed {seed}"
        );
    }
}

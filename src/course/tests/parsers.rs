//! Seeded junk for every parser: nothing panics, and what is accepted reads back the same.

use fastrand::Rng;

use super::learner::begin;
use crate::course::assignment::Assignment;
use crate::course::lesson::Place;
use crate::course::practice::{Action, Plan};
use crate::course::skill::{Level, Skill};
use crate::games::{Edge, Limits, Move, parse_heaps};
use crate::progress::{Progress, file as progress_file};
use crate::store::Record;
use crate::text::list::joined;
use crate::text::{Choice, Fields};

const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "7",
    "12",
    "127",
    "18446744073709551615",
    "18446744073709551616",
    "0b",
    "0x",
    ",",
    ",",
    ",",
    " ",
    ";",
    "-",
    ".",
    "=",
    ":",
    "[",
    "]",
    "{",
    "}",
    "\n",
    "\r",
    "\0",
    "%",
    "&",
    "+",
    "/",
    "A",
    "b",
    "C",
    "x",
    "to",
    "ab",
    "bc",
    "é",
    "３",
    "−",
    "\u{feff}",
    "\u{3000}",
    "😀",
    "on",
    "off",
    "misere",
    "human",
    "https://",
    "done ",
    "level safe ",
];

fn junk(rng: &mut Rng) -> String {
    (0..rng.usize(..8)).map(|_| PIECES[rng.usize(..PIECES.len())]).collect()
}

/// Runs `check` on junk, and fails unless it accepted enough of it to have shown something.
fn on_junk(seed: u64, mut check: impl FnMut(&mut Rng) -> Option<()>) {
    let mut rng = Rng::with_seed(seed);
    let accepted = (0..30_000).filter_map(|_| check(&mut rng)).count();
    assert!(accepted >= 50, "only {accepted} were accepted");
}

#[test]
fn heaps() {
    on_junk(40, |rng| {
        let heaps = parse_heaps(&junk(rng), Limits::NONE).ok()?;
        for separator in [",", " ", "-", ",\r\n"] {
            assert_eq!(parse_heaps(&joined(&heaps, separator), Limits::NONE).as_ref(), Ok(&heaps));
        }
        Some(())
    });
}

#[test]
fn moves_and_edges() {
    on_junk(41, |rng| {
        junk(rng).parse::<Move>().ok().map(|mv| assert_eq!(mv.to_string().parse(), Ok(mv)))
    });
    on_junk(42, |rng| {
        junk(rng).parse::<Edge>().ok().map(|edge| assert_eq!(edge.to_string().parse(), Ok(edge)))
    });
}

#[test]
fn assignments() {
    on_junk(46, |rng| {
        let (skill, level) = (rng.choice(Skill::ALL)?.0, rng.choice(Level::ALL)?.0);
        let items = format!("{skill}.{level}.{}", junk(rng));
        let assignment = Assignment::read(&Fields::default().with("items", &items)).ok()?;
        assignment.questions().for_each(|question| assert!(begin(question.step(), 0).is_open()));
        assert_eq!(Assignment::read(&assignment.link()), Ok(assignment));
        Some(())
    });
}

#[test]
fn stored_progress() {
    let places: Vec<Place> = Place::all().collect();
    on_junk(47, |rng| {
        let (place, (_, level)) = (*rng.choice(&places)?, *rng.choice(Level::ALL)?);
        let mut progress = Progress::read(&junk(rng));
        progress.steps.finish(place);
        progress.merge(Progress::read(&format!("level safe {}", level.name())));
        let stored = Progress::read(&progress.write());
        for read_back in [progress_file::read(&progress_file::write(&stored)).unwrap(), stored] {
            assert!(read_back.steps.is_done(place), "{progress:?}");
            assert!(read_back.practice.levels.of(Skill::Safe) >= level, "{progress:?}");
        }
        Some(())
    });
}

#[test]
fn stored_work() {
    const NAMES: [&str; 10] = [
        "play", "reply", "example", "toggle", "type", "answer", "passed", "run", "misses", "heaps",
    ];
    let places: Vec<Place> = Place::all().collect();
    on_junk(48, |rng| {
        let place = *rng.choice(&places)?;
        let damage = Fields::default().with(rng.choice(NAMES)?, &junk(rng)).to_query();
        let notes = "passed=1&given=&run=1&skill=nim-sum&level=1&heaps=3-5&seed=1&press=check";
        let name = format!("{}/{}", place.lesson().name, place.name());
        let record = format!("begun {name} {damage}&seed=1\nsitting any/any/ {damage}&{notes}");
        let mut progress = Progress::read(&record);
        assert_eq!(Progress::read(&progress.write()), progress);
        let sitting = progress.practice.sitting(Plan::default(), 0);
        progress.practice.act(&sitting, Action::Skip);
        progress.steps.attempts(place).first().map(drop)
    });
}

//! Seeded junk for every parser: nothing panics, and what is accepted reads back the same.

use fastrand::Rng;

use super::every_place;
use crate::course::embed::snippet::Folder;
use crate::course::embed::{Content, Kind};
use crate::course::practice::{LEVELS, Plan, Skill};
use crate::course::progress::Progress;
use crate::games::{Edge, Limits, Move, parse_heaps};
use crate::play::fields::{Choice, Fields};
use crate::play::settings::SETTING_NAMES;
use crate::play::variants::VARIANTS;
use crate::play::words::joined;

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
        for separator in [",", " ", "-", ";\r\n"] {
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
fn queries_and_addresses() {
    on_junk(43, |rng| {
        let fields = Fields::from_query(&junk(rng)).ok()?;
        assert_eq!(Fields::decode(&fields.to_query()), fields);
        Some(())
    });
    on_junk(44, |rng| Folder::parse(&junk(rng)).ok().map(|folder| _ = folder.is_local()));
}

#[test]
fn settings() {
    on_junk(45, |rng| {
        let variant = VARIANTS[rng.usize(..VARIANTS.len())];
        let own = variant.settings.iter().map(|[name, ..]| *name).chain(["moves"]);
        let name = rng
            .choice(own.collect::<Vec<_>>())
            .filter(|_| rng.bool())
            .unwrap_or(SETTING_NAMES[rng.usize(..SETTING_NAMES.len())]);
        let fields = Fields::default().with("variant", variant.name).with(name, &junk(rng));
        let kind = if rng.u8(..8) == 0 { Kind::Sum } else { Kind::Game };
        let content = Content::read(kind, &fields).ok()?;
        assert_eq!(Content::read(kind, &Fields::decode(&content.write().to_query())), Ok(content));
        Some(())
    });
}

#[test]
fn class_sets() {
    on_junk(46, |rng| {
        let (skill, _) = Skill::ALL[rng.usize(..Skill::ALL.len())];
        let fields = Fields::default()
            .with("skill", skill)
            .with("level", &rng.usize(1..=LEVELS).to_string());
        let plan = Plan::read(&fields.with("questions", &junk(rng))).ok()?;
        plan.questions.iter().for_each(|question| assert!(!question.step().say.is_empty()));
        assert_eq!(Plan::read(&plan.write()), Ok(plan));
        Some(())
    });
}

#[test]
fn stored_progress() {
    let places: Vec<_> = every_place().collect();
    on_junk(47, |rng| {
        let (damaged, place, level) =
            (junk(rng), places[rng.usize(..places.len())], rng.usize(1..=LEVELS));
        let mut progress = Progress(damaged.clone());
        assert!((1..=LEVELS).contains(&progress.level(Skill::Safe)));
        progress.finish(place);
        assert!(progress.0.starts_with(&damaged));
        progress.set_level(Skill::Safe, level);
        assert!(progress.has(place) && progress.level(Skill::Safe) == level, "{progress:?}");
        Some(())
    });
}

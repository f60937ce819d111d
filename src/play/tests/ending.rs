//! Nimatron's manner, the slip in a lost game, and the next deal.

use std::collections::HashSet;

use fastrand::Rng;

use super::{open, read};
use crate::games::Game;
use crate::play::mood::Mood;
use crate::play::review::Slip;
use crate::play::script::{Occasion, Said};
use crate::play::setup::dealt_again;
use crate::play::side::Side;
use crate::store::Record;
use crate::text::Message;
use crate::variants::VARIANTS;

fn manner(query: &str) -> (Mood, Option<Occasion>) {
    (Mood::of(&open(query)), Occasion::of(&open(query)))
}

#[test]
fn with_hints_off_nimatron_is_the_same_whoever_is_winning() {
    let moves = ["A1", "B2", "A4", "C1", "C5", "B1", "B1"];
    let mut verdicts_differed = 0;
    for played in 0..=moves.len() {
        let moves = moves[..played].join(",");
        let game = |last_heap, hints| {
            manner(&format!("heaps=5,6,7,{last_heap}&hints={hints}&moves={moves}"))
        };
        for last_heap in 2..8 {
            assert_eq!(game(1, "off"), game(last_heap, "off"));
            verdicts_differed += usize::from(game(1, "on") != game(last_heap, "on"));
        }
    }
    assert!(verdicts_differed > 0);
}

#[test]
fn nimatron_speaks_of_what_just_happened_and_keeps_out_of_a_game_between_two_people() {
    for (game, mood, cue) in [
        ("heaps=2&moves=A2", Mood::Beaten, "lost-fast"),
        ("heaps=2&moves=A1,A1&mode=misere", Mood::Beaten, "lost-misere"),
        ("heaps=2&moves=A1,A1", Mood::Delighted, "won"),
        ("heaps=3,3&first=computer&moves=A1,B1&hints=off", Mood::Thinking, "copied"),
        ("heaps=3,4,5&moves=A3,C1&hints=off", Mood::Calm, "cleared"),
        ("heaps=3,4,5&moves=A3", Mood::Thinking, "ahead"),
        ("variant=circular&first=you&moves=1x2&hints=off", Mood::Thinking, "ring"),
    ] {
        let (face, occasion) = manner(game);
        let line = Said::default().remark(&occasion.unwrap()).unwrap();
        assert_eq!((face, line.id()), (mood, &*format!("nimatron-{cue}.a")));
    }
    assert_eq!(manner("heaps=2&moves=A2&opponent=human"), (Mood::Calm, None));
}

#[test]
fn no_line_comes_twice_in_ten_games_and_every_ending_has_one() {
    let (mut stored, mut games) = (String::new(), Vec::new());
    for _ in 0..40 {
        let mut lines = Vec::new();
        for moves in ["A1", "A1,B1,A1,B1,A1", "A1,B1,A1,B1,A1,B1,A1,B1"] {
            let occasion = manner(&format!("heaps=4,4&moves={moves}")).1.unwrap();
            let mut said = Said::read(&stored);
            lines.extend(said.remark(&occasion));
            stored = said.write();
        }
        assert!(lines.last().unwrap().id().starts_with("nimatron-won"));
        games.push(lines);
    }
    for ten in games.windows(10).map(<[_]>::concat) {
        assert_eq!(HashSet::<&Message>::from_iter(&ten).len(), ten.len());
    }
}

#[test]
fn the_slip_is_your_last_move_that_threw_a_win_away() {
    // The computer hands the first slip back with A2.
    let slip = Slip::of(&open("heaps=2,4&opponent=casual&moves=B1,A2,B1,B2")).unwrap();
    assert_eq!((slip.game.position().heaps(), slip.better.to_string()), (&[0, 3][..], "B3".into()));
    assert!(slip.words.to_string().contains("move 3.* You played: take 1 from B."));
    for query in [
        "heaps=2,2&moves=A2,B2",
        "heaps=2&moves=A2",
        "heaps=3&moves=A1",
        "heaps=2&moves=A1,A1&opponent=human",
    ] {
        assert_eq!(Slip::of(&open(query)), None, "{query}");
    }
}

#[test]
fn of_several_better_moves_the_slip_names_the_one_that_leaves_twins() {
    let slip = Slip::of(&open("heaps=6,6,4&moves=A6,B2,B4,C4")).unwrap();
    assert_eq!(slip.better.to_string(), "C4");
}

#[test]
fn playing_again_deals_another_start_that_you_can_win_under_the_same_rules() {
    let queries = VARIANTS.iter().map(|variant| format!("variant={}", variant.name));
    for query in queries.chain(["variant=subtraction&max-take=6&mode=misere&first=computer".into()])
    {
        let (mut game, mut rng) = (read(&query).unwrap(), Rng::with_seed(5));
        let pieces = game.variant().parameters[0].name;
        for _ in 0..20 {
            let next = dealt_again(&game, &mut rng);
            assert_ne!(next.start, game.start);
            assert_eq!(next.start.mover_wins(), next.first == Side::You);
            let [before, after] =
                [&game, &next].map(|game| game.write().without(pieces).without("first"));
            assert_eq!(before, after);
            game = next;
        }
    }
}

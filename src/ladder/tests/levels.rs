//! The ladder's deals, their difficulty, and the ways on from a loss.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::moves::deal;
use crate::course::lesson::Place;
use crate::games::{Game, Mode, Move, Position};
use crate::ladder::chapter::Chapter;
use crate::ladder::climb::{Climb, ClimbChange, Stage};
use crate::ladder::level::Level;
use crate::play::opponent::Opponent;
use crate::play::presets::first_for_a_win;
use crate::play::remedy::Remedy;
use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::play::state::Action;
use crate::text::Fields;
use crate::variants::explained;

/// Plays to the end against Nimatron, with `choose` making the player's moves.
fn play_out(climb: &mut Climb, mut choose: impl FnMut(&Position) -> Move, rng: &mut Rng) {
    while climb.stage() == Stage::Playing {
        let (position, turn) = (climb.state.position(), climb.state.turn());
        let action = if climb.state.person_to_move() {
            Action::Play(choose(position))
        } else {
            Action::Reply { mv: Opponent::Perfect.choose(position, rng).unwrap(), turn }
        };
        climb.apply(ClimbChange::Act(action));
    }
}

fn win(climb: &mut Climb) {
    climb.apply(ClimbChange::Choose(first_for_a_win(&climb.state.settings().start)));
    play_out(climb, |position| position.winning_moves()[0], &mut Rng::with_seed(1));
}

/// The chance that random moves win a level. One wrong move loses, so each game here follows only
/// winning moves, and is weighted by the chance of picking one at every turn.
fn chance_by_luck(level: Level) -> f64 {
    const GAMES: u64 = 300;
    let one_game = |seed| {
        let (mut climb, mut rng) =
            (Climb::deal(level, Rng::with_seed(seed)), Rng::with_seed(!seed));
        let mut chance = if level.lets_you_choose() { 0.5 } else { 1.0 };
        climb.apply(ClimbChange::Choose(first_for_a_win(&climb.state.settings().start)));
        let mut nimatrons = rng.fork();
        let choose = |position: &Position| {
            let winning = position.winning_moves();
            chance *= winning.len() as f64 / position.legal_moves().count() as f64;
            rng.choice(winning).expect("every deal can be won")
        };
        play_out(&mut climb, choose, &mut nimatrons);
        assert_eq!(climb.stage(), Stage::Won);
        chance
    };
    (0..GAMES).map(one_game).sum::<f64>() / GAMES as f64
}

#[test]
fn every_deal_can_be_won_and_luck_wins_less_often_through_each_chapter() {
    let mut out_of_order = Vec::new();
    for chapter in Chapter::all() {
        let mut last_of_game = HashMap::new();
        for level in chapter.levels {
            let (chance, game) =
                (chance_by_luck(level), level.deal(None, &mut Rng::with_seed(0)).variant());
            println!("{:2} {:16} 1 in {:.1}", level.number(), level.name(), 1.0 / chance);
            // A clear margin, so that the order does not hang on these seeds.
            if last_of_game.insert(game.name, chance).is_some_and(|last| chance >= 0.9 * last) {
                out_of_order.push(level.name());
            }
        }
    }
    assert_eq!(out_of_order, [""; 0]);
}

#[test]
fn the_ladder_starts_with_small_classic_nim_and_visits_ten_games() {
    for seed in 0..50 {
        let first = Climb::deal(Level::default(), Rng::with_seed(seed)).state;
        assert!(matches!(first.position(), Position::Nim(game) if game.mode() == Mode::Normal));
        assert!(first.person_to_move() && first.position().heaps().iter().all(|&size| size <= 15));
    }
    let starts = Level::all().map(|level| level.deal(None, &mut Rng::with_seed(0)).start);
    let games: HashSet<_> = starts.map(|start| explained(&start).variant().name).collect();
    assert_eq!(games.len(), 10);
}

#[test]
fn a_new_start_differs_from_the_last_and_gives_nothing_away() {
    for level in Level::all() {
        let mut climb = Climb::deal(level, Rng::with_seed(0));
        let mut sides = Vec::new();
        for seed in 1..20 {
            let last = climb.state.settings().clone();
            climb = climb.deal_another(Rng::with_seed(seed));
            let game = climb.state.settings();
            assert_ne!(game.start, last.start, "{}", level.name());
            assert_eq!((game.first, game.hints), (last.first, false), "{}", level.name());
            sides.push(first_for_a_win(&game.start));
        }
        assert_eq!(
            sides.iter().any(|&side| side != sides[0]),
            level.lets_you_choose(),
            "{}",
            level.name()
        );
    }
}

#[test]
fn a_link_gives_the_same_deal_and_no_start_that_the_level_never_deals() {
    for (level, seed) in Level::all().flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        let climb = deal(level.name(), seed);
        let link = Fields::from_link(&climb.link().to_link()).unwrap();
        assert_eq!(level.read_deal(&link), Ok(Some(climb.state.settings().clone())), "{link:?}");
    }
    for (level, start) in [
        ("any-three", "heaps=1"),
        ("any-three", "heaps=3,5,6"),
        ("any-three", "heaps=2,5,6&mode=misere"),
        ("stranger", "heaps=2,3,5"),
        ("leave-one", "heaps=3"),
        ("three-at-most", "variant=subtraction&heaps=5&max-take=9"),
    ] {
        assert!(Level::named(level).unwrap().read_deal(&Fields::decode(start)).is_err(), "{start}");
    }
}

#[test]
fn any_loss_can_be_retried_from_a_position_that_is_won() {
    for (level, seed) in Level::all().flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let (mut climb, mut rng) = (Climb::deal(level, Rng::with_seed(seed)), Rng::with_seed(seed));
        climb.apply(ClimbChange::Choose(first_for_a_win(&climb.state.settings().start).other()));
        let mut players = rng.fork();
        play_out(
            &mut climb,
            |position| players.choice(position.legal_moves().collect::<Vec<_>>()).unwrap(),
            &mut rng,
        );
        if let Stage::Lost(slip) = climb.stage() {
            assert_eq!(slip.is_none(), level.lets_you_choose());
            assert!(
                slip.is_none_or(|slip| slip.game.position().winning_moves().contains(&slip.better))
            );
            climb.apply(ClimbChange::Retry);
            win(&mut climb);
        }
        assert_eq!(climb.stage(), Stage::Won);
    }
}

#[test]
fn a_missed_move_leads_to_the_lesson_that_teaches_it() {
    for (game, link) in [
        ("heaps=0,4", "lesson=rules"),
        ("heaps=3,5", "lesson=mirror"),
        ("heaps=1,2,4", "lesson=safe-positions"),
        ("heaps=3,4,5", "lesson=find-the-move"),
        ("heaps=1,1,4&mode=misere", "lesson=misere"),
        ("variant=graph", "lesson=sprague-grundy"),
        ("variant=fibonacci&heaps=17&moves=A2,A1&hints=off", "heaps=17&moves=A2,A1"),
    ] {
        let game = Settings::read(&Fields::decode(game), BOARD_LIMITS).unwrap();
        let remedy = Remedy::for_game(&game).link;
        assert!(remedy.to_query().contains(link) && Place::read(&remedy).is_ok(), "{link}");
    }
}

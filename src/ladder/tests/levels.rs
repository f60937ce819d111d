//! The ladder's deals, their difficulty, and the stars.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use crate::course::lesson::Place;
use crate::course::tests::learner::{assert_completes, begin};
use crate::games::{Game, Mode, Move, Position};
use crate::ladder::chapter::{Chapter, Stop};
use crate::ladder::climb::{Climb, ClimbChange, Stage};
use crate::ladder::level::Level;
use crate::ladder::record::Ladder;
use crate::ladder::scene::Scene;
use crate::play::opponent::Opponent;
use crate::play::presets::first_for_a_win;
use crate::play::remedy::Remedy;
use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::play::state::Action;
use crate::progress::{Progress, file as progress_file};
use crate::store::{Kind, Record};
use crate::text::date::{self, Date};
use crate::text::{Choice, Fields};
use crate::variants::{Sight, explained};

fn day(text: &str) -> Date {
    date::read(text).unwrap()
}

fn deal(name: &str, seed: u64) -> Climb {
    Climb::deal(Level::named(name).unwrap(), Rng::with_seed(seed))
}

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

pub fn worst_move(position: &Position) -> Move {
    let losing = position.legal_moves().find(|&mv| position.after(mv).unwrap().mover_wins());
    losing.or_else(|| position.legal_moves().next()).unwrap()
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

/// The next move of either player. Nimatron's is its best.
pub fn next_move(climb: &Climb, choose: fn(&Position) -> Move) -> ClimbChange {
    let (position, turn) = (climb.state.position(), climb.state.turn());
    ClimbChange::Act(match climb.state.person_to_move() {
        true => Action::Play(choose(position)),
        false => Action::Reply { mv: best_move(position), turn },
    })
}

pub fn best_move(position: &Position) -> Move {
    position.each_winning_move().chain(position.legal_moves()).next().unwrap()
}

/// A ladder, played as a page plays it, and reloaded after every input.
struct Player {
    ladder: Ladder,
    shown: Climb,
    today: Date,
}

impl Player {
    fn new(seed: u64) -> Self {
        Self { ladder: Ladder::default(), shown: deal("any-three", seed), today: day("2027-02-01") }
    }

    fn send(&mut self, input: ClimbChange) {
        let unkept = self.ladder.play(&self.shown, input, self.today);
        let reloaded = Progress::read(&self.ladder.lines().join("\n")).ladder;
        assert_eq!(reloaded, self.ladder);
        self.shown = unkept.unwrap_or_else(|| reloaded.climbs(self.shown.level)[0].clone());
    }

    fn make(&mut self, moves: usize, choose: fn(&Position) -> Move) {
        (0..moves).for_each(|_| self.send(next_move(&self.shown, choose)));
    }

    /// Plays to the end, and returns the level's stars.
    fn finish(&mut self, choose: fn(&Position) -> Move) -> String {
        while self.shown.stage() == Stage::Playing {
            self.make(1, choose);
        }
        self.ladder.stars(self.shown.level).write()
    }

    fn start_anew(&mut self) {
        self.ladder.give_up(&self.shown, self.today);
        self.shown = self.shown.deal_another(Rng::with_seed(2));
    }

    fn sleep(&mut self) {
        self.today = self.today.next_day().unwrap();
    }
}

#[test]
fn stars_are_for_a_win_no_help_and_the_first_try_of_a_day() {
    let mut player = Player::new(1);
    assert_eq!(player.finish(worst_move), "");
    player.send(ClimbChange::Retry);
    assert_eq!(player.finish(best_move), "win");
    player.start_anew();
    assert_eq!(player.finish(best_move), "win,no-help");
    player.sleep();
    player.start_anew();
    assert_eq!(player.finish(best_move), "win,no-help,first-try");
}

#[test]
fn a_game_of_any_level_comes_back_from_storage_at_every_move() {
    for (level, seed) in Level::all().flat_map(|level| (0..3).map(move |seed| (level, seed))) {
        let mut player = Player { shown: deal(level.name(), seed), ..Player::new(0) };
        player.send(ClimbChange::Choose(first_for_a_win(&player.shown.state.settings().start)));
        assert_eq!(player.finish(best_move), "win,no-help,first-try");
    }
}

#[test]
fn a_second_try_is_no_first_try_on_a_later_day() {
    let mut player = Player::new(1);
    player.finish(worst_move);
    player.sleep();
    player.send(ClimbChange::Retry);
    assert_eq!(player.finish(best_move), "win");

    player.start_anew();
    player.make(1, best_move);
    player.start_anew();
    player.make(1, best_move);
    player.sleep();
    assert_eq!(player.finish(best_move), "win,no-help");
}

#[test]
fn the_goggles_cost_no_star_and_an_untouched_game_is_no_try() {
    let mut player = Player::new(1);
    assert_eq!(player.shown.state.settings().binary, Sight::Goggles);
    player.start_anew();
    player.make(2, best_move);
    for sight in [Sight::Stones, Sight::Goggles] {
        player.send(ClimbChange::Act(Action::SetBinary(sight)));
    }
    assert_eq!(player.finish(best_move), "win,no-help,first-try");
}

#[test]
fn no_digit_is_shown_before_its_scene_and_each_scene_comes_once_on_the_way() {
    let (mut ladder, mut scenes) = (Ladder::default(), Vec::new());
    while let Some(stop) = ladder.next_stop() {
        match stop {
            Stop::Scene(scene) => {
                scenes.push(scene);
                scene.steps().into_iter().for_each(|step| assert_completes(begin(step, 0), 0));
                ladder.see(scene);
            }
            Stop::Level(level) => {
                let earned = scenes.last().map_or(Sight::Stones, |scene| scene.gift());
                assert_eq!(ladder.sight_at(level), earned);
                assert!(deal(level.name(), 0).state.settings().binary <= earned);
                ladder.read_line(&["stars", level.name(), "win"]).unwrap();
            }
        }
        assert_eq!(Progress::read(&ladder.lines().join("\n")).ladder, ladder);
    }
    assert!(scenes.iter().eq(Scene::ALL.iter().map(|(_, scene)| scene)));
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
fn a_reply_that_two_tabs_owe_is_made_once() {
    let mut player = Player::new(1);
    player.make(1, best_move);
    let (owing, reply) = (player.shown.clone(), next_move(&player.shown, best_move));
    for _ in 0..2 {
        player.make(1, best_move);
        let before = player.ladder.clone();
        player.ladder.play(&owing, reply.clone(), player.today);
        assert_eq!(player.ladder, before);
    }
}

#[test]
fn a_merge_keeps_a_rival_game_and_the_further_copy_of_the_same_one() {
    let [mut here, further, rival] = [(1, 1), (1, 2), (5, 1)].map(|(seed, moves)| {
        let mut player = Player::new(seed);
        player.make(moves, best_move);
        player
    });
    let level = here.shown.level;
    for _ in 0..2 {
        here.ladder.merge(rival.ladder.clone());
        here.ladder.merge(further.ladder.clone());
    }
    assert_eq!(here.ladder.climbs(level), [further.shown, rival.shown.clone()]);
    here.ladder.switch_climb(level);
    assert_eq!(here.ladder.climbs(level)[0], rival.shown);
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

#[test]
fn stars_go_into_the_file_and_add_to_those_that_are_here() {
    let saved = Progress::read("stars copycat win,first-try\nstars from-a-later-release win\n");
    let mut progress = Progress::read("stars copycat win,no-help\ndone rules/last-stone\n");
    progress.merge(progress_file::read(&progress_file::write(&saved)).unwrap());
    assert_eq!(progress.ladder.star_count(), 3);
    assert_eq!(progress.ladder.next_level(), Level::named("copycat").unwrap().next());
    assert!(progress_file::read("nimsum 1\nstars copycat seven\n").is_err());
    assert!(progress.write().ends_with("stars from-a-later-release win\n"));
}

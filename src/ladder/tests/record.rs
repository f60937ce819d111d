//! What the ladder keeps: stars, scenes and unfinished games, through reloads, tabs and merges.

use fastrand::Rng;

use super::moves::{best_move, deal, next_move, worst_move};
use crate::course::tests::learner::{assert_completes, begin};
use crate::games::{Move, Position};
use crate::ladder::chapter::Stop;
use crate::ladder::climb::{Climb, ClimbChange, Stage};
use crate::ladder::level::Level;
use crate::ladder::record::Ladder;
use crate::ladder::scene::Scene;
use crate::play::presets::first_for_a_win;
use crate::play::state::Action;
use crate::progress::{Progress, file as progress_file};
use crate::store::{Kind, Record};
use crate::text::Choice;
use crate::text::date::{self, Date};
use crate::variants::Sight;

fn day(text: &str) -> Date {
    date::read(text).unwrap()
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
fn stars_go_into_the_file_and_add_to_those_that_are_here() {
    let saved = Progress::read("stars copycat win,first-try\nstars from-a-later-release win\n");
    let mut progress = Progress::read("stars copycat win,no-help\ndone rules/last-stone\n");
    progress.merge(progress_file::read(&progress_file::write(&saved)).unwrap());
    assert_eq!(progress.ladder.star_count(), 3);
    assert_eq!(progress.ladder.next_level(), Level::named("copycat").unwrap().next());
    assert!(progress_file::read("nimsum 1\nstars copycat seven\n").is_err());
    assert!(progress.write().ends_with("stars from-a-later-release win\n"));
}

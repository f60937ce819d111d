//! What has been done on the ladder: stars, tries, and games that are begun and not won.

use std::collections::{BTreeMap, BTreeSet};

use super::chapter::Stop;
use super::climb::{Climb, ClimbChange};
use super::level::Level;
use super::scene::Scene;
use super::stars::{Star, Stars};
use crate::store::{Kind, Rivals, Unread, named};
use crate::text::date::{self, Date};
use crate::text::{Choice, Fields};
use crate::variants::Sight;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    stars: BTreeMap<Level, Stars>,
    /// The last day on which a game of each level was lost or given up.
    missed: BTreeMap<Level, Date>,
    climbs: Rivals<Level, Climb>,
    seen: BTreeSet<Scene>,
}

impl Ladder {
    pub fn stars(&self, level: Level) -> Stars {
        self.stars.get(&level).copied().unwrap_or_default()
    }

    pub fn star_count(&self) -> usize {
        self.stars.values().map(|stars| stars.count()).sum()
    }

    /// The level after the highest one won, or else the lowest that was skipped.
    pub fn next_level(&self) -> Option<Level> {
        let is_won = |&level: &Level| self.stars(level).has(Star::Win);
        let above = Level::all().filter(is_won).last().and_then(Level::next);
        above.or_else(|| Level::all().find(|level| !is_won(level)))
    }

    pub fn next_stop(&self) -> Option<Stop> {
        self.next_level().map(|level| self.way_to(level))
    }

    /// The level, or first the scene that it builds on.
    pub fn way_to(&self, level: Level) -> Stop {
        level
            .last_scene()
            .filter(|scene| !self.seen.contains(scene))
            .map_or(Stop::Level(level), Stop::Scene)
    }

    pub fn has_passed(&self, stop: Stop) -> bool {
        match stop {
            Stop::Level(level) => self.stars(level).has(Star::Win),
            Stop::Scene(scene) => self.seen.contains(&scene),
        }
    }

    pub fn see(&mut self, scene: Scene) {
        self.seen.insert(scene);
    }

    /// The best sight on offer. No level is locked, so one that is past a scene has its gift.
    pub fn sight_at(&self, level: Level) -> Sight {
        self.seen
            .iter()
            .copied()
            .chain(level.last_scene())
            .map(Scene::gift)
            .max()
            .unwrap_or(Sight::Stones)
    }

    /// Whether a new game of this level would be the day's first try.
    pub fn is_first_try(&self, level: Level, today: Date) -> bool {
        self.missed.get(&level).is_none_or(|&missed| missed < today)
    }

    /// The games that were left unfinished, or lost and not yet replaced. The first is in hand.
    pub fn climbs(&self, level: Level) -> &[Climb] {
        self.climbs.at(&level)
    }

    /// Applies an input to the game that was on screen, unless another tab has moved it on. A game
    /// that is begun is kept, so that a reload neither loses it nor dodges a loss. One that is won,
    /// or not yet begun, is returned instead.
    pub fn play(&mut self, shown: &Climb, input: ClimbChange, today: Date) -> Option<Climb> {
        let (level, mut climb) = (shown.level, self.take(shown)?);
        let was_lost = climb.state.computer_won();
        climb.is_first_try &= self.is_first_try(level, today);
        climb.apply(input);
        if climb.state.person_won() {
            self.add_stars(level, climb.stars());
            return Some(climb);
        }
        if climb.state.computer_won() && !was_lost {
            self.miss(level, today);
        }
        if climb.is_untouched() {
            return Some(climb);
        }
        self.climbs.put_first(level, climb);
        None
    }

    /// Drops the game that was on screen. One that was under way counts as a try.
    pub fn give_up(&mut self, shown: &Climb, today: Date) {
        if self.take(shown).is_some_and(|climb| climb.is_begun() && !climb.state.computer_won()) {
            self.miss(shown.level, today);
        }
    }

    pub fn switch_climb(&mut self, level: Level) {
        self.climbs.set_aside(level, 0);
    }

    /// Takes out the game in hand, if it stands as it was shown.
    fn take(&mut self, shown: &Climb) -> Option<Climb> {
        match self.climbs(shown.level).first() {
            Some(kept) if kept.stands_as(shown) => self.climbs.take(&shown.level, 0),
            None if shown.is_untouched() => Some(shown.clone()),
            _ => None,
        }
    }

    fn add_stars(&mut self, level: Level, stars: Stars) {
        self.stars.insert(level, self.stars(level).and(stars));
    }

    fn miss(&mut self, level: Level, day: Date) {
        let latest = self.missed.entry(level).or_insert(day);
        *latest = day.max(*latest);
    }
}

impl Kind for Ladder {
    fn read_line(&mut self, words: &[&str]) -> Result<(), Unread> {
        let level = |name| named(name, Level::named);
        match *words {
            ["stars", name, stars] => {
                self.add_stars(level(name)?, Stars::read(stars).ok_or(Unread::Damaged)?);
            }
            ["missed", name, day] => {
                self.miss(level(name)?, date::read(day).map_err(|_| Unread::Damaged)?);
            }
            ["climb", name, notes] => {
                let climb = Climb::read(level(name)?, &Fields::decode(notes));
                self.climbs.push(level(name)?, climb.ok_or(Unread::Damaged)?);
            }
            ["seen", name] => self.see(named(name, Scene::named)?),
            ["stars" | "missed" | "climb" | "seen", ..] => return Err(Unread::Damaged),
            _ => return Err(Unread::Unknown),
        }
        Ok(())
    }

    fn lines(&self) -> Vec<String> {
        let line = |kind, level: &Level, rest: String| format!("{kind} {} {rest}", level.name());
        let stars = self.stars.iter().map(|(level, stars)| line("stars", level, stars.write()));
        let missed = self.missed.iter().map(|(level, day)| line("missed", level, day.to_string()));
        let climbs =
            self.climbs.iter().map(|(level, climb)| line("climb", level, climb.write().to_query()));
        let seen = self.seen.iter().map(|scene| format!("seen {}", scene.name()));
        stars.chain(missed).chain(climbs).chain(seen).collect()
    }

    fn merge(&mut self, other: Self) {
        other.stars.into_iter().for_each(|(level, stars)| self.add_stars(level, stars));
        other.missed.into_iter().for_each(|(level, day)| self.miss(level, day));
        self.seen.extend(other.seen);
        self.climbs.merge(other.climbs, Climb::absorb);
    }
}

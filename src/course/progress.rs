//! What a learner has done, as stored: one fact a line, by name.
//!
//! Lines that this release does not know are kept, so that lessons can come and go.

use super::lesson::{LESSONS, Place};
use super::practice::{LEVELS, Skill};
use crate::play::fields::Choice;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(pub String);

fn step_line(place: Place) -> String {
    format!("done {}/{}", place.lesson().name, place.name())
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, place: Place) -> bool {
        let wanted = step_line(place);
        self.0.lines().any(|line| line == wanted)
    }

    pub fn finish(&mut self, place: Place) {
        if !self.has(place) {
            self.add(&step_line(place));
        }
    }

    pub fn first_unfinished_in(&self, lesson: usize) -> Option<Place> {
        Place::within(lesson).find(|&place| !self.has(place))
    }

    pub fn first_unfinished(&self) -> Option<Place> {
        (0..LESSONS.len()).find_map(|lesson| self.first_unfinished_in(lesson))
    }

    pub fn is_nim_champ(&self) -> bool {
        (0..LESSONS.len())
            .flat_map(Place::within)
            .any(|place| place.wins_the_coin() && self.has(place))
    }

    pub fn level(&self, skill: Skill) -> usize {
        let prefix = format!("level {} ", skill.name());
        let stored = self.0.lines().find_map(|line| line.strip_prefix(&prefix)?.parse().ok());
        stored.filter(|level| (1..=LEVELS).contains(level)).unwrap_or(1)
    }

    pub fn set_level(&mut self, skill: Skill, level: usize) {
        let prefix = format!("level {} ", skill.name());
        let before = std::mem::take(&mut self.0);
        before.lines().filter(|line| !line.starts_with(&prefix)).for_each(|line| self.add(line));
        self.add(&format!("{prefix}{level}"));
    }

    fn add(&mut self, line: &str) {
        if !self.0.is_empty() && !self.0.ends_with('\n') {
            self.0.push('\n');
        }
        self.0 += line;
        self.0.push('\n');
    }
}

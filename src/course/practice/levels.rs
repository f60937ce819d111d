//! The learner's level in each skill, and the run of answers that moves it.

use std::collections::BTreeMap;

use crate::course::skill::{Level, Skill};
use crate::text::{Message, msg};

pub(super) const CLEAN_TO_RISE: usize = 3;
pub(super) const MISSES_TO_FALL: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Levels(pub(super) BTreeMap<Skill, Level>);

impl Levels {
    pub fn of(&self, skill: Skill) -> Level {
        self.0.get(&skill).copied().unwrap_or_default()
    }

    pub(super) fn raise_to(&mut self, skill: Skill, level: Level) {
        self.0.insert(skill, level.max(self.of(skill)));
    }

    /// Moves a skill's level, if the streak has come to that.
    pub(super) fn follow(&mut self, skill: Skill, streak: Streak) -> Option<LevelChange> {
        let from = self.of(skill);
        let to = match streak {
            Streak::RISING => from.above().unwrap_or(from),
            Streak::FALLING => from.below()?,
            _ => return None,
        };
        self.0.insert(skill, to);
        Some(LevelChange { skill, from, to })
    }
}

/// The latest answers that went the same way. A clean one has no mistake and no hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Streak {
    Clean(usize),
    Missed(usize),
}

impl Streak {
    pub const NONE: Self = Self::Clean(0);
    pub const RISING: Self = Self::Clean(CLEAN_TO_RISE);
    pub const FALLING: Self = Self::Missed(MISSES_TO_FALL);

    pub fn after(self, is_clean: bool) -> Self {
        match (self, is_clean) {
            (Self::Clean(count), true) => Self::Clean(count + 1),
            (Self::Missed(count), false) => Self::Missed(count + 1),
            (_, true) => Self::Clean(1),
            (_, false) => Self::Missed(1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelChange {
    skill: Skill,
    from: Level,
    to: Level,
}

impl LevelChange {
    pub fn describe(self) -> Message {
        let (skill, level) = (self.skill.title(), self.to.number());
        if self.to > self.from {
            msg!("level-rose", skill, level)
        } else if self.to < self.from {
            msg!("level-fell", skill, level)
        } else {
            msg!("level-is-top", skill)
        }
    }
}

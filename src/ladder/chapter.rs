//! The way through the Fair: its chapters, and the levels and scenes along each.

use super::level::Level;
use super::scene::Scene;
use crate::text::{Fields, Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub name: &'static str,
    pub levels: Vec<Level>,
}

impl Chapter {
    pub fn all() -> Vec<Self> {
        let levels: Vec<Level> = Level::all().collect();
        let chapters = levels.chunk_by(|one, next| one.chapter() == next.chapter());
        chapters.map(|levels| Self { name: levels[0].chapter(), levels: levels.to_vec() }).collect()
    }

    pub fn of(level: Level) -> Self {
        let name = level.chapter();
        Self { name, levels: Level::all().filter(|other| other.chapter() == name).collect() }
    }

    pub fn ended_by(level: Level) -> Option<Self> {
        Some(Self::of(level)).filter(|chapter| chapter.levels.last() == Some(&level))
    }

    pub fn stops(&self) -> Vec<Stop> {
        let stops_at =
            |&level: &Level| level.scene().map(Stop::Scene).into_iter().chain([Stop::Level(level)]);
        self.levels.iter().flat_map(stops_at).collect()
    }

    pub fn title(&self) -> Message {
        Message::new(format!("ladder-chapter-{}", self.name))
    }

    pub fn place(&self) -> Message {
        Message::new(format!("ladder-chapter-{}.place", self.name))
    }

    pub fn ending(&self) -> Message {
        Message::new(format!("ladder-chapter-{}.ending", self.name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Level(Level),
    Scene(Scene),
}

impl Stop {
    pub fn link(self) -> Fields {
        match self {
            Self::Level(level) => level.write(),
            Self::Scene(scene) => scene.link(0),
        }
    }

    /// The label of a button that leads to it.
    pub fn invitation(self) -> Message {
        match self {
            Self::Level(level) => {
                msg!("ladder-play", number = level.number(), title = level.title())
            }
            Self::Scene(scene) => msg!("ladder-play.scene", title = scene.title()),
        }
    }
}

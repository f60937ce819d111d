//! The short played scenes in which a player gains a new way to see the heaps.

use std::sync::{Arc, LazyLock};

use crate::course::lesson_file::{self, LessonStep};
use crate::course::step::Step;
use crate::text::{Choice, Fields, Message, Refusal, msg};
use crate::variants::Sight;

/// The files are compiled in and the tests read them, so no visitor meets this panic.
static STEPS: LazyLock<[Vec<LessonStep>; 2]> = LazyLock::new(|| {
    [
        (Scene::Goggles, include_str!("scenes/goggles.txt")),
        (Scene::Bits, include_str!("scenes/bits.txt")),
    ]
    .map(|(scene, source)| {
        lesson_file::read(scene.name(), source).unwrap_or_else(|error| panic!("{error}"))
    })
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scene {
    Goggles,
    Bits,
}

impl Choice for Scene {
    const ALL: &'static [(&'static str, Self)] =
        &[("goggles", Self::Goggles), ("bits", Self::Bits)];
}

impl Scene {
    pub fn gift(self) -> Sight {
        match self {
            Self::Goggles => Sight::Goggles,
            Self::Bits => Sight::Binary,
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Goggles => msg!("scene-goggles"),
            Self::Bits => msg!("scene-bits"),
        }
    }

    /// What Nimatron says of it.
    pub fn line(self) -> Message {
        match self {
            Self::Goggles => msg!("scene-goggles.line"),
            Self::Bits => msg!("scene-bits.line"),
        }
    }

    pub fn steps(self) -> Vec<Arc<Step>> {
        STEPS[self as usize].iter().map(|step| step.step.clone()).collect()
    }

    /// Reads `scene`, and `step` as an index.
    pub fn read(fields: &Fields) -> Result<Option<(Self, usize)>, Refusal> {
        let Some(scene) = fields.choice::<Self>("scene")? else { return Ok(None) };
        let names: Vec<&str> = STEPS[scene as usize].iter().map(|step| step.name).collect();
        Ok(Some((scene, fields.index_among("step", &names)?.unwrap_or(0))))
    }

    pub fn link(self, step: usize) -> Fields {
        let scene = Fields::default().with("page", "ladder").with("scene", self.name());
        scene.with("step", STEPS[self as usize][step].name)
    }
}

//! The lessons, in order, and places in them.

use std::sync::{Arc, LazyLock};

use super::cover::Cover;
use super::lesson_file::{self, LessonStep};
use super::step::Step;
use crate::text::{Fields, Message, Refusal};

/// How many lessons, from the first, make up the core of the course.
pub const CORE: usize = 7;
/// Where the second track begins. It needs nothing of the first, and comes to Nim only at its end.
pub const XOR_AT_WORK: usize = 14;

macro_rules! lessons {
    ($($name:literal),* $(,)?) => {
        vec![$(Lesson::read($name, include_str!(concat!("lessons/", $name, ".txt")))),*]
    };
}

/// Links and stored progress use these names, and those of the steps: never change one.
pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    lessons![
        "rules",
        "mirror",
        "safe-positions",
        "binary",
        "cancel-pairs",
        "xor",
        "find-the-move",
        "count-the-moves",
        "why-it-works",
        "misere",
        "patterns",
        "beyond-nim",
        "nim-champ",
        "sprague-grundy",
        "dot-cards",
        "bits-differ",
        "gates",
        "parity",
        "secret-message",
        "lost-disk",
        "find-the-error",
        "xor-in-code",
        "xor-wins",
    ]
});

#[derive(Debug)]
pub struct Lesson {
    pub name: &'static str,
    pub(super) steps: Vec<LessonStep>,
}

impl Lesson {
    /// The files are compiled in and the tests read them all, so no visitor meets this panic.
    fn read(name: &'static str, source: &'static str) -> Self {
        let steps = lesson_file::read(name, source).unwrap_or_else(|error| panic!("{error}"));
        Self { name, steps }
    }

    pub fn title(&self) -> Message {
        Message::new(format!("lesson-{}", self.name))
    }

    /// A lesson that names none shows its first step's heaps.
    pub fn cover(&self) -> Cover {
        let LessonStep { step, cover, .. } = &self.steps[0];
        cover.clone().unwrap_or_else(|| Cover::Heaps(step.heaps().to_vec(), step.show))
    }

    /// What a learner knows at its end.
    pub fn outcome(&self) -> Message {
        Message::new(format!("outcome-{}", self.name))
    }

    pub fn about(&self) -> Message {
        Message::new(format!("lesson-{}.about", self.name))
    }
}

/// One step of one lesson, by index. The default is the start of the course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub lesson: usize,
    pub step: usize,
}

impl Place {
    /// Reads `lesson` and `step`. There is no place when no lesson is named.
    pub fn read(fields: &Fields) -> Result<Option<Self>, Refusal> {
        let lessons: Vec<&str> = LESSONS.iter().map(|lesson| lesson.name).collect();
        let Some(lesson) = fields.index_among("lesson", &lessons)? else {
            return Ok(None);
        };
        let steps: Vec<&str> = Self::within(lesson).map(Self::name).collect();
        Ok(Some(Self { lesson, step: fields.index_among("step", &steps)?.unwrap_or(0) }))
    }

    pub fn write(self) -> Fields {
        Fields::default()
            .with("page", "learn")
            .with("lesson", self.lesson().name)
            .with("step", self.name())
    }

    /// The place with exactly these names.
    pub fn named(lesson: &str, step: &str) -> Option<Self> {
        Self::within(Self::start_of_named(lesson)?.lesson).find(|place| place.name() == step)
    }

    pub fn start_of_named(lesson: &str) -> Option<Self> {
        LESSONS.iter().position(|other| other.name == lesson).map(Self::start_of)
    }

    pub fn start_of(lesson: usize) -> Self {
        Self { lesson, step: 0 }
    }

    /// Every step of the course.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LESSONS.len()).flat_map(Self::within)
    }

    /// The steps of a lesson.
    pub fn within(lesson: usize) -> impl Iterator<Item = Self> {
        (0..LESSONS[lesson].steps.len()).map(move |step| Self { lesson, step })
    }

    /// The next step of the same lesson.
    pub fn next(self) -> Option<Self> {
        Self::within(self.lesson).nth(self.step + 1)
    }

    pub fn lesson(self) -> &'static Lesson {
        &LESSONS[self.lesson]
    }

    pub fn name(self) -> &'static str {
        self.lesson().steps[self.step].name
    }

    pub fn content(self) -> Arc<Step> {
        self.lesson().steps[self.step].step.clone()
    }

    pub fn wins_the_coin(self) -> bool {
        self.lesson().name == "nim-champ" && self.name() == "challenge"
    }
}

//! The lessons, in order. `docs/architecture.md` describes their file format.

use super::step::Step;
use crate::play::fields::{Fields, Refusal};

/// How many lessons, from the first, make up the core of the course.
pub const CORE: usize = 7;

macro_rules! lessons {
    ($($name:literal),*) => {
        &[$(Lesson { name: $name, source: include_str!(concat!("lessons/", $name, ".txt")) }),*]
    };
}

/// Links and stored progress use these names, and those of the steps: never change one.
pub const LESSONS: &[Lesson] = lessons![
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
    "sprague-grundy"
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub name: &'static str,
    pub(super) source: &'static str,
}

impl Lesson {
    fn values(self, key: &'static str) -> impl Iterator<Item = &'static str> {
        self.source.lines().filter_map(move |line| line.strip_prefix(key))
    }

    pub fn title(self) -> &'static str {
        self.values("title: ").next().unwrap_or_default()
    }

    pub fn about(self) -> &'static str {
        self.values("about: ").next().unwrap_or_default()
    }

    pub fn step_names(self) -> Vec<&'static str> {
        self.values("step: ").collect()
    }

    pub(super) fn fields(self, step: usize) -> Fields {
        let mut fields = Fields::default();
        let name = Some(self.step_names()[step]);
        let lines = self.source.lines().skip_while(|line| line.strip_prefix("step: ") != name);
        for (key, value) in lines.map_while(|line| line.split_once(": ")) {
            fields.push(key, value);
        }
        fields
    }
}

/// One step of one lesson, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub lesson: usize,
    pub step: usize,
}

impl Place {
    /// Reads `lesson` and `step`. There is no place when no lesson is named.
    pub fn read(fields: &Fields) -> Result<Option<Self>, Refusal> {
        let names: Vec<&str> = LESSONS.iter().map(|lesson| lesson.name).collect();
        let Some(lesson) = fields.index_among("lesson", &names)? else {
            return Ok(None);
        };
        let step = fields.index_among("step", &LESSONS[lesson].step_names())?.unwrap_or(0);
        Ok(Some(Self { lesson, step }))
    }

    pub fn write(self) -> Fields {
        Fields::default()
            .with("page", "learn")
            .with("lesson", self.lesson().name)
            .with("step", self.name())
    }

    pub fn lesson(self) -> Lesson {
        LESSONS[self.lesson]
    }

    pub fn name(self) -> &'static str {
        self.lesson().step_names()[self.step]
    }

    pub fn load(self) -> Step {
        Step::read(&self.lesson().fields(self.step)).expect("the tests read every lesson")
    }

    pub fn wins_the_coin(self) -> bool {
        (self.lesson().name, self.name()) == ("nim-champ", "challenge")
    }

    /// The steps of a lesson.
    pub fn within(lesson: usize) -> impl Iterator<Item = Self> {
        (0..LESSONS[lesson].step_names().len()).map(move |step| Self { lesson, step })
    }

    /// The next step of the same lesson.
    pub fn next(self) -> Option<Self> {
        Self::within(self.lesson).nth(self.step + 1)
    }
}

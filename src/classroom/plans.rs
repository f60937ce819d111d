//! Two lessons of 45 minutes for a teacher, as the files in `plans/` give them.

use crate::course::data_file::{Block, LineError, blocks};
use crate::course::lesson::Place;
use crate::course::practice::Link;
use crate::course::skill::Skill;
use crate::text::{Choice, Fields, Message};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LessonPlan {
    #[default]
    Nim,
    Xor,
}

impl Choice for LessonPlan {
    const ALL: &'static [(&'static str, Self)] = &[("nim", Self::Nim), ("xor", Self::Xor)];
}

/// What the Teach page can print in place of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Cards,
}

impl Choice for Sheet {
    const ALL: &'static [(&'static str, Self)] = &[("cards", Self::Cards)];
}

pub struct Activity {
    pub starts: usize,
    pub minutes: usize,
    pub link: Fields,
    /// How many steps or questions each pair does. There are none when the class works together.
    pub tasks: usize,
    pub title: Message,
    pub say: Message,
    pub expect: Message,
}

impl LessonPlan {
    pub fn link(self) -> Fields {
        Fields::default().with("page", "teach").with("plan", self.name())
    }

    pub fn title(self) -> Message {
        Message::new(format!("plan-{}", self.name()))
    }

    /// What pupils can do by the end, and what is needed.
    pub fn aim(self) -> Message {
        Message::new(format!("plan-{}.aim", self.name()))
    }

    /// What there are worksheets for.
    pub fn skills(self) -> [Skill; 3] {
        match self {
            Self::Nim => [Skill::NimSum, Skill::Safe, Skill::Move],
            Self::Xor => [Skill::Binary, Skill::Decimal, Skill::Missing],
        }
    }

    /// The files are compiled in and the tests read them, so no visitor meets this panic.
    pub fn rows(self) -> Vec<Activity> {
        let source = match self {
            Self::Nim => include_str!("plans/nim.txt"),
            Self::Xor => include_str!("plans/xor.txt"),
        };
        let path = format!("src/classroom/plans/{}.txt", self.name());
        self.read_rows(source).unwrap_or_else(|error| panic!("{}", error.in_file(&path)))
    }

    fn read_rows(self, source: &'static str) -> Result<Vec<Activity>, LineError> {
        let mut rows: Vec<Activity> = Vec::new();
        for block in blocks(source, "row")? {
            let starts = rows.last().map_or(0, |row| row.starts + row.minutes);
            rows.push(self.read_row(block, starts)?);
        }
        Ok(rows)
    }

    fn read_row(self, mut block: Block, starts: usize) -> Result<Activity, LineError> {
        let (minutes, link) = (block.take_one("minutes")?, block.take_one("link")?);
        let minutes = minutes.value.parse().map_err(|error| minutes.error(error))?;
        let link = Fields::decode(link.value);
        let tasks = match block.take_optional("steps")? {
            Some(steps) => steps.value.parse().map_err(|error| steps.error(error))?,
            None => tasks_at(&link),
        };
        let id = format!("plan-{}-{}", self.name(), block.head.value);
        let [title, say, expect] =
            ["", ".say", ".expect"].map(|attribute| Message::new(format!("{id}{attribute}")));
        block.finish().map(|()| Activity { starts, minutes, link, tasks, title, say, expect })
    }
}

/// The steps of the lesson that a link leads to, or the questions of its set.
fn tasks_at(link: &Fields) -> usize {
    match Place::read(link) {
        Ok(Some(place)) => Place::within(place.lesson).count(),
        _ => Link::read(link).map_or(0, |link| link.plan.questions.len()),
    }
}

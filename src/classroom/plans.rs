//! Lessons of 45 minutes, as the files in `plans/` give them.

use crate::course::assignment::{Assignment, Item};
use crate::course::data_file::{Block, LineError, blocks};
use crate::text::{Choice, Fields, Message, Refusal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LessonPlan {
    #[default]
    Nim,
    Xor,
    XorTwo,
}

impl Choice for LessonPlan {
    const ALL: &'static [(&'static str, Self)] =
        &[("nim", Self::Nim), ("xor", Self::Xor), ("xor-2", Self::XorTwo)];
}

/// One row of a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Activity {
    pub starts: usize,
    pub minutes: usize,
    /// There are none while pupils log in or hand in.
    pub items: Vec<Item>,
    /// Whether it is done on the projector, and so left out of the pupils' assignment.
    pub is_together: bool,
    pub title: Message,
    pub say: Message,
    pub expect: Message,
}

/// The assignment that a link names, as a `plan` or in full.
pub fn read_assignment(fields: &Fields) -> Result<Assignment, Refusal> {
    fields
        .choice("plan")?
        .map_or_else(|| Assignment::read(fields), |plan: LessonPlan| Ok(plan.assignment()))
}

impl LessonPlan {
    pub fn title(self) -> Message {
        Message::new(format!("plan-{}", self.name()))
    }

    /// What pupils can do by the end.
    pub fn aim(self) -> Message {
        Message::new(format!("plan-{}.aim", self.name()))
    }

    pub fn assignment(self) -> Assignment {
        let rows = self.rows().into_iter().filter(|row| !row.is_together);
        Assignment { items: rows.flat_map(|row| row.items).collect() }
    }

    /// With what the class does together too, since later steps speak of it.
    pub fn in_full(self) -> Assignment {
        Assignment { items: self.rows().into_iter().flat_map(|row| row.items).collect() }
    }

    /// The files are compiled in and the tests read them, so no visitor meets this panic.
    pub fn rows(self) -> Vec<Activity> {
        let source = match self {
            Self::Nim => include_str!("plans/nim.txt"),
            Self::Xor => include_str!("plans/xor.txt"),
            Self::XorTwo => include_str!("plans/xor-2.txt"),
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
        let minutes = block.take_one("minutes")?;
        let minutes = minutes.value.parse().map_err(|error| minutes.error(error))?;
        let together = block.take_optional("together")?;
        let items = match together.or(block.take_optional("items")?) {
            Some(line) => {
                Assignment::parse(line.value)
                    .map_err(|problem| line.error(problem.message.id()))?
                    .items
            }
            None => Vec::new(),
        };
        // The rows with no items are the same in every plan.
        let id = match items.is_empty() {
            true => format!("plan-{}", block.head.value),
            false => format!("plan-{}-{}", self.name(), block.head.value),
        };
        let [title, say, expect] =
            ["", ".say", ".expect"].map(|attribute| Message::new(format!("{id}{attribute}")));
        let is_together = together.is_some();
        block.finish().map(|()| Activity {
            starts,
            minutes,
            items,
            is_together,
            title,
            say,
            expect,
        })
    }
}

//! `<nim-lesson>`: one lesson of the course.
//!
//! The course loads later than the other widgets, so this holds only text. Its view reads that.

use super::exhibit::{Event, Exhibit};
use crate::course::lesson::Place;
use crate::text::{Fields, Refusal};

pub(super) const ATTRIBUTES: &[&str] = &["lesson", "step"];
const FIRST_LESSON: &str = "rules";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonWidget {
    attributes: Fields,
    /// The lines of the steps taken. A widget never touches storage, so they last as long as it does.
    pub progress: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonInput {
    /// To the place with these attributes.
    Go(Fields),
    Progress {
        lines: String,
        ends_the_lesson: bool,
    },
}

impl LessonWidget {
    pub(super) fn read(attributes: &Fields) -> Self {
        let first = Fields::default().with("lesson", FIRST_LESSON);
        Self { attributes: first.and(attributes), progress: String::new() }
    }

    pub fn place(&self) -> Result<Place, Refusal> {
        Ok(Place::read(&self.attributes)?.unwrap_or_default())
    }

    pub(super) fn apply(&mut self, input: LessonInput) -> Option<Event> {
        match input {
            LessonInput::Go(place) => {
                self.attributes = place.only(ATTRIBUTES);
                None
            }
            LessonInput::Progress { lines, ends_the_lesson } => {
                self.progress = lines;
                let lesson = self.attributes.typed("lesson").filter(|_| ends_the_lesson)?;
                Some(Event::LessonEnded(lesson.trim().to_ascii_lowercase()))
            }
        }
    }
}

impl Exhibit for LessonWidget {
    fn write(&self) -> Fields {
        self.attributes.clone()
    }

    fn page(&self) -> Fields {
        Fields::default().with("page", "learn")
    }
}

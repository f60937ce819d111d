//! `<nim-lesson>`: one lesson of the course.

use std::rc::Rc;

use super::exhibit::{Event, Exhibit};
use crate::course::lesson::Place;
use crate::course::progress::Progress;
use crate::course::steps_taken::Answer;
use crate::text::{Fields, Message, Refusal, msg};

pub(super) const ATTRIBUTES: &[&str] = &["lesson", "step"];

/// Most steps, with their replies, are within this height on a phone, in CSS pixels.
const FRAME_HEIGHT: u32 = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonWidget {
    pub place: Place,
    /// A widget never touches storage, so this lasts only as long as the widget does.
    pub progress: Rc<Progress>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonInput {
    Go(Place),
    Answer(Answer),
    Finish(Place),
}

impl LessonWidget {
    pub(super) fn read(attributes: &Fields) -> Result<Self, Refusal> {
        // A step with no lesson is a step of the first one.
        let first = Fields::default().with("lesson", Place::default().lesson().name);
        let has_lesson = attributes.typed("lesson").is_some();
        let named = if has_lesson { attributes.clone() } else { first.and(attributes) };
        Ok(Self { place: Place::read(&named)?.unwrap_or_default(), progress: Rc::default() })
    }

    pub(super) fn apply(&mut self, input: LessonInput) -> Option<Event> {
        match input {
            LessonInput::Go(place) => {
                self.place = place;
                None
            }
            LessonInput::Answer(answer) => {
                Rc::make_mut(&mut self.progress).steps.answer(answer);
                None
            }
            LessonInput::Finish(place) => {
                Rc::make_mut(&mut self.progress).steps.finish(place);
                place.next().is_none().then(|| Event::LessonEnded(place.lesson().name))
            }
        }
    }
}

impl Exhibit for LessonWidget {
    fn write(&self) -> Fields {
        self.place.write().only(ATTRIBUTES)
    }

    fn page(&self) -> Fields {
        self.place.write().only(&["page"])
    }

    fn title(&self) -> Message {
        msg!("widget-title.lesson", lesson = self.place.lesson().title())
    }

    fn frame_height(&self) -> u32 {
        FRAME_HEIGHT
    }

    fn screen(&self) -> Option<usize> {
        Some(self.place.step)
    }
}

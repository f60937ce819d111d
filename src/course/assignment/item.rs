//! One thing that is set.

use std::sync::Arc;

use crate::course::given::Given;
use crate::course::lesson::Place;
use crate::course::practice::Question;
use crate::course::step::Step;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Step(Place),
    Question(Question),
}

impl Item {
    pub fn step(&self) -> Arc<Step> {
        match self {
            Self::Step(place) => place.content(),
            Self::Question(question) => Arc::new(question.step()),
        }
    }

    pub fn place(&self) -> Option<Place> {
        if let Self::Step(place) = self { Some(*place) } else { None }
    }

    pub fn question(&self) -> Option<&Question> {
        if let Self::Question(question) = self { Some(question) } else { None }
    }

    /// That of its lesson or its skill.
    pub fn title(&self) -> Message {
        match self {
            Self::Step(place) => place.lesson().title(),
            Self::Question(question) => question.skill.title(),
        }
    }

    /// The time to allow for it. It is a guess, and has not been measured in a classroom.
    pub(super) fn seconds(&self) -> usize {
        match self {
            Self::Step(_) => 90,
            Self::Question(_) => 60,
        }
    }

    pub(super) fn can_be_given(&self, given: Given) -> bool {
        match self {
            Self::Step(_) => matches!(given, Given::Done | Given::Skipped),
            Self::Question(question) => question.can_be_given(given),
        }
    }
}

//! `<nim-question>`: a writer's own question of a Practice skill.
//!
//! The course loads later than the other widgets, so this holds only text. Its view reads that.

use fastrand::Rng;

use super::exhibit::{Event, Exhibit, figure_page};
use crate::course::practice::Question;
use crate::course::skill::{Level, Skill};
use crate::text::{Fields, Refusal};

/// An element's own text.
pub const WORDING: &str = "text";
pub(super) const ATTRIBUTES: &[&str] = &["ask", "heaps", "level", WORDING];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestionWidget {
    attributes: Fields,
    /// The reader's attempt, as a query.
    pub progress: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestionInput {
    pub progress: String,
    /// If it was an answer.
    pub event: Option<Event>,
}

impl QuestionWidget {
    pub(super) fn read(attributes: &Fields) -> Self {
        Self { attributes: attributes.clone(), progress: String::new() }
    }

    /// By default no working is drawn before the answer.
    pub fn question(&self) -> Result<Question, Refusal> {
        let skill = self.attributes.choice("ask")?.unwrap_or(Skill::Count);
        let level = self.attributes.choice("level")?.unwrap_or(Level::TOP);
        let own = self.attributes.parse("heaps", |text| Question::read(skill, level, text))?;
        let example =
            || Question { level, ..Question::random(skill, Level::One, &mut Rng::with_seed(0)) };
        Ok(own.unwrap_or_else(example))
    }

    pub fn wording(&self) -> Option<&str> {
        self.attributes.typed(WORDING).map(str::trim).filter(|text| !text.is_empty())
    }
}

impl Exhibit for QuestionWidget {
    fn write(&self) -> Fields {
        let fields = self.attributes.clone();
        if self.wording().is_some() { fields } else { fields.without(WORDING) }
    }

    fn page(&self) -> Fields {
        figure_page("nim-question")
    }
}

//! What a practice link asks for.

use crate::course::skill::{Level, Skill};
use crate::text::{Choice, Fields, Refusal};

/// What it leaves open follows the learner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub skill: Option<Skill>,
    pub level: Option<Level>,
}

impl Plan {
    pub fn read(fields: &Fields) -> Result<Self, Refusal> {
        Ok(Self { skill: fields.choice("skill")?, level: fields.choice("level")? })
    }

    pub fn link(self) -> Fields {
        let mut fields = Fields::default().with("page", "practice");
        if let Some(skill) = self.skill {
            fields.push("skill", skill.name());
        }
        if let Some(level) = self.level {
            fields.push("level", level.name());
        }
        fields
    }
}

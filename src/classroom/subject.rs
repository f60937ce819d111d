//! What the Teach page is about, and its slides.

use super::plans::{Activity, LessonPlan};
use crate::course::assignment::{Assignment, Item};
use crate::games::parse_number;
use crate::text::{Choice, Fields, Message, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Plan(LessonPlan),
    /// The teacher's own, which may still be empty.
    Own(Assignment),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    /// Without one, the slide is the class's link.
    pub item: Option<Item>,
    /// The row of the plan that it is in.
    pub activity: Option<Activity>,
}

impl Subject {
    pub fn read(fields: &Fields) -> Result<Self, Refusal> {
        Ok(match fields.parse("items", Assignment::parse)? {
            Some(assignment) => Self::Own(assignment),
            None => Self::Plan(fields.choice("plan")?.unwrap_or_default()),
        })
    }

    /// Reads `slide` as an index. A number past either end means that end.
    pub fn read_slide(&self, fields: &Fields) -> Result<Option<usize>, Refusal> {
        let number = fields.parse("slide", |text| parse_number(text, u32::MAX.into()))?;
        Ok(number.map(|number| (number as usize).clamp(1, self.slides().len()) - 1))
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Plan(plan) => plan.title(),
            Self::Own(assignment) => assignment.summary(),
        }
    }

    pub fn assignment(&self) -> Assignment {
        match self {
            Self::Plan(plan) => plan.assignment(),
            Self::Own(assignment) => assignment.clone(),
        }
    }

    /// A plan goes by its name, which keeps the link short enough to type.
    pub fn pupils_link(&self) -> Fields {
        match self {
            Self::Plan(plan) => {
                Fields::default().with("page", "assignment").with("plan", plan.name())
            }
            Self::Own(assignment) => assignment.link(),
        }
    }

    pub fn teachers_link(&self) -> Fields {
        self.pupils_link().with("page", "teach")
    }

    pub fn slide_link(&self, index: usize) -> Fields {
        self.teachers_link().with("slide", &(index + 1).to_string())
    }

    pub fn slides(&self) -> Vec<Slide> {
        let of_row = |row: Activity| {
            let link = row.items.is_empty().then_some(None);
            let items = link.into_iter().chain(row.items.clone().into_iter().map(Some));
            items.map(move |item| Slide { item, activity: Some(row.clone()) })
        };
        match self {
            Self::Plan(plan) => plan.rows().into_iter().flat_map(of_row).collect(),
            Self::Own(assignment) => {
                let items = [None].into_iter().chain(assignment.items.iter().cloned().map(Some));
                items.map(|item| Slide { item, activity: None }).collect()
            }
        }
    }
}

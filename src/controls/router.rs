//! How pages read and change the address.

use std::rc::Rc;

use yew::prelude::*;

use crate::text::{Choice, Fields, Refusal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Play,
    Ladder,
    Daily,
    Learn,
    Practice,
    Assignment,
    Teach,
    Markbook,
    Analyze,
    Embed,
    Figure,
}

impl Choice for Page {
    const ALL: &'static [(&'static str, Self)] = &[
        ("play", Self::Play),
        ("ladder", Self::Ladder),
        ("daily", Self::Daily),
        ("learn", Self::Learn),
        ("practice", Self::Practice),
        ("assignment", Self::Assignment),
        ("teach", Self::Teach),
        ("markbook", Self::Markbook),
        ("analyze", Self::Analyze),
        ("embed", Self::Embed),
        ("figure", Self::Figure),
    ];
}

impl Page {
    /// The page that a link names. Practice with questions of its own is an assignment.
    pub fn read(fields: &Fields) -> Result<Self, Refusal> {
        let has_questions = fields.typed("questions").is_some_and(|text| !text.is_empty());
        Ok(match fields.choice("page")?.unwrap_or_default() {
            Self::Practice if has_questions => Self::Assignment,
            page => page,
        })
    }

    /// The page's address with none of its own parameters.
    pub fn fields(self) -> Fields {
        Fields::default().with("page", self.name())
    }
}

/// A plain link that starts with `?` does the same as `open`.
#[derive(Clone, PartialEq)]
pub struct Router {
    /// Goes to a page, drawn afresh, as a new step in the Back button.
    pub open: Callback<Fields>,
    /// Notes the present page's state, so that a reload restores it.
    pub record: Callback<Fields>,
    /// As `record`, but Back returns to the state before.
    pub record_new_step: Callback<Fields>,
    /// The files beside the site that a page may link to. Not every copy of the site has them.
    pub files: Rc<[String]>,
}

#[hook]
pub fn use_router() -> Router {
    use_context().expect("pages are drawn inside the site")
}

/// Keeps the address in step with a page's state.
#[hook]
pub fn use_address(fields: Fields) {
    let record = use_router().record;
    use_effect_with(fields, move |fields| record.emit(fields.clone()));
}

/// A link to another page of the site.
pub fn href(fields: &Fields) -> String {
    // A fragment alone would keep the query of the page that it is on.
    format!("?{}", fields.to_link().trim_start_matches('?'))
}

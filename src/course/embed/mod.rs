//! What a widget shows, as its attributes decide. It lives here because a lesson is one kind.

pub mod snippet;

use std::rc::Rc;

use super::lesson::Place;
use super::progress::Progress;
use crate::games::ErrorKind;
use crate::play::analysis::{Analysis, View};
use crate::play::fields::{Choice, Fields, MAX_LINK_BYTES, Refusal};
use crate::play::settings::{BOARD_LIMITS, SETTING_NAMES, Settings, Theme};
use crate::play::state::Match;

/// Attributes that can change without starting the widget over.
const ADJUSTABLE: [&str; 5] = ["hints", "binary", "opponent", "theme", "view"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Game,
    Sum,
    Lesson,
}

impl Choice for Kind {
    const ALL: &'static [(&'static str, Self)] =
        &[("nim-game", Self::Game), ("nim-sum", Self::Sum), ("nim-lesson", Self::Lesson)];
}

impl Kind {
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Game => SETTING_NAMES,
            Self::Sum => &["heaps", "moves", "at", "view", "sum", "theme"],
            Self::Lesson => &["lesson", "step", "theme"],
        }
    }

    /// Drops the attributes that are the host's business, such as `class`.
    pub fn own(self, attributes: &Fields) -> Fields {
        attributes.only(self.names())
    }

    /// The parameters that, with the attributes, make the widget's address.
    pub fn page(self) -> Fields {
        match self {
            Self::Game => Fields::default(),
            Self::Sum => Fields::default().with("page", "analyze").with("view", "columns"),
            Self::Lesson => Fields::default().with("page", "learn"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Game(Rc<Match>),
    Sum(Analysis, View),
    /// A widget never touches storage, so its progress lasts only as long as it does.
    Lesson(Place, Progress),
}

impl Content {
    pub fn read(kind: Kind, fields: &Fields) -> Result<Self, Refusal> {
        for &name in kind.names() {
            if fields.typed(name).is_some_and(|value| value.len() > MAX_LINK_BYTES) {
                return Err(Refusal::new(
                    name,
                    ErrorKind::TooLong,
                    format!("“{name}” is too long: the limit is 8 KB."),
                ));
            }
        }
        fields.choice::<Theme>("theme")?;
        Ok(match kind {
            Kind::Game => Self::Game(Rc::new(Match::new(Settings::read(fields, BOARD_LIMITS)?))),
            Kind::Sum => {
                Self::Sum(Analysis::read(fields)?, fields.choice("view")?.unwrap_or_default())
            }
            Kind::Lesson => Self::Lesson(
                Place::read(fields)?.unwrap_or(Place { lesson: 0, step: 0 }),
                Progress::default(),
            ),
        })
    }

    /// The attributes that would bring the widget back as it is now.
    pub fn write(&self) -> Fields {
        match self {
            Self::Game(state) => state.settings().write(),
            Self::Sum(analysis, view) => analysis.write().with("view", view.name()),
            Self::Lesson(place, _) => place.write().without("page"),
        }
    }
}

/// What to show when the attributes go from `old` to `new` and the reader has reached `state`.
pub fn carry_over(kind: Kind, old: &Fields, new: &Fields, state: &Fields) -> Fields {
    let mut carried = state.clone();
    for name in kind.names().iter().filter(|name| old.typed(name) != new.typed(name)) {
        carried = match new.typed(name) {
            _ if !ADJUSTABLE.contains(name) => return new.clone(),
            Some(value) => carried.with(name, value),
            None => carried.without(name),
        };
    }
    carried.and(&new.only(&["theme"]))
}

//! What every kind of widget tells the code that holds it.

use crate::games::Move;
use crate::play::side::Side;
use crate::text::{Fields, Message};

pub trait Exhibit {
    /// The attributes that bring it back as it stands.
    fn write(&self) -> Fields;

    /// The parameters that go before its attributes in its address.
    fn page(&self) -> Fields;

    /// Why what is on screen cannot be written as attributes, while that is so.
    fn fault(&self) -> Option<Message> {
        None
    }
}

/// What a widget does when one of its attributes changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    KeepsPlace,
    StartsOver,
}

/// Something that a host page may want to know of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved(Move, Side),
    Won(Side),
    LessonEnded(String),
    Answered {
        is_right: bool,
        given: String,
    },
    /// A reader has edited a sum.
    Changed {
        heaps: Vec<u64>,
        sum: u64,
    },
}

/// The page that shows a widget and nothing else.
pub(super) fn figure_page(tag: &str) -> Fields {
    Fields::default().with("page", "figure").with("widget", tag)
}

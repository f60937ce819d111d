//! The reply to what a learner just did.

use super::slip::Slip;
use crate::games::Move;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    OnTheWay,
    Wrong,
    Done,
}

/// What follows when a step that has stopped for its reply to be read goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    TryAgain,
    NextMove,
    NextGame,
    StartAgain,
    /// A table of examples is shown, until one of them is picked.
    PickExample,
    /// The film is shown.
    Watch,
    /// The only try was wrong, and Nimatron has answered it. The right move may follow.
    Answered,
    /// Nothing follows.
    Spent,
}

impl Pause {
    /// The label of the button that goes on, if one does.
    pub fn label(self) -> Option<Message> {
        match self {
            Self::TryAgain => Some(msg!("step-try-again")),
            Self::NextMove => Some(msg!("step-next-move")),
            Self::NextGame => Some(msg!("step-next-game")),
            Self::StartAgain => Some(msg!("step-start-again")),
            Self::Watch => Some(msg!("step-my-turn")),
            Self::Answered => Some(msg!("step-show-the-move")),
            Self::PickExample | Self::Spent => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feedback {
    pub verdict: Verdict,
    pub text: Option<Message>,
    /// The columns that the text is about, as the sum of their bundles.
    pub columns: u64,
    pub preview: Option<Move>,
    pub pause: Option<Pause>,
    pub slip: Option<Slip>,
}

impl Feedback {
    pub(super) fn new(verdict: Verdict, text: impl Into<Option<Message>>) -> Self {
        Self { verdict, text: text.into(), columns: 0, preview: None, pause: None, slip: None }
    }

    pub(super) fn done() -> Self {
        Self::new(Verdict::Done, None)
    }

    pub(super) fn on_the_way(text: Message) -> Self {
        Self::new(Verdict::OnTheWay, text)
    }

    pub(super) fn wrong(text: Message) -> Self {
        Self::new(Verdict::Wrong, text)
    }

    pub(super) fn slip(slip: Slip, text: Message) -> Self {
        Self { slip: Some(slip), ..Self::wrong(text) }
    }

    pub(super) fn about(self, columns: u64) -> Self {
        Self { columns, ..self }
    }

    pub(super) fn pausing(self, pause: Pause) -> Self {
        Self { pause: Some(pause), ..self }
    }
}

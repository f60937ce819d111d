//! The question that a page asks of a text with more than one reading.

use super::errors::describe_miscount;
use super::message::{Message, msg};
use crate::games::{Candidate, Cause, Error, Layout, Reading};

/// The setting that names a [`Reading`].
pub const LAYOUT: &str = "layout";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    pub question: Message,
    /// Each reading, in a few words.
    pub readings: Vec<(Message, Reading)>,
    pub chosen: Option<Reading>,
}

impl Ambiguity {
    pub fn of(error: &Error) -> Option<Self> {
        let Cause::Ambiguous { candidates, miscount } = error.cause() else { return None };
        let miscount = miscount.clone().map(describe_miscount);
        Some(Self {
            question: msg!("reading-question").then(miscount),
            readings: candidates.iter().map(|one| (describe(one), one.reading)).collect(),
            chosen: None,
        })
    }
}

fn describe(&Candidate { reading, cases, heaps }: &Candidate) -> Message {
    let mut words = match (reading.layout, cases) {
        (Layout::List, _) => msg!("reading-list", count = heaps),
        (Layout::Counted, 1) => msg!("reading-counted", count = heaps),
        (Layout::Counted, _) => msg!("reading-counted-cases", count = cases),
        (Layout::Lines, _) => msg!("reading-lines", count = cases),
    };
    if reading.headed {
        words = msg!("reading-headed", reading = words);
    }
    if reading.thousands {
        words = msg!("reading-thousands", reading = words);
    }
    if reading.total {
        words = msg!("reading-total", reading = words);
    }
    words
}

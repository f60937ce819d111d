//! The library's errors as messages.

#[cfg(test)]
mod tests;

use super::list::joined;
use super::message::{Message, msg};
use super::problem::Problem;
use crate::games::{Cause, Error, HeapName, Move, NumberFault, Place, Quantity, Rule};

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let problem = describe(error.cause().clone());
        let message = match error.place() {
            None => problem,
            Some(Place::Heap { heap }) => msg!("error-in-heap", heap = HeapName(heap), problem),
            Some(Place::HeapOnLine { heap, line }) => {
                msg!("error-in-long-list", line, number = heap + 1, problem)
            }
            Some(Place::Line { line }) => msg!("error-on-line", line, problem),
        };
        Self::new(error.kind(), message)
    }
}

impl Problem {
    /// Without the heap or the line that it is in.
    pub fn unplaced(error: &Error) -> Self {
        Self::new(error.kind(), describe(error.cause().clone()))
    }
}

fn describe(cause: Cause) -> Message {
    match cause {
        Cause::TextTooLong { megabytes } => msg!("error-text-too-long", megabytes),
        Cause::NoNumber => msg!("error-no-number"),
        Cause::Number { text, fault } => describe_number(text, fault),
        Cause::NoHeaps => msg!("error-no-heaps"),
        Cause::MissingSize { heap } => msg!("error-missing-size", heap = HeapName(heap)),
        Cause::TooManyHeaps { text, limit } => msg!("error-too-many-heaps", text, limit),
        Cause::HeapsInLabel { text } => msg!("error-heaps-in-label", text),
        Cause::Table { text } => msg!("error-table", text),
        Cause::WrongHeapCount { said, found } => msg!("error-wrong-heap-count", said, found),
        Cause::WrongCaseCount { said, found } => msg!("error-wrong-case-count", said, found),
        Cause::MissingCount { text } => msg!("error-missing-count", text),
        Cause::Ambiguous { candidates, miscount } => {
            let names = joined(candidates.iter().map(|candidate| candidate.reading), ", ");
            msg!("error-ambiguous", names).then(miscount.map(describe_miscount))
        }
        Cause::NotALayout { text } => msg!("error-not-a-layout", text),
        Cause::SeveralCases { cases } => msg!("error-several-cases", cases),
        Cause::NotAMove { text } => msg!("error-not-a-move", text),
        Cause::NotAnEdge { text } => msg!("error-not-an-edge", text),
        Cause::Loop { text } => msg!("error-loop", text),
        Cause::EdgeTwiceInMove { text } => msg!("error-edge-twice-in-move", text),
        Cause::NoSharedVertex { text } => msg!("error-no-shared-vertex", text),
        Cause::IllegalMove { mv, rule } => describe_illegal_move(mv, rule),
        Cause::OutOfRange { quantity, value, least, most } => {
            let quantity = match quantity {
                Quantity::Ring => "ring",
                Quantity::Tokens => "tokens",
                Quantity::Stacks => "stacks",
                Quantity::Takes => "takes",
                Quantity::Take => "take",
                Quantity::HeapsInAMove => "touched",
            };
            if value < least {
                msg!("error-too-few", quantity, value, least, most)
            } else {
                msg!("error-too-many", quantity, value, least, most)
            }
        }
        Cause::NoTakeAllowed => msg!("error-no-take-allowed"),
        Cause::TooMuchCandy { heaps, largest } => msg!("error-too-much-candy", heaps, largest),
        Cause::TooManyEdges { count, limit } => msg!("error-too-many-edges", count, limit),
        Cause::NoPeriod { bound } => msg!("error-no-period", bound),
        Cause::MisereNeedsOneHeap { heaps } => msg!("error-misere-needs-one-heap", heaps),
        Cause::WrongLength { key, wanted, found } => msg!("error-wrong-length", key, wanted, found),
        Cause::MissingKey { key } => msg!("error-missing-key", key),
        Cause::NotAPosition { text } => msg!("error-not-a-position", text),
        Cause::BadParts { text } => msg!("error-bad-parts", text),
        Cause::EdgeTwiceInGraph { edge } => msg!("error-edge-twice-in-graph", edge),
    }
}

pub fn describe_miscount((line, cause): (usize, Box<Cause>)) -> Message {
    msg!("error-miscount", problem = msg!("error-on-line", line, problem = describe(*cause)))
}

fn describe_number(text: String, fault: NumberFault) -> Message {
    match fault {
        NumberFault::NotANumber => msg!("error-not-a-number", text),
        NumberFault::Negative => msg!("error-negative", text),
        NumberFault::NotWhole => msg!("error-not-whole", text),
        NumberFault::StrayBracket => msg!("error-stray-bracket", text),
        NumberFault::LeadingZeros => msg!("error-leading-zeros", text),
        NumberFault::UnmarkedBinary => msg!("error-unmarked-binary", text),
        NumberFault::ThousandsGroup => msg!("error-thousands-group", text),
        NumberFault::AmbiguousSeparator => msg!("error-ambiguous-separator", text),
        NumberFault::Scientific => msg!("error-scientific", text),
        NumberFault::AmbiguousCaret => msg!("error-ambiguous-caret", text),
        NumberFault::TooLarge { limit } => msg!("error-too-large", text, limit),
    }
}

fn describe_illegal_move(mv: Move, rule: Rule) -> Message {
    match rule {
        Rule::MustTake => msg!("error-must-take", mv),
        Rule::NoSuchHeap { heap } => msg!("error-no-such-heap", mv, heap = HeapName(heap)),
        Rule::EmptyHeap { heap } => msg!("error-empty-heap", mv, heap = HeapName(heap)),
        Rule::TakeAtLeastOne => msg!("error-take-at-least-one", mv),
        Rule::HeapTooSmall { heap, size } => {
            msg!("error-heap-too-small", mv, heap = HeapName(heap), size)
        }
        Rule::TakeAtMost { most } => msg!("error-take-at-most", mv, most),
        Rule::NotLargest { heap } => msg!("error-not-largest", mv, heap = HeapName(heap)),
        Rule::SameFromBoth => msg!("error-same-from-both", mv),
        Rule::TooManyHeaps { most } => msg!("error-touches-too-many", mv, most),
        Rule::NotAmongTheTakes { count } => msg!("error-not-among-the-takes", mv, count),
        Rule::MustPlace => msg!("error-must-place", mv),
        Rule::AllPlaced => msg!("error-all-placed", mv),
        Rule::NoSuchStack { stack } => msg!("error-no-such-stack", mv, stack = HeapName(stack)),
        Rule::MustTakeArc => msg!("error-must-take-arc", mv),
        Rule::BeyondRing { ring } => msg!("error-beyond-ring", mv, ring),
        Rule::ArcLength { most } => msg!("error-arc-length", mv, most),
        Rule::StoneGone { stone } => msg!("error-stone-gone", mv, stone = stone + 1),
        Rule::MustCut => msg!("error-must-cut", mv),
        Rule::NoSuchEdge { edge } => msg!("error-no-such-edge", mv, edge),
    }
}

//! The library's errors as English sentences.
//!
//! The browser app takes its sentences from `locales/`, and a test keeps the two in step.

use std::fmt::{self, Display, Formatter};

use super::cause::{Cause, NumberFault, Quantity, Rule};
use super::placed::{Error, Place};
use crate::games::moves::HeapName;

impl std::error::Error for Error {}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.place() {
            None => {}
            Some(Place::Heap { heap }) => write!(f, "Heap {}: ", HeapName(heap))?,
            Some(Place::HeapOnLine { heap, line }) => {
                write!(f, "Line {line}, heap number {}: ", heap + 1)?;
            }
            Some(Place::Line { line }) => write!(f, "Line {line}: ")?,
        }
        f.write_str(&sentence(self.cause()))
    }
}

fn sentence(cause: &Cause) -> String {
    match cause {
        Cause::TextTooLong { megabytes } => {
            format!("That text is too long: the limit is {megabytes} MB.")
        }
        Cause::NoNumber => "Type a number.".into(),
        Cause::Number { text, fault } => format!("“{text}” {}", number_fault(text, *fault)),
        Cause::NoHeaps => "There are no heaps here. Give their sizes, like 3 4 5.".into(),
        Cause::MissingSize { heap } => {
            format!("Heap {} has no size. Write 0 for an empty heap.", HeapName(*heap))
        }
        Cause::TooManyHeaps { text, limit } => {
            format!("Too many heaps from “{text}” on: the limit is {limit}.")
        }
        Cause::HeapsInLabel { text } => format!(
            "“{text}” looks like heaps, not a label. Give one list, with at most one label in front."
        ),
        Cause::Table { text } => {
            format!("“{text}” heads a table. Give only the row or the column that holds the heaps.")
        }
        Cause::WrongHeapCount { said, found } => {
            format!("The count is {said}, but the number of heaps is {found}.")
        }
        Cause::WrongCaseCount { said, found } => {
            format!("The count is {said}, but the number of cases is {found}.")
        }
        Cause::MissingCount { text } => format!("“{text}” has no count on the line above it."),
        Cause::Ambiguous { candidates, miscount } => {
            let names = Vec::from_iter(candidates.iter().map(|one| one.reading.to_string()));
            let wrong = miscount.iter().map(|(line, cause)| {
                format!(" If it has counts, one is wrong. Line {line}: {}", sentence(cause))
            });
            let names = names.join(", ");
            format!(
                "This text is ambiguous. Name its layout, from these: {names}.{}",
                String::from_iter(wrong)
            )
        }
        Cause::NotALayout { text } => {
            format!("“{text}” is not a layout. Use counted, lines or list.")
        }
        Cause::SeveralCases { cases } => {
            format!("This is a file of several cases ({cases}). Give the heaps of one.")
        }
        Cause::NotAMove { text } => format!(
            "“{text}” is not a move. \
             Write A2 for a heap, toB for a stack, 5x3 for a ring or ab.ac for a graph."
        ),
        Cause::NotAnEdge { text } => {
            format!("“{text}” is not an edge. Write the letters of its two ends: ab.")
        }
        Cause::Loop { text } => format!("“{text}” joins a vertex to itself."),
        Cause::EdgeTwiceInMove { text } => format!("“{text}” names an edge twice."),
        Cause::NoSharedVertex { text } => {
            format!("“{text}” is not a legal move: its edges share no vertex.")
        }
        Cause::IllegalMove { mv, rule } => {
            format!("{mv} is not a legal move: {}.", broken_rule(*rule))
        }
        Cause::OutOfRange { quantity, value, least, most } => {
            let subject = match quantity {
                Quantity::Ring => "A ring",
                Quantity::Tokens => "A token count",
                Quantity::Stacks => "A stack count",
                Quantity::Takes => "A count of takes",
                Quantity::Take => "A take",
                Quantity::HeapsInAMove => "A count of heaps in one move",
            };
            let size = if value < least { "small" } else { "large" };
            format!("{subject} of {value} is too {size}: use {least} to {most}.")
        }
        Cause::NoTakeAllowed => "A take of at most 0 allows no move. Use 1 or more.".into(),
        Cause::TooMuchCandy { heaps, largest } => format!(
            "This is too large for Candy Nim (heaps: {heaps}, largest: {largest}). \
             The limit is 3 heaps of 63, 5 of 20, 6 of 15, or 8 with 64 candies in all."
        ),
        Cause::TooManyEdges { count, limit } => {
            format!("{count} edges are too many: the limit is {limit}.")
        }
        Cause::NoPeriod { bound } => format!(
            "With these takes the values show no period among the first {bound}, so every heap must be smaller than that."
        ),
        Cause::MisereNeedsOneHeap { heaps } => {
            format!("Misère play with a list of takes is solved for one heap only, not {heaps}.")
        }
        Cause::WrongLength { key, wanted, found } => {
            format!("“{key}” must list {wanted}, not {found}.")
        }
        Cause::MissingKey { key } => format!("The position needs “{key}”."),
        Cause::NotAPosition { text } => {
            format!("“{text}” can’t be read. Write a position like nim heaps=3,4,5.")
        }
        Cause::BadParts { text } => format!(
            "“{text}” is not a move. Its parts must be two or three different heaps, as in A3.B3."
        ),
        Cause::EdgeTwiceInGraph { edge } => format!("The edge {edge} is given twice."),
    }
}

fn number_fault(text: &str, fault: NumberFault) -> String {
    match fault {
        NumberFault::NotANumber => "is not a number. Write it like 5, 0b101 or 0x1f.".into(),
        NumberFault::Negative => "is negative. Use 0 or more.".into(),
        NumberFault::NotWhole => "is not a whole number.".into(),
        NumberFault::StrayBracket => {
            "has a stray bracket. One pair may go round the whole list.".into()
        }
        NumberFault::LeadingZeros => "has leading zeros. Write it without them.".into(),
        NumberFault::UnmarkedBinary => format!("has leading zeros. For binary, write 0b{text}."),
        NumberFault::ThousandsGroup => {
            "has leading zeros. Commas and spaces separate heaps, so write a thousand as 1000."
                .into()
        }
        NumberFault::AmbiguousSeparator => {
            "is ambiguous: its point or comma may mark decimals or thousands. Write it without one."
                .into()
        }
        NumberFault::Scientific => {
            "is in scientific notation, which may be rounded. Write out all its digits.".into()
        }
        NumberFault::AmbiguousCaret => {
            "is ambiguous: ^ may mean a power or XOR. Write a power out, like 32, \
             or XOR with spaces, like 2 ^ 5."
                .into()
        }
        NumberFault::TooLarge { limit } => format!("is too large: the limit is {limit}."),
    }
}

fn broken_rule(rule: Rule) -> String {
    match rule {
        Rule::MustTake => "a move from a heap looks like A2".into(),
        Rule::NoSuchHeap { heap } => format!("there is no heap {}", HeapName(heap)),
        Rule::EmptyHeap { heap } => format!("heap {} is empty", HeapName(heap)),
        Rule::TakeAtLeastOne => "take at least one stone".into(),
        Rule::HeapTooSmall { heap, size } => format!("heap {} has only {size}", HeapName(heap)),
        Rule::TakeAtMost { most } => format!("take at most {most}"),
        Rule::NotLargest { heap } => format!("heap {} is not a largest heap", HeapName(heap)),
        Rule::SameFromBoth => "take the same number from both heaps".into(),
        Rule::TooManyHeaps { most: 1 } => "take from one heap only".into(),
        Rule::TooManyHeaps { most } => format!("take from at most {most} heaps"),
        Rule::NotAmongTheTakes { count } => format!("{count} is not among the takes"),
        Rule::MustPlace => "a token must be placed, as in toA".into(),
        Rule::AllPlaced => "every token is placed".into(),
        Rule::NoSuchStack { stack } => format!("there is no stack {}", HeapName(stack)),
        Rule::MustTakeArc => "a move in a ring looks like 5x3".into(),
        Rule::BeyondRing { ring } => format!("the ring has only {ring} stones"),
        Rule::ArcLength { most } => format!("take 1 to {most} stones"),
        Rule::StoneGone { stone } => format!("stone {} is gone", stone + 1),
        Rule::MustCut => "a move in a graph looks like ab.ac".into(),
        Rule::NoSuchEdge { edge } => format!("there is no edge {edge}"),
    }
}

//! The one interface to Fluent, which is `@fluent/bundle` in a browser and `fluent-bundle` in tests.

use super::direction::isolate_notation;
use super::language::Language;
use super::marks;
use super::message::{Arg, Message};

/// An argument as Fluent takes it.
pub enum Value {
    Number(u32),
    Text(String),
}

pub trait Catalogue {
    fn language(&self) -> Language;

    /// Fills in the pattern with this id.
    fn fill(&self, id: &str, args: &[(&str, Value)]) -> String;

    fn format(&self, message: &Message) -> String {
        self.format_as(message, false)
    }

    /// As `format`, with each bundle's words between [`marks`].
    fn format_marked(&self, message: &Message) -> String {
        self.format_as(message, true)
    }

    /// A catalogue may override this to remember its results.
    fn format_as(&self, message: &Message, is_marked: bool) -> String {
        self.format_afresh(message, is_marked)
    }

    fn format_afresh(&self, message: &Message, is_marked: bool) -> String {
        let text = compose(self, message, is_marked);
        if self.language().is_right_to_left { isolate_notation(&text) } else { text }
    }
}

/// Fills in a message, and those inside it.
fn compose(catalogue: &(impl Catalogue + ?Sized), message: &Message, is_marked: bool) -> String {
    let value = |arg: &Arg| match *arg {
        // Fluent's numbers are floats, which would round the largest heaps.
        Arg::Number(number) if number <= u32::MAX.into() => Value::Number(number as u32),
        _ => Value::Text(spell(catalogue, arg, is_marked)),
    };
    let args: Vec<_> = message.args().iter().map(|(name, arg)| (*name, value(arg))).collect();
    catalogue.fill(message.id(), &args)
}

fn spell(catalogue: &(impl Catalogue + ?Sized), arg: &Arg, is_marked: bool) -> String {
    match arg {
        Arg::Number(number) => number.to_string(),
        Arg::Text(text) => text.clone(),
        Arg::Message(inner) => compose(catalogue, inner, is_marked),
        Arg::OfBundle(bundle, words) if is_marked => {
            marks::round(*bundle, &spell(catalogue, words, false))
        }
        Arg::OfBundle(_, words) => spell(catalogue, words, false),
        Arg::Row(pieces) => pieces.iter().map(|piece| spell(catalogue, piece, is_marked)).collect(),
    }
}

//! What to say, before it is put into any language.

use std::borrow::Cow;

use crate::games::{Edge, HeapName, Move};

/// Builds a [`Message`]: `msg!("heap-size", heap = HeapName(0), size)`. A bare name passes the
/// variable of that name.
///
/// The id must be a literal, so that `src/tests/catalogue.rs` can check it and its arguments.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::new($id)
            $(.with(stringify!($name), $crate::text::msg!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use msg;

/// The id of a message in the catalogue, and its arguments. `message.attribute` is an id too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    id: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Arg {
    /// A number, which can select a plural form.
    Number(u64),
    /// Text that is the same in every language: notation, a user's input, or a selector's key.
    Text(String),
    /// A name or a list that is itself translated.
    Message(Message),
    /// Words that name a bundle or its column, and take its colour where they can.
    OfBundle(u64, Box<Arg>),
    /// Pieces of notation, end to end.
    Row(Vec<Arg>),
}

impl Message {
    /// Prefer [`msg!`]. This is for ids that come from data, as a lesson's do.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    /// This sentence, then another, in one paragraph.
    pub fn then(self, next: impl Into<Option<Self>>) -> Self {
        match next.into() {
            Some(second) => msg!("two-sentences", first = self, second),
            None => self,
        }
    }

    /// The same, with another value for an argument that it has.
    pub fn replacing(mut self, name: &str, value: impl Into<Arg>) -> Self {
        if let Some((_, old)) = self.args.iter_mut().find(|(other, _)| *other == name) {
            *old = value.into();
        }
        self
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn args(&self) -> &[(&'static str, Arg)] {
        &self.args
    }
}

impl From<u64> for Arg {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! as_text {
    ($($kind:ty),*) => {
        $(impl From<$kind> for Arg {
            fn from(value: $kind) -> Self {
                Self::Text(value.to_string())
            }
        })*
    };
}

as_text!(String, &str, char, HeapName, Edge, Move);

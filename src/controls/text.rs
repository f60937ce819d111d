//! Turning messages into text, in the language of the nearest [`Worded`].

use std::rc::Rc;

use yew::prelude::*;

use crate::text::{Catalogue, Language, Message};

/// Formats a message on the spot: `t!(text, "id", name = value)`.
macro_rules! t {
    ($text:expr, $($message:tt)*) => {
        $text.say(&$crate::text::msg!($($message)*))
    };
}
pub(crate) use t;

#[derive(Clone)]
pub struct Text(pub Rc<dyn Catalogue>);

/// Wraps the site and each widget, so that widgets need not share a language.
pub type Worded = ContextProvider<Text>;

#[hook]
pub fn use_text() -> Text {
    use_context().expect("every root provides a language")
}

impl Text {
    pub fn language(&self) -> Language {
        self.0.language()
    }

    pub fn say(&self, message: &Message) -> AttrValue {
        self.0.format(message).into()
    }

    /// For messages in which `*stars*` mark the words to stress. Never for ones that quote a user.
    pub fn prose(&self, message: &Message) -> Html {
        let part = |(index, part): (usize, &str)| match index % 2 {
            _ if part.is_empty() => Html::default(),
            0 => html! { <span>{part}</span> },
            _ => html! { <strong>{part}</strong> },
        };
        self.say(message).split('*').enumerate().map(part).collect()
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

//! Turning messages into text, in the language of the nearest [`Worded`].

use std::rc::Rc;

use yew::prelude::*;

use crate::text::{Catalogue, Language, Message, marks};

/// Formats a message on the spot: `t!(text, "id", name = value)`.
macro_rules! t {
    ($text:expr, $($message:tt)*) => {
        $text.say(&$crate::text::msg!($($message)*))
    };
}
pub(crate) use t;

const COLOURS: [&str; 7] = ["c0", "c1", "c2", "c3", "c4", "c5", "c6"];

/// The class that gives a bundle, its column and its name their colour.
pub fn colour(bundle: u64) -> &'static str {
    COLOURS[bundle.trailing_zeros() as usize % COLOURS.len()]
}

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
    /// Words that name a bundle take its colour.
    pub fn prose(&self, message: &Message) -> Html {
        let stretch = |(bundle, words): (Option<u64>, &str)| match bundle {
            Some(bundle) => html! { <b class={classes!("named", colour(bundle))}>{words}</b> },
            None => html! { <span>{words}</span> },
        };
        let part = |(index, part): (usize, &str)| {
            let words: Html = marks::stretches(part).map(stretch).collect();
            if index % 2 == 1 {
                html! { <strong>{words}</strong> }
            } else {
                words
            }
        };
        self.0.format_marked(message).split('*').enumerate().map(part).collect()
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

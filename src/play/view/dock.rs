//! The panel beside the board, which says one thing at a time.

use yew::prelude::*;

use crate::controls::text::Text;
use crate::text::Message;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    /// An explanation or a hint.
    Why,
    /// Nothing to say, though there may be buttons.
    Quiet,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tone: Tone,
    /// Whether screen readers say the words as they change.
    #[prop_or_default]
    pub live: bool,
    pub actions: Html,
    /// The words.
    pub children: Html,
}

#[component]
pub fn Dock(props: &Props) -> Html {
    let tone = match props.tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Why => "why",
        Tone::Quiet => "quiet",
    };
    html! {
        <div class={classes!("dock", tone)}>
            <p aria-live={props.live.then_some("polite")} aria-atomic="true">{props.children.clone()}</p>
            <div class="actions">{props.actions.clone()}</div>
        </div>
    }
}

/// Words for a dock: the point, which the site sets as a headline, and then the rest.
pub fn lead_and_detail(text: &Text, lead: &Message, detail: &Message) -> Html {
    html! { <><strong class="lead">{text.say(lead)}</strong>{" "}{text.prose(detail)}</> }
}

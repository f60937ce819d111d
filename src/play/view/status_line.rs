//! The last move, the position and the turn, in the order that a screen reader should say them.

use std::rc::Rc;

use yew::prelude::*;

use crate::controls::text::use_text;
use crate::play::state::Match;
use crate::play::status::{Phase, Status};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<Match>,
    /// Hides whose turn it is, while something else is waited for.
    #[prop_or_default]
    pub paused: bool,
}

#[component]
pub fn StatusLine(Props { state, paused }: &Props) -> Html {
    let (text, status) = (use_text(), Status::of(state));
    let phase = match status.phase {
        Phase::Over => "over",
        _ if *paused => "paused",
        Phase::Thinking => "thinking",
        Phase::Waiting => "waiting",
    };
    let last_move = status.last_move.map(|message| text.say(&message));
    html! {
        <div class={classes!("status", phase)} role="status">
            <span class="last-move">{last_move.unwrap_or_default()}</span>
            <span class="unseen">{format!(" {} ", text.say(&status.position))}</span>
            <strong>{text.say(&status.turn)}</strong>
        </div>
    }
}

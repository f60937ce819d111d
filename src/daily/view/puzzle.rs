//! One puzzle: the stones alone until the one try is made, and then the working and the reason.

use yew::prelude::*;

use crate::board::view::Board;
use crate::controls::text::{t, use_text};
use crate::controls::{Button, sending};
use crate::daily::{Day, Input};
use crate::play::state::Match;
use crate::play::view::{Dock, Tone, remedy};
use crate::variants::Spotlight;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub day: Day,
    pub index: usize,
    pub send: Callback<Input>,
}

#[component]
pub fn Puzzle(&Props { ref day, index, ref send }: &Props) -> Html {
    let (text, answer) = (use_text(), day.answer(index));
    let state = use_memo(index, |&index| Match::new(day.puzzle(index)));
    let on_move = answer.is_none().then(|| send.reform(move |mv| Input::Play(index, mv)));
    let spotlight = match &answer {
        Some(answer) => {
            Spotlight { preview: Some(answer.winning), ..Spotlight::plain(answer.shows_binary) }
                .with_marks()
        }
        None => Spotlight::plain(false),
    };
    let (tone, words) = match &answer {
        Some(answer) if answer.is_right => (Tone::Good, text.prose(&answer.reason)),
        Some(answer) => (
            Tone::Bad,
            html! { <>{text.prose(&answer.reason)}{remedy(&text, state.settings())}</> },
        ),
        None => (Tone::Quiet, Html::default()),
    };
    let actions = html! {
        if answer.is_some() {
            <Button class="primary" on_press={sending(send, Input::GoOn)}>
                {if day.is_complete() { t!(text, "daily-see-result") } else { t!(text, "next") }}
            </Button>
        }
    };
    html! {
        <div class={classes!("stage", "step", "daily", answer.is_some().then_some("stopped"))}>
            <p class="say" tabindex="-1" aria-live="polite">{text.prose(&day.question(index))}</p>
            <div class="card task"><Board turn={state.on_board()} {spotlight} {on_move} /></div>
            <div class="stage-side"><Dock {tone} live=true {actions}>{words}</Dock></div>
        </div>
    }
}

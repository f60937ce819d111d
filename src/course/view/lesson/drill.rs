//! A step that is played on the board.

use std::rc::Rc;

use yew::prelude::*;

use super::meter::meter;
use crate::board::view::Board;
use crate::browser::random::rng;
use crate::controls::text::use_text;
use crate::course::attempt::Input;
use crate::course::drill::Drill;
use crate::course::feedback::Verdict;
use crate::course::run::Run;
use crate::play::state::Action;
use crate::play::view::{StatusLine, use_computer};
use crate::text::msg;
use crate::variants::Spotlight;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub run: Rc<Run>,
    pub drill: Drill,
    pub send: Callback<Input>,
    pub paused: bool,
}

#[component]
pub fn DrillView(Props { run, drill, send, paused }: &Props) -> Html {
    let (text, state) = (use_text(), &drill.state);
    let choose = {
        let (drill, step) = (drill.clone(), run.step.clone());
        move || drill.choose_reply(&step, &mut rng())
    };
    let on_reply = {
        let send = send.clone();
        Callback::from(move |action| {
            if let Action::Reply { mv, .. } = action {
                send.emit(Input::Reply(mv));
            }
        })
    };
    let announced = use_computer(state, *paused || !run.is_open(), choose, on_reply);
    let spotlight = run.spotlight();
    let spotlight = Spotlight { preview: spotlight.preview.or(announced), ..spotlight };
    let on_move = (run.is_open() && state.person_to_move()).then(|| send.reform(Input::Play));
    let preview_label = (run.verdict() == Some(Verdict::Wrong)).then(|| msg!("drill-after-reply"));
    html! {
        <>
            {drill.score().map(|score| meter(&text, &score))}
            {drill.reminder().map(|reminder| html! { <p class="note">{text.say(&reminder)}</p> })}
            <StatusLine {state} paused={!run.is_open()} />
            <Board turn={state.on_board()} {spotlight} {on_move} {preview_label} />
        </>
    }
}

//! A step that is played on the board.

use std::rc::Rc;

use yew::prelude::*;

use super::meter::meter;
use crate::board::view::Board;
use crate::controls::text::use_text;
use crate::course::attempt::Response;
use crate::course::drill::Drill;
use crate::course::feedback::{Pause, Verdict};
use crate::course::run::Run;
use crate::course::step::{Goal, Task};
use crate::play::review::Slip;
use crate::play::view::{StatusLine, use_computer, use_rewound};
use crate::text::msg;
use crate::variants::Spotlight;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub run: Rc<Run>,
    pub drill: Drill,
    pub send: Callback<Response>,
    pub paused: bool,
}

#[component]
pub fn DrillView(Props { run, drill, send, paused }: &Props) -> Html {
    let (text, state) = (use_text(), &drill.state);
    let on_reply = send.reform(|(mv, _)| Response::Reply(mv));
    let (is_held, scripted) = (*paused || !run.is_open(), drill.scripted_reply(&run.step));
    let announced = use_computer(state, is_held, scripted, on_reply);
    let spotlight = run.spotlight();
    let spotlight = Spotlight { preview: spotlight.preview.or(announced), ..spotlight };
    let slip = (run.step.task == Task::Drill(Goal::OnlyGame)).then(|| Slip::of(state)).flatten();
    let (shown, spotlight) = use_rewound(state, spotlight, slip.as_ref());
    let on_move = (run.is_open() && state.person_to_move()).then(|| send.reform(Response::Play));
    let is_refuted = run.verdict() == Some(Verdict::Wrong) && run.pause() != Some(Pause::Spent);
    let preview_label = is_refuted.then(|| msg!("drill-after-reply"));
    html! {
        <>
            {drill.score().map(|score| meter(&text, &score))}
            {drill.reminder().map(|reminder| html! { <p class="note">{text.say(&reminder)}</p> })}
            <StatusLine {state} paused={!run.is_open()} />
            <Board turn={shown.on_board()} {spotlight} {on_move} {preview_label} reaching={is_refuted || announced.is_some()} />
        </>
    }
}

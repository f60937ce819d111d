//! A step that asks about a position or an experiment.

use std::rc::Rc;

use yew::prelude::*;

use super::experiments::experiment;
use crate::board::view::Board;
use crate::controls::text::{Text, t};
use crate::controls::{Button, Icon, TextField, icon, sending};
use crate::course::attempt::Response;
use crate::course::feedback::Verdict;
use crate::course::quiz::{Quiz, Subject, describe};
use crate::course::run::Run;
use crate::course::step::Answer;
use crate::play::state::Match;
use crate::variants::Layer;

pub fn picture(text: &Text, run: &Run, quiz: &Quiz) -> Html {
    match &quiz.subject {
        Subject::Board(state) => board(text, run, state),
        Subject::Experiment(subject) => experiment(text, run, subject, None),
    }
}

/// The stones are not for playing here, so a screen reader gets one picture instead.
fn board(text: &Text, run: &Run, state: &Rc<Match>) -> Html {
    let spotlight = run.spotlight();
    html! {
        <div class="still" role="img" aria-label={text.say(&describe(state.position(), spotlight.layer))}>
            <div inert=true>
                <Board turn={state.on_board()} {spotlight} still=true room_for_sum={run.step.reveal == Layer::Sum} />
            </div>
        </div>
    }
}

pub fn answers(text: &Text, run: &Run, quiz: &Quiz, send: &Callback<Response>) -> Html {
    if let Some(typed) = &quiz.typed {
        // A phone's number keys may lack a minus, but 0 will do.
        return html! {
            <div class="typed-count">
                <TextField label={t!(text, "puzzle-answer")} value={typed.clone()} numeric=true invalid={run.verdict() == Some(Verdict::Wrong)}
                    on_type={send.reform(Response::Type)} on_enter={sending(send, Response::Check)} />
            </div>
        };
    }
    let (verdict, mark) =
        if run.is_done() { ("right", Icon::Check) } else { ("wrong", Icon::Cross) };
    let button = |(index, answer): (usize, &Answer)| {
        let is_picked = quiz.picked == Some(index);
        html! {
            <Button class={classes!(is_picked.then_some(verdict))} disabled={!run.is_open()}
                on_press={sending(send, Response::Answer(index))}>
                <span>{text.say(&answer.label)}</span>
                {is_picked.then(|| icon(mark))}
            </Button>
        }
    };
    html! {
        <div class="answers" role="group" aria-label={t!(text, "quiz-answers")}>
            {for quiz.answers.iter().enumerate().map(button)}
        </div>
    }
}

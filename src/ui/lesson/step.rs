//! One step of a lesson or of practice: what it says, the thing to do, and the reply.

use std::rc::Rc;

use yew::prelude::*;

use super::{drill, puzzles};
use crate::browser::rng;
use crate::course::drill::Goal;
use crate::course::quiz::Answer;
use crate::course::run::{Input, Run, Verdict};
use crate::course::step::{Step, Task};
use crate::games::nim_sum;
use crate::play::why::Layer;
use crate::play::words;
use crate::ui::board::Board;
use crate::ui::controls::{button, button_if, icon, primary_button, sending};
use crate::ui::dock::panel;
use crate::ui::hooks::{use_computer, use_kept_focus, use_model};
use crate::ui::tags::{Node, Tag, div, strong, tag};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Read once: give the component a new key for a new step.
    pub step: Rc<Step>,
    #[prop_or_default]
    pub on_done: Callback<()>,
    pub next_label: String,
    /// Told whether the step was done without a mistake or a hint.
    pub on_next: Callback<bool>,
    /// Shown once the step is done.
    #[prop_or_default]
    pub reward: Html,
}

#[component]
pub fn StepView(props: &Props) -> Html {
    let (run, send) = use_model(|| Run::new(props.step.clone(), rng()), Run::apply);
    let card = use_kept_focus(&[".dock .primary", ".chip:not([aria-disabled])", ".board", ".say"]);
    let playing = matches!(run.step.task, Task::Drill(_)) && run.is_open();
    let reply = || run.drill.reply(&run.step, &mut rng());
    let announced = use_computer(&run.drill.state, !playing, &reply, send.reform(Input::Game));
    let on_done = props.on_done.clone();
    use_effect_with(run.is_done(), move |&done| {
        if done {
            on_done.emit(());
        }
    });

    let activity = match &run.step.task {
        Task::Drill(goal) => drill::view(&run, goal, announced, &send),
        Task::Figure(puzzle) => puzzles::view(&run, puzzle, &send),
        Task::Quiz(answers) => quiz(&run, answers, &send),
    };
    div("card step")
        .node_ref(&card)
        .child(prose(&run.step.say).class("say").attr("tabindex", "-1"))
        .child(activity)
        .child(run.is_done().then(|| props.reward.clone()))
        .child(dock(&run, props, &send))
        .node()
}

/// A paragraph in which `*stars*` mark the words to stress.
fn prose(text: &str) -> Tag {
    let part = |(index, part): (usize, &str)| {
        if index % 2 == 1 { strong(part).node() } else { part.node() }
    };
    tag("p").children(text.split('*').enumerate().map(part))
}

fn quiz(run: &Run, answers: &[Answer], send: &Callback<Input>) -> Tag {
    let position = &run.step.settings.position();
    let spotlight = run.spotlight();
    let board =
        html! { <Board start={position.clone()} position={position.clone()} {spotlight} /> };
    // The stones are not for playing here, so a screen reader gets one picture instead.
    let sum = (spotlight.layer == Layer::Sum)
        .then(|| format!(" The nim-sum is {}.", nim_sum(position.heaps())));
    let picture = div("still")
        .attr("role", "img")
        .label(words::position(position) + &sum.unwrap_or_default())
        .child(tag("div").flag("inert", true).child(board));
    let option = |(index, answer): (usize, &Answer)| {
        let picked = run.picked == Some(index);
        button_if(run.is_open(), &answer.label, sending(send, Input::Answer(index)))
            .class(picked.then_some(if answer.right { "right" } else { "wrong" }))
            .child(picked.then(|| icon(if answer.right { "check" } else { "plus cross" })))
    };
    let options = div("answers")
        .attr("role", "group")
        .label("Answers")
        .children(answers.iter().enumerate().map(option));
    tag("div").child(picture).child(options)
}

fn dock(run: &Run, props: &Props, send: &Callback<Input>) -> Tag {
    let (tone, text) = match (&run.feedback, run.hint()) {
        (Some(feedback), _) => match feedback.verdict {
            Verdict::Done => {
                let no_right_answer = run.step.task == Task::Drill(Goal::Finish);
                (
                    if no_right_answer { "why" } else { "good" },
                    format!("{} {}", feedback.text, run.step.then),
                )
            }
            Verdict::Wrong => ("bad", format!("*Not quite.* {}", feedback.text)),
            Verdict::Progress => ("plain", feedback.text.clone()),
        },
        (None, Some(hint)) => ("why", format!("*Hint.* {hint}")),
        (None, None) => ("quiet", String::new()),
    };
    let hint = run.has_hint_left().then(|| button("Hint", sending(send, Input::Hint)));
    // One button changes its job, so that the focus stays on it from Check to Next.
    let main = match (&run.step.task, run.feedback.as_ref().and_then(|feedback| feedback.resume)) {
        _ if run.is_done() => Some((&*props.next_label, sending(&props.on_next, run.clean))),
        (_, Some(resume)) => Some((resume, sending(send, Input::Resume))),
        (Task::Figure(puzzle), _) => {
            puzzles::check_label(puzzle).map(|label| (label, sending(send, Input::Check)))
        }
        _ => None,
    };
    let main = main
        .filter(|(label, _)| !label.is_empty())
        .map(|(label, action)| primary_button(label, action));
    panel(tone, prose(text.trim()).live(), vec![div("buttons").child(hint).child(main)])
}

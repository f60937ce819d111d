//! A lesson as a widget.

use std::rc::Rc;

use yew::prelude::*;

use crate::controls::text::{Text, t};
use crate::controls::{alert, sending};
use crate::course::lesson::Place;
use crate::course::steps_taken::StepsTaken;
use crate::course::view::lesson::{Lesson, Onward};
use crate::store::Kind;
use crate::widgets::{LessonInput, LessonWidget};

pub fn lesson(
    text: &Text,
    widget: &LessonWidget,
    paused: bool,
    send: &Callback<LessonInput>,
) -> Html {
    let place = match widget.place() {
        Ok(place) => place,
        Err(refusal) => return alert(text.say(&refusal.problem.message)),
    };
    let mut steps = StepsTaken::default();
    for line in widget.progress.lines() {
        let _ = steps.read_line(&Vec::from_iter(line.split(' ')));
    }
    let (steps, go) = (Rc::new(steps), send.reform(|place: Place| LessonInput::Go(place.write())));
    let on_answer = changing(&steps, send, false, StepsTaken::answer);
    let on_finish = changing(&steps, send, place.next().is_none(), StepsTaken::finish);
    let onward = Onward {
        label: t!(text, "widget-start-again"),
        on_press: sending(&go, Place::start_of(place.lesson)),
    };
    html! {
        <Lesson {place} {steps} {onward} {paused} on_go={go} {on_finish} {on_answer}>
            <strong>{text.say(&place.lesson().title())}</strong>
        </Lesson>
    }
}

fn changing<I: 'static>(
    steps: &Rc<StepsTaken>,
    send: &Callback<LessonInput>,
    ends_the_lesson: bool,
    change: fn(&mut StepsTaken, I),
) -> Callback<I> {
    let steps = steps.clone();
    send.reform(move |input| {
        let mut steps = StepsTaken::clone(&steps);
        change(&mut steps, input);
        LessonInput::Progress { lines: steps.lines().join("\n"), ends_the_lesson }
    })
}

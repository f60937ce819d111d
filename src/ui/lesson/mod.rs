//! A lesson: its steps, one at a time.

mod drill;
mod puzzles;
pub mod step;

use std::rc::Rc;

use yew::prelude::*;

use self::step::StepView;
use super::controls::{bare_button, icon, sending};
use super::tags::{Node, Tag, div, span, strong, tag};
use crate::course::lesson::Place;
use crate::course::progress::Progress;

/// The frame of a step. `go` opens another step, and `finish` is told when this one is done.
pub struct LessonView<'a> {
    pub place: Place,
    pub progress: &'a Progress,
    pub go: Callback<Place>,
    pub finish: Callback<()>,
    /// The button after the last step: its label and what it does.
    pub onward: (String, Callback<()>),
}

impl LessonView<'_> {
    /// A button for each step.
    pub fn trail(&self) -> Tag {
        let dot = |place: Place| {
            let done = self.progress.has(place);
            bare_button()
                .class_if(done, "done")
                .attr("aria-current", (place == self.place).then_some("step"))
                .label(format!("Step {}{}", place.step + 1, if done { ", done" } else { "" }))
                .on_click(sending(&self.go, place))
                .child(if done { icon("check").node() } else { (place.step as u64 + 1).node() })
        };
        div("trail")
            .attr("role", "group")
            .label("Steps")
            .children(Place::within(self.place.lesson).map(dot))
    }

    pub fn step(self) -> Tag {
        let Self { place, go, finish, onward, .. } = self;
        let (next_label, next) =
            place.next().map_or(onward, |next| ("Next".into(), sending(&go, next)));
        let reward = place.wins_the_coin().then(coin).node();
        let step = Rc::new(place.load());
        tag("div").key(place.step as u64).child(html! {
            <StepView {step} on_done={finish} {next_label} on_next={next.reform(|_| ())} {reward} />
        })
    }
}

pub fn coin() -> Tag {
    let face = span("face").child(strong("Nim")).child(icon("xor")).child(strong("Champ"));
    div("coin").attr("role", "img").label("The Nim Champ coin").child(face)
}

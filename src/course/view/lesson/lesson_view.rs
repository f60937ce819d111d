//! A lesson: its steps, one at a time.

use std::rc::Rc;

use yew::prelude::*;

use super::coin::coin;
use super::ending::ending;
use super::step::{Onward, StepView};
use crate::browser::random::rng;
use crate::controls::hooks::{setting, use_kept_focus};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Icon, icon, sending};
use crate::course::attempt::{Attempt, Response};
use crate::course::lesson::Place;
use crate::course::run::Run;
use crate::course::steps_taken::Answer;
use crate::course::steps_taken::StepsTaken;
use crate::text::msg;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub place: Place,
    pub steps: Rc<StepsTaken>,
    /// Asks for another step of this lesson.
    pub on_go: Callback<Place>,
    /// Told when the step is done.
    pub on_finish: Callback<Place>,
    /// Told each input before that.
    pub on_answer: Callback<Answer>,
    /// Asks for the step's other attempt, which a merge has brought.
    #[prop_or_default]
    pub on_switch: Callback<Place>,
    /// The button at the lesson's end.
    #[prop_or_default]
    pub onward: Option<Onward>,
    /// Holds Nimatron's move back, while nobody would see it.
    #[prop_or_default]
    pub paused: bool,
    /// The heading, which stands beside the steps' buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Lesson(props: &Props) -> Html {
    let (text, place) = (use_text(), props.place);
    let lesson = use_kept_focus(&[".say"]);
    let key = format!("{}/{}", place.lesson, place.step);
    let ended_at = use_state_eq(|| None);
    let finish =
        Onward { label: t!(text, "learn-finish"), on_press: setting(&ended_at, Some(place)) };
    let on_go = {
        let ended_at = ended_at.setter();
        props.on_go.reform(move |place| {
            ended_at.set(None);
            place
        })
    };
    html! {
        <div class="lesson" ref={lesson}>
            <div class="lesson-heading">
                {props.children.clone()}
                <div class="trail" role="group" aria-label={t!(text, "trail")}>
                    {for Place::within(place.lesson).map(|step| step_button(&text, props, step, &on_go))}
                </div>
            </div>
            if *ended_at == Some(place) {
                {ending(&text, place.lesson(), props.onward.clone())}
            } else {
                <div><CurrentStep {key} onward={finish} ..props.clone() /></div>
            }
        </div>
    }
}

fn step_button(text: &Text, props: &Props, place: Place, on_go: &Callback<Place>) -> Html {
    let (number, is_done) = (place.step + 1, props.steps.is_done(place));
    let label =
        if is_done { t!(text, "trail-step.done", number) } else { t!(text, "trail-step", number) };
    html! {
        <button type="button" class={classes!(is_done.then_some("done"))} aria-label={label}
            aria-current={(place == props.place).then_some("step")}
            onclick={on_go.reform(move |_| place)}>
            if is_done { {icon(Icon::Check)} } else { <span>{number}</span> }
        </button>
    }
}

/// Holds what the progress does not: the seed of a step that is not yet begun, and the run that has
/// just finished it. So it needs a new key for each place.
#[component]
fn CurrentStep(props: &Props) -> Html {
    let (text, place, steps) = (use_text(), props.place, &props.steps);
    let finished = use_state(|| None::<Rc<Run>>);
    let attempts = steps.attempts(place);
    let seed = use_memo(attempts.is_empty(), |_| rng().u64(..));
    let attempt = attempts.first().cloned().unwrap_or_else(|| Attempt::new(*seed));
    let under_way = use_memo(attempt, |attempt| Run::new(place.content(), attempt.clone()));
    let run = Option::clone(&finished).unwrap_or(under_way);
    let is_untouched = run.attempt.inputs.is_empty();
    let send = {
        let (shown, on_finish, on_answer) =
            (run.clone(), props.on_finish.clone(), props.on_answer.clone());
        Callback::from(move |input: Response| {
            let mut after = Run::clone(&shown);
            after.apply(input.clone());
            if !after.is_done() {
                on_answer.emit(Answer { place, shown: shown.attempt.clone(), input });
            } else if !shown.is_done() {
                finished.set(Some(Rc::new(after)));
                on_finish.emit(place);
            }
        })
    };

    let onward = match place.next() {
        Some(next) => {
            Some(Onward { label: t!(text, "next"), on_press: sending(&props.on_go, next) })
        }
        None => props.onward.clone(),
    };
    // Someone who comes back to a step that is done may do it again, but need not.
    let is_revisited = is_untouched && steps.is_done(place);
    let news = is_revisited.then(|| {
        if place.wins_the_coin() { msg!("step-coin-won-before") } else { msg!("step-done-before") }
    });
    let way_out = onward.clone().filter(|_| is_revisited).map(|Onward { label, on_press }| {
        html! { <Button {on_press}>{label}</Button> }
    });
    let switch = (attempts.len() > 1).then(|| {
        html! { <Button on_press={sending(&props.on_switch, place)}>{t!(text, "progress-switch")}</Button> }
    });
    let reward = place.wins_the_coin().then(|| coin(&text));
    html! {
        <StepView key={run.attempt.seed} run={&run} {send} {onward} {news} way_out={way_out.or(switch)}
            {reward} paused={props.paused} />
    }
}

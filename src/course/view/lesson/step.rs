//! One step of a lesson or of practice: what it says, the thing to do, and the reply.

use std::rc::Rc;

use yew::prelude::*;

use super::drill::DrillView;
use super::examples::examples;
use super::experiments::experiment;
use super::puzzles::puzzle;
use super::quiz;
use crate::board::view::figures::FilmPlayer;
use crate::controls::hooks::use_kept_focus;
use crate::controls::text::{Text, use_text};
use crate::controls::{Button, sending};
use crate::course::attempt::Response;
use crate::course::feedback::{Pause, Verdict};
use crate::course::run::{Activity, Offer, ReplyKind, Run};
use crate::play::view::{Dock, Tone};
use crate::text::{Message, msg};
use crate::variants::Layer;

/// The button that leaves a step once it is done.
#[derive(Clone, PartialEq)]
pub struct Onward {
    pub label: AttrValue,
    pub on_press: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub run: Rc<Run>,
    pub send: Callback<Response>,
    pub onward: Option<Onward>,
    /// Said after the reply.
    pub news: Option<Message>,
    /// Shown after a wrong answer.
    #[prop_or_default]
    pub remedy: Html,
    /// A button that leaves the step before it is done.
    pub way_out: Option<Html>,
    /// Takes the task's place once it is done.
    #[prop_or_default]
    pub reward: Option<Html>,
    #[prop_or_default]
    pub paused: bool,
    /// Someone's own words, in place of what the step says.
    #[prop_or_default]
    pub wording: Option<AttrValue>,
}

#[component]
pub fn StepView(props: &Props) -> Html {
    let Props { run, send, reward, paused, .. } = props;
    let text = use_text();
    let stage = use_kept_focus(&[".dock .primary", ".chip:not([aria-disabled])", ".board", ".say"]);
    let film = run.step.film.as_ref().filter(|_| run.pause() == Some(Pause::Watch));
    let say = if film.is_some() { msg!("step-watch-first") } else { run.step.say.clone() };
    let task = || match (&run.activity, reward) {
        (_, Some(reward)) if run.is_done() => reward.clone(),
        (Activity::Drill(drill), _) if run.pause() == Some(Pause::PickExample) => {
            examples(&text, drill.examples(), send)
        }
        (Activity::Drill(drill), _) => {
            html! { <DrillView {run} drill={drill.clone()} {send} paused={*paused} /> }
        }
        (Activity::Figure(figure), _) => puzzle(&text, run, figure, send),
        (Activity::Quiz(question), _) => quiz::picture(&text, run, question),
        (Activity::Experiment(tried), _) => experiment(&text, run, tried, Some(send)),
    };
    let task = film.map_or_else(task, |film| html! { <FilmPlayer film={film.clone()} /> });
    let class = classes!(
        "stage",
        "step",
        (run.step.reveal < Layer::Bits).then_some("no-columns"),
        (!run.is_open()).then_some("stopped"),
    );
    html! {
        <div {class} ref={stage}>
            <p class="say" tabindex="-1">
                {props.wording.as_ref().map_or_else(|| text.prose(&say), |own| html! { <bdi>{own}</bdi> })}
            </p>
            <div class="card cabinet task">{task}</div>
            <div class="stage-side">
                if let (Activity::Quiz(question), None) = (&run.activity, film) {
                    {quiz::answers(&text, run, question, send)}
                }
                {dock(&text, props)}
            </div>
        </div>
    }
}

fn dock(text: &Text, props: &Props) -> Html {
    let Props { run, send, news, way_out, .. } = props;
    let reply = run.reply();
    let tone = match reply.as_ref().map(|reply| reply.kind) {
        Some(ReplyKind::Right) => Tone::Good,
        Some(ReplyKind::Wrong) => Tone::Bad,
        Some(ReplyKind::Insight) => Tone::Why,
        None if news.is_none() => Tone::Quiet,
        Some(ReplyKind::Plain) | None => Tone::Plain,
    };
    let words = reply.map(|reply| reply.text).into_iter().chain(news.clone()).reduce(Message::then);
    let for_offer = |offer: Offer| Onward {
        label: text.say(&offer.label),
        on_press: sending(send, offer.input),
    };
    // One button changes its job, so that the focus stays on it from Check to Next.
    let main = if run.is_over() { props.onward.clone() } else { run.main_offer().map(for_offer) };
    let actions = html! {
        <>
            {way_out.clone().filter(|_| !run.is_done())}
            for Onward { label, on_press } in run.other_offers().into_iter().map(for_offer) {
                <Button class="wordy" {on_press}>{label}</Button>
            }
            if let Some(Onward { label, on_press }) = main {
                <Button class="primary" {on_press}>{label}</Button>
            }
        </>
    };
    let words = words.map(|words| text.prose(&words)).unwrap_or_default();
    let words = match run.verdict() {
        Some(Verdict::Wrong) => html! { <>{words}{props.remedy.clone()}</> },
        _ => words,
    };
    html! { <Dock {tone} live=true {actions}>{words}</Dock> }
}

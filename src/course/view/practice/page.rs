//! The question in hand, and the score.

use yew::prelude::*;

use super::card::own_result;
use super::levels::LevelPicker;
use super::restart::Restart;
use super::teachers::ForTeachers;
use super::whose::whose_is_it;
use crate::browser::own_entry;
use crate::browser::random::rng;
use crate::controls::hooks::{setting, use_kept_focus};
use crate::controls::router::use_router;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, sending};
use crate::controls::{not_kept, use_kept};
use crate::course::practice::Practice;
use crate::course::practice::{Action, Link, Plan, Sitting, View};
use crate::course::skill::Level;
use crate::course::view::lesson::{Onward, StepView, meter};
use crate::text::Fields;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
}

#[component]
pub fn PracticePage(props: &Props) -> Html {
    let (text, router, progress) = (use_text(), use_router(), use_kept::<Practice>());
    let (link, own_seed) = (use_state(|| props.link.clone()), use_state_eq(|| rng().u64(..)));
    let page = use_kept_focus(&[".say"]);
    let practice = &*progress.record;
    let sitting = practice.sitting(&link.plan, *own_seed);
    let is_own = !link.plan.is_set() || sitting.seed == *own_seed;
    use_seed_renewal(&own_seed, is_own && sitting.is_begun());
    let is_finished = is_own && sitting.current.is_none();
    use_result_address(is_finished.then(|| sitting.card.link(&link.plan)), &link);

    let restart = {
        let plan = link.plan.clone();
        progress.changing(move |practice, ()| practice.restart(&plan))
    };
    if !is_own {
        let question = whose_is_it(&text, &link.plan, setting(&own_seed, sitting.seed), restart);
        return html! { <div class="practice" ref={page}>{question}</div> };
    }

    let send = {
        let shown = sitting.clone();
        progress.changing(move |practice, action| practice.act(&shown, action))
    };
    let switch = practice.rival_of(&sitting).filter(|_| link.plan.is_set()).map(|seed| {
        let (shown, own_seed) = (sitting.clone(), own_seed.setter());
        let set_aside = progress.changing(move |practice, ()| practice.set_aside(&shown));
        set_aside.reform(move |()| own_seed.set(seed))
    });
    // Staying on the page keeps the teacher's panel where it is, with the new link in it.
    let on_set = {
        let link = link.setter();
        progress.changing(|practice, plan| practice.remember_as_made(&plan)).reform(
            move |plan: Plan| {
                router.record_new_step.emit(plan.link(View::Teacher));
                link.set(Link { plan: plan.clone(), view: View::Teacher });
                plan
            },
        )
    };
    let about = match &sitting.current {
        Some(asked) => {
            let (skill, level) = (asked.question.skill.title(), asked.question.level.number());
            t!(text, "practice.about", skill, level, top = Level::TOP.number())
        }
        None => t!(text, "practice.finished"),
    };
    // A streak leads to the next level, so a fixed level has none.
    let is_counting = link.plan.is_set() || link.plan.level.is_none();
    let for_teachers = html! {
        if practice.is_for_a_teacher(&link) {
            <ForTeachers plan={sitting.shareable_plan()} open={link.view == View::Teacher} {on_set} />
        }
    };
    // A teacher's own link opens on their panel, with the pupil's view under it.
    let (above, below) = match props.link.view {
        View::Teacher => (for_teachers, Html::default()),
        _ => (Html::default(), for_teachers),
    };
    html! {
        <div class="practice" ref={page}>
            {above}
            <div class="intro">
                <h1>{t!(text, "practice")}</h1>
                <LevelPicker practice={&progress.record} />
                <div class="standing">
                    <p>{about}</p>
                    {(sitting.current.is_some() && is_counting).then(|| meter(&text, &sitting.score()))}
                </div>
            </div>
            <div>{question(&text, &sitting, &send, &restart)}</div>
            {not_kept(&text, progress.is_unsaved)}
            if let Some(on_press) = switch {
                <div class="restart"><Button {on_press}>{t!(text, "progress-switch")}</Button></div>
            }
            if sitting.plan.is_set() && sitting.is_begun() && sitting.current.is_some() {
                <Restart on_restart={restart} />
            }
            {below}
        </div>
    }
}

/// Once the page's own sitting is erased, by any tab, the next one is somebody else's.
#[hook]
fn use_seed_renewal(seed: &UseStateHandle<u64>, has_sitting: bool) {
    let (seed, had_sitting) = (seed.setter(), use_mut_ref(|| false));
    use_effect_with(has_sitting, move |&has_sitting| {
        if had_sitting.replace(has_sitting) && !has_sitting {
            seed.set(rng().u64(..));
        }
    });
}

/// The address holds the result for as long as the pupil's own card is on screen. Its entry in the
/// history is marked, so that a reload or Back asks whose it is, like any other way to the set.
#[hook]
fn use_result_address(result: Option<Fields>, link: &Link) {
    let (record, blank) = (use_router().record, link.plan.link(link.view));
    use_effect_with(result, move |result| match result {
        Some(result) => {
            own_entry::mark();
            record.emit(result.clone());
        }
        None if own_entry::is_marked() => record.emit(blank),
        None => {}
    });
}

fn question(
    text: &Text,
    sitting: &Sitting,
    send: &Callback<Action>,
    restart: &Callback<()>,
) -> Html {
    let Some(asked) = &sitting.current else { return own_result(text, sitting, send, restart) };
    let onward = Onward { label: t!(text, "next"), on_press: sending(send, Action::Next) };
    let skip = html! {
        <Button on_press={sending(send, Action::Skip)}>{t!(text, "practice-skip")}</Button>
    };
    html! {
        <StepView key={format!("{}/{}", sitting.seed, sitting.passed)} run={&asked.run}
            send={send.reform(Action::Answer)} {onward} way_out={skip}
            news={sitting.level_change.map(|change| change.describe())} />
    }
}

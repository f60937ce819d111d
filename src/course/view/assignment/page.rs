//! An assignment whose answers are kept in the browser, which pupils may share.

use std::rc::Rc;

use yew::prelude::*;

use super::card::marked;
use super::hand_in::HandIn;
use super::restart::Restart;
use super::whose::whose_is_it;
use super::work::work;
use crate::browser::own_entry;
use crate::browser::random::rng;
use crate::controls::hooks::{setting, use_kept_focus};
use crate::controls::router::{href, use_router};
use crate::controls::text::{t, use_text};
use crate::controls::{Button, not_kept, use_kept};
use crate::course::assignment::{Assignment, Assignments};
use crate::text::Fields;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Rc<Assignment>,
    /// Whether the link says so. A teacher may hand such a link out, so that alone is not enough.
    #[prop_or_default]
    pub is_for_a_teacher: bool,
}

#[component]
pub fn AssignmentPage(Props { assignment, is_for_a_teacher }: &Props) -> Html {
    let (text, progress) = (use_text(), use_kept::<Assignments>());
    let (page, own_seed) = (use_kept_focus(&[".say"]), use_state_eq(|| rng().u64(..)));
    let go = progress.record.go(assignment, *own_seed);
    let is_own = go.seed == *own_seed;
    use_seed_renewal(&own_seed, is_own && go.is_begun());
    let result = (is_own && go.run.is_none()).then(|| go.card.link(assignment));
    use_result_address(result, assignment.link());

    let restart = {
        let assignment = assignment.clone();
        progress.changing(move |record, ()| record.restart(&assignment))
    };
    if !is_own {
        let question = whose_is_it(&text, setting(&own_seed, go.seed), restart);
        return html! { <div class="assignment" ref={page}>{question}</div> };
    }

    let send = {
        let shown = go.clone();
        progress.changing(move |record, action| record.act(&shown, action))
    };
    let switch = progress.record.rival_of(&go).map(|seed| {
        let (shown, own_seed) = (go.clone(), own_seed.setter());
        let set_aside = progress.changing(move |record, ()| record.set_aside(&shown));
        set_aside.reform(move |()| own_seed.set(seed))
    });
    let ending =
        || marked(&text, assignment, &go.card, html! { <HandIn go={go.clone()} send={&send} /> });
    html! {
        <div class="assignment" ref={page}>
            {work(&text, &go, &send).unwrap_or_else(ending)}
            {not_kept(&text, progress.is_unsaved)}
            <div class="buttons afterthoughts">
                if let Some(on_press) = switch {
                    <Button class="wordy" {on_press}>{t!(text, "progress-switch")}</Button>
                }
                if go.is_begun() {
                    <Restart on_restart={restart} />
                }
                if *is_for_a_teacher && progress.record.made().any(|made| made == assignment) {
                    <a class="button wordy" href={href(&assignment.editor_link())}>{t!(text, "teachers")}</a>
                }
            </div>
        </div>
    }
}

/// Once the page's own go is erased, by any tab, the next one is somebody else's.
#[hook]
fn use_seed_renewal(seed: &UseStateHandle<u64>, has_go: bool) {
    let (seed, had_go) = (seed.setter(), use_mut_ref(|| false));
    use_effect_with(has_go, move |&has_go| {
        if had_go.replace(has_go) && !has_go {
            seed.set(rng().u64(..));
        }
    });
}

/// The address holds the result for as long as the pupil's own card is on screen. Its entry in the
/// history is marked, so that a reload or Back asks whose it is, like any other way to the assignment.
#[hook]
fn use_result_address(result: Option<Fields>, blank: Fields) {
    let record = use_router().record;
    use_effect_with(result, move |result| match result {
        Some(result) => {
            own_entry::mark();
            record.emit(result.clone());
        }
        None if own_entry::is_marked() => record.emit(blank),
        None => {}
    });
}

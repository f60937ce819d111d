//! An assignment inside a learning platform. The platform keeps the answers, and the browser none.

use std::rc::Rc;

use yew::prelude::*;

use super::card::marked;
use super::hand_in::HandIn;
use super::work::work;
use crate::browser::random::rng;
use crate::browser::scorm::{self, Platform, Report};
use crate::controls::alert;
use crate::controls::hooks::{use_kept_focus, use_model};
use crate::controls::text::{t, use_text};
use crate::course::assignment::{Assignment, Go};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Rc<Assignment>,
}

#[component]
pub fn OnPlatform(Props { assignment }: &Props) -> Html {
    let (text, page) = (use_text(), use_kept_focus(&[".say"]));
    let platform = use_memo((), |()| Platform::connect());
    let resume = || {
        let notes = Option::as_ref(&platform).map(Platform::notes);
        let kept = notes.and_then(|notes| Go::read(assignment.clone(), &notes));
        kept.unwrap_or_else(|| Go::new(assignment.clone(), rng().u64(..)))
    };
    let (go, send) = use_model(resume, Go::apply);
    let is_reported = use_state_eq(|| true);
    use_effect_with(go.clone(), {
        let is_reported = is_reported.setter();
        move |go| {
            let is_taken = |platform: &Platform| platform.report(&report(go));
            is_reported.set(Option::as_ref(&platform).is_some_and(is_taken));
        }
    });
    let hand_in = match *is_reported {
        true => html! { <p class="hand-in">{t!(text, "platform-has-the-result")}</p> },
        false => html! { <HandIn go={Go::clone(&go)} send={&send} /> },
    };
    html! {
        <div class="assignment" ref={page}>
            if !*is_reported {
                {alert(t!(text, "platform-is-silent"))}
            }
            {work(&text, &go, &send).unwrap_or_else(|| marked(&text, assignment, &go.card, hand_in))}
        </div>
    }
}

fn report(go: &Go) -> Report {
    Report {
        notes: go.write_within(scorm::MOST_NOTES),
        percentage: go.card.percentage(&go.assignment),
        is_complete: go.is_complete(),
    }
}

//! Which date is being played, and how far it has got.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::result::{marks, result};
use crate::browser::clock::today;
use crate::controls::Button;
use crate::controls::hooks::use_kept_focus;
use crate::controls::router::{Page, href};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{not_kept, sending, use_kept};
use crate::course::attempt::Response;
use crate::course::view::lesson::{Onward, StepView};
use crate::daily::Days;
use crate::daily::{Day, DayChange, Timing};
use crate::play::view::remedy;
use crate::text::date::Date;

/// How often a page that is left open looks for midnight.
const CLOCK_MS: u32 = 10_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Today, if the link gives none.
    pub date: Option<Date>,
}

#[component]
pub fn DailyPage(props: &Props) -> Html {
    let (text, progress, today) = (use_text(), use_kept::<Days>(), use_today());
    let page = use_kept_focus(&[".dock .primary", ".board", ".primary"]);
    // Fixed on arrival, so midnight neither swaps the puzzles nor makes them late.
    let opened = *use_state(|| today);
    let (date, days) = (props.date.unwrap_or(opened), &*progress.record);
    let blank = move || Day::new(date, Timing::of(date, opened, today));
    let day = days.day_or(&blank());
    let send = progress.changing(move |days, input| days.apply(&blank(), input));
    let replay = progress.changing(move |days, ()| days.replay(&blank()));
    let not_counted = match day.timing {
        Timing::Early => Some(t!(text, "daily-early")),
        Timing::OnTheDay => None,
        Timing::Late => Some(t!(text, "daily-late")),
    };
    let unfinished =
        date.previous_day().filter(|&before| date == today && days.is_half_done(before));
    html! {
        <div ref={page}>
            <div class="lesson-heading">
                <div class="subtitled">
                    <h1>{t!(text, "page-daily")}</h1>
                    <time datetime={date.to_string()}>{date.to_string()}</time>
                </div>
                {marks(&text, &day)}
            </div>
            if let Some(reason) = not_counted {
                <div class="not-counted">
                    <p class="note">{reason}</p>
                    if days.can_replay(&blank()) {
                        <Button on_press={replay}>{t!(text, "daily-early.replay")}</Button>
                    }
                </div>
            }
            if let Some(index) = day.current() {
                {puzzle(&text, &day, index, &send)}
            } else {
                {result(&text, &day, days.streak_on(date, today), today)}
            }
            if date != today {
                <p class="aside-link"><a href={href(&Page::Daily.fields())}>{t!(text, "daily-go-to-today")}</a></p>
            }
            if let Some(yesterday) = unfinished {
                <p class="aside-link"><a href={href(&Day::link(yesterday))}>{t!(text, "daily-finish-yesterday")}</a></p>
            }
            {not_kept(&text, progress.is_unsaved)}
        </div>
    }
}

fn puzzle(text: &Text, day: &Day, index: usize, send: &Callback<DayChange>) -> Html {
    let run = Rc::new(day.run(index));
    let onward = Onward {
        label: if day.is_complete() { t!(text, "daily-see-result") } else { t!(text, "next") },
        on_press: sending(send, DayChange::GoOn),
    };
    let send = send.clone();
    let send = move |response| {
        if let Response::Play(mv) = response {
            send.emit(DayChange::Play(index, mv));
        }
    };
    let remedy = remedy(text, &run.step.settings);
    html! { <StepView {run} {send} {onward} {remedy} news={None} way_out={None} /> }
}

#[hook]
fn use_today() -> Date {
    let date = use_state_eq(today);
    let set_date = date.setter();
    use_effect_with((), |()| {
        let clock = Interval::new(CLOCK_MS, move || set_date.set(today()));
        move || drop(clock)
    });
    *date
}

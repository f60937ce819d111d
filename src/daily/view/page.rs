//! Which date is being played, and how far it has got.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::puzzle::Puzzle;
use super::result::{marks, result};
use crate::browser::clock::today;
use crate::controls::Button;
use crate::controls::hooks::use_kept_focus;
use crate::controls::router::{Page, href};
use crate::controls::text::{t, use_text};
use crate::controls::{not_kept, use_kept};
use crate::daily::Days;
use crate::daily::{Day, Timing};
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
                <Puzzle day={day.clone()} {index} {send} />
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

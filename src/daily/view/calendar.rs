//! A month of days, each lit if it was played and each a link to its five.

use std::iter::successors;

use time::Duration;
use yew::prelude::*;

use crate::browser::clock::in_words;
use crate::controls::hooks::setting;
use crate::controls::router::href;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Icon, icon, use_kept};
use crate::daily::{Day, Days, PUZZLES};
use crate::text::date::Date;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The date of the page.
    pub shown: Date,
    pub today: Date,
}

fn first_of_month(date: Date) -> Date {
    date.replace_day(1).unwrap_or(date)
}

#[component]
pub fn Calendar(&Props { shown, today }: &Props) -> Html {
    let (text, days) = (use_text(), use_kept::<Days>().record.clone());
    let month = use_state_eq(|| first_of_month(shown.min(today)));
    let from = |first: Date| successors(Some(first), |date| date.next_day());
    let earlier = first_of_month(month.previous_day().unwrap_or(*month));
    let later =
        from(*month).find(|date| date.month() != month.month()).filter(|&first| first <= today);
    let blanks = month.weekday().number_days_from_monday();
    let monday =
        today.saturating_sub(Duration::days(today.weekday().number_days_from_monday().into()));
    let words = |date, parts| in_words(date, text.language(), parts);
    html! {
        <section class="calendar" aria-label={t!(text, "daily-calendar")}>
            <div class="month">
                <Button class="square" label={t!(text, "daily-calendar.earlier")} repeatable=true on_press={setting(&month, earlier)}>
                    {icon(Icon::Left)}
                </Button>
                <h2 aria-live="polite" translate="no">{words(*month, &[("month", "long"), ("year", "numeric")])}</h2>
                <Button class="square" label={t!(text, "daily-calendar.later")} repeatable=true disabled={later.is_none()}
                    on_press={setting(&month, later.unwrap_or(*month))}>
                    {icon(Icon::Right)}
                </Button>
            </div>
            <div class="dates" translate="no">
                for weekday in from(monday).take(7) {
                    <span aria-hidden="true">{words(weekday, &[("weekday", "narrow")])}</span>
                }
                for _ in 0..blanks {
                    <span />
                }
                for date in from(*month).take_while(|date| date.month() == month.month()) {
                    if date > today {
                        <span>{date.day()}</span>
                    } else {
                        {day(&text, date, &days.marks_on(date), date == shown)}
                    }
                }
            </div>
        </section>
    }
}

fn day(text: &Text, day: Date, marks: &[bool], is_shown: bool) -> Html {
    let (date, score) = (
        in_words(day, text.language(), &[("day", "numeric"), ("month", "long")]),
        marks.iter().filter(|&&is_right| is_right).count(),
    );
    let (class, label) = match marks.len() {
        0 => ("", date.into()),
        PUZZLES => (
            if score == PUZZLES { "perfect" } else { "played" },
            t!(text, "daily-calendar.played", date, score, all = PUZZLES),
        ),
        _ => ("begun", t!(text, "daily-calendar.begun", date)),
    };
    html! { <a {class} href={href(&Day::link(day))} aria-label={label} aria-current={is_shown.then_some("date")}>{day.day()}</a> }
}

//! How the day went: a mark for each puzzle, the streak, and the lines to share.

use yew::prelude::*;

use crate::browser::address;
use crate::browser::clock::in_words;
use crate::controls::router::href;
use crate::controls::text::{Text, t};
use crate::controls::{Icon, SendButton, icon};
use crate::daily::{Day, Days, PUZZLES};
use crate::play::mood::Mood;
use crate::play::status;
use crate::play::view::speaking;
use crate::text::date::Date;
use crate::text::list::joined;
use crate::text::msg;

pub fn date(text: &Text, date: Date) -> Html {
    let words = in_words(
        date,
        text.language(),
        &[("weekday", "long"), ("day", "numeric"), ("month", "long")],
    );
    html! { <time datetime={date.to_string()} translate="no">{words}</time> }
}

pub fn marks(text: &Text, day: &Day) -> Html {
    let marks = day.marks();
    let mark = |index: usize| {
        let number = index + 1;
        let (class, label, face) = match marks.get(index) {
            Some(true) => ("done", t!(text, "daily-mark.right", number), icon(Icon::Check)),
            Some(false) => ("missed", t!(text, "daily-mark.wrong", number), icon(Icon::Cross)),
            None => ("", t!(text, "daily-mark", number), html! { {number} }),
        };
        html! {
            <span class={classes!("bulb", class)} role="img" aria-label={label}
                aria-current={(day.current() == Some(index)).then_some("step")}>
                {face}
            </span>
        }
    };
    html! { <div class="bulbs">{for (0..PUZZLES).map(mark)}</div> }
}

pub fn standing(text: &Text, days: &Days, today: Date, minutes_left: u32) -> Html {
    let wait = format!("{}:{:02}", minutes_left / 60, minutes_left % 60);
    html! {
        <dl class="figures">
            <div><dt>{t!(text, "daily-standing.streak")}</dt><dd>{days.streak(today)}</dd></div>
            <div><dt>{t!(text, "daily-standing.best")}</dt><dd>{days.best_streak()}</dd></div>
            <div><dt>{t!(text, "daily-standing.wait")}</dt><dd>{wait}</dd></div>
        </dl>
    }
}

pub fn result(text: &Text, days: &Days, day: &Day, today: Date) -> Html {
    let (score, bonus) = (day.score(), days.bonus(day.date));
    let (mood, verdict) = match PUZZLES - score {
        0 => (Mood::Beaten, msg!("daily-verdict.perfect")),
        1 => (Mood::Worried, msg!("daily-verdict.good", score)),
        2 | 3 => (Mood::Calm, msg!("daily-verdict.fair", score)),
        _ => (Mood::Sly, msg!("daily-verdict.poor", score)),
    };
    let game = status::title(&bonus.step.settings.start);
    let bonus_label = match (bonus.is_done(), bonus.is_over()) {
        (true, _) => t!(text, "daily-bonus.won", game),
        (false, true) => t!(text, "daily-bonus.lost", game),
        (false, false) => t!(text, "daily-bonus", game),
    };
    let lines = day.result(days.streak_on(day.date, today), bonus.is_done());
    html! {
        <div class="daily-result">
            {speaking(mood, text.prose(&verdict), None)}
            <div class="cabinet">
                {date(text, day.date)}
                {marks(text, day)}
                <a class={classes!("button", "bonus", "star", bonus.is_done().then_some("earned"))}
                    href={href(&Day::link(day.date).with("bonus", "on"))}>
                    {icon(Icon::Star)}<span>{bonus_label}</span>
                </a>
            </div>
            <div class="ways">
                <SendButton label={t!(text, "daily-share.button")} words={joined(lines.iter().map(|line| text.say(line)), "\n")}
                    link={address::link(&Day::link(day.date))} />
            </div>
        </div>
    }
}

//! How the day went: a mark for each puzzle, the streak, and the lines to share.

use yew::prelude::*;

use crate::browser::address;
use crate::controls::router::{Page, href};
use crate::controls::text::{Text, t};
use crate::controls::{Icon, SendButton, icon};
use crate::daily::{Day, PUZZLES};
use crate::play::manner::Mood;
use crate::play::view::Nimatron;
use crate::text::date::Date;
use crate::text::list::joined;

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
            <span class={classes!("badge", class)} role="img" aria-label={label}
                aria-current={(day.current() == Some(index)).then_some("step")}>
                {face}
            </span>
        }
    };
    html! { <div class="trail marks">{for (0..PUZZLES).map(mark)}</div> }
}

pub fn result(text: &Text, day: &Day, streak: Option<usize>, today: Date) -> Html {
    let score = day.score();
    let mood = match PUZZLES - score {
        0 => Mood::Beaten,
        1 | 2 => Mood::Worried,
        _ => Mood::Sly,
    };
    let lines = day.result(streak).into_iter().map(|line| text.say(&line));
    html! {
        <div class="card daily-result">
            <Nimatron {mood} />
            <h2>{t!(text, "daily-score", score, all = PUZZLES)}</h2>
            if let Some(streak) = streak {
                <strong>{t!(text, "daily-streak", streak)}</strong>
            }
            if streak.is_some() && day.date == today {
                <p>{t!(text, "daily-tomorrow")}</p>
            }
            <div class="buttons">
                <SendButton label={t!(text, "daily-share.button")} words={joined(lines, "\n")}
                    link={address::link(&Day::link(day.date))} />
                <a class="button" href={href(&Page::Ladder.fields())}>{t!(text, "way-to-ladder")}</a>
            </div>
        </div>
    }
}

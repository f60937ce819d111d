//! How the day went: a mark for each puzzle, the streak, and the lines to share.

use yew::prelude::*;

use crate::browser::address;
use crate::course::daily::{Day, PUZZLES};
use crate::course::date::Date;
use crate::play::manner::Mood;
use crate::text::list::joined;
use crate::ui::controls::{Icon, icon};
use crate::ui::game::Nimatron;
use crate::ui::router::{Page, href};
use crate::ui::share::SendButton;
use crate::ui::text::{Text, t};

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

//! The ways on from Play: the ladder, today's five and the course.

use yew::prelude::*;

use crate::board::view::figures::miniature::miniature;
use crate::browser::clock::today;
use crate::browser::storage::LocalStorage;
use crate::controls::part::{part, use_part};
use crate::controls::router::{Page, href};
use crate::controls::text::{Text, t, use_text};
use crate::daily::PUZZLES;
use crate::progress::Progress;
use crate::progress::view::use_progress;
use crate::store::{Record, Storage};
use crate::text::{Fields, Message, msg};
use crate::variants::Layer;

part!(WELCOME_BACK: fn() -> Html = welcome_back, in course);

/// Only someone with progress waits for the course to be offered their own next steps.
#[component]
pub fn Ways() -> Html {
    let (text, has_progress) =
        (use_text(), use_state(|| LocalStorage.get(Progress::KEY).is_some()));
    if *has_progress {
        html! { <LaterWays /> }
    } else {
        for_a_newcomer(&text)
    }
}

#[component]
fn LaterWays() -> Html {
    let text = use_text();
    use_part(&WELCOME_BACK).map_or_else(|_| for_a_newcomer(&text), |ways| ways())
}

fn for_a_newcomer(text: &Text) -> Html {
    ways(text, (msg!("way-to-ladder"), Page::Ladder.fields()), None, &[])
}

fn welcome_back() -> Html {
    html! { <WelcomeBack /> }
}

#[component]
fn WelcomeBack() -> Html {
    let (text, progress) = (use_text(), use_progress().record);
    let climb = match progress.ladder.next_stop() {
        Some(stop) => (stop.invitation(), stop.link()),
        None => (msg!("way-to-ladder"), Page::Ladder.fields()),
    };
    let (marks, streak) = (progress.days.marks_on(today()), progress.days.streak(today()));
    let done = msg!("way-to-daily.done", done = marks.len(), all = PUZZLES);
    let news = done.then((streak > 0).then(|| msg!("way-to-daily.streak", streak)));
    ways(&text, climb, Some(news), &marks)
}

fn ways(
    text: &Text,
    (label, link): (Message, Fields),
    daily_news: Option<Message>,
    marks: &[bool],
) -> Html {
    let lamp = |index| html! { <i class={classes!((marks.get(index) == Some(&true)).then_some("lit"))} /> };
    html! {
        <>
            <a class="button primary" href={href(&link)}>{text.say(&label)}</a>
            <a class={classes!("teaser", daily_news.is_some().then_some("due"))} href={href(&Page::Daily.fields())}>
                <span class="cover lamps">{for (0..PUZZLES).map(lamp)}</span>
                <strong>{t!(text, "way-to-daily")}</strong>{" "}
                <span>{text.say(&daily_news.unwrap_or(msg!("way-to-daily.fresh")))}</span>
            </a>
            <a class="teaser" href={href(&Page::Learn.fields())}>
                <span class="cover">{miniature(&[5, 3], Layer::Bundles)}</span>
                <strong>{t!(text, "way-to-course")}</strong>{" "}
                <span>{t!(text, "way-to-course.about")}</span>
            </a>
        </>
    }
}

//! Every level as a link, by chapter, with its stars and what is next.

use yew::prelude::*;

use super::stars;
use crate::controls::Intro;
use crate::controls::router::{Page, href};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{not_kept, use_kept};
use crate::course::view::lesson::coin;
use crate::ladder::{Ladder, Level, Star};
use crate::play::manner::Mood;
use crate::play::view::Nimatron;

#[component]
pub fn LadderMap() -> Html {
    let (text, progress) = (use_text(), use_kept::<Ladder>());
    let (ladder, next) = (&*progress.record, progress.record.next_level());
    let (stars, all) = (ladder.star_count(), Level::all().count() * Star::all().count());
    let has_coin =
        Level::all().any(|level| level.wins_the_coin() && ladder.stars(level).has(Star::Win));
    html! {
        <>
            <Intro title={t!(text, "ladder")} about={t!(text, "ladder.about")}>{progress.button.clone()}</Intro>
            {not_kept(&text, progress.is_unsaved)}
            <div class="card ladder-lobby">
                <Nimatron mood={if next.is_some() { Mood::Sly } else { Mood::Beaten }} />
                <div class="stack">
                    <strong>{t!(text, "ladder.stars", stars, all)}</strong>
                    <div class="buttons">
                        if let Some(level) = next {
                            <a class="button primary" href={href(&level.write())}>
                                {t!(text, "ladder-play", number = level.number())}
                            </a>
                        }
                        <a class="button" href={href(&Page::Daily.fields())}>{t!(text, "page-daily")}</a>
                    </div>
                </div>
                if has_coin {
                    {coin(&text)}
                }
            </div>
            for chapter in Level::chapters() {
                <section class="lessons chapter">
                    <h2>{text.say(&chapter[0].chapter())}</h2>
                    <ol>{for chapter.iter().map(|&level| entry(&text, ladder, level, next == Some(level)))}</ol>
                </section>
            }
        </>
    }
}

fn entry(text: &Text, ladder: &Ladder, level: Level, is_next: bool) -> Html {
    let stars = ladder.stars(level);
    html! {
        <li>
            <a class={classes!(is_next.then_some("next"))} href={href(&level.write())}>
                <span class={classes!("badge", stars.has(Star::Win).then_some("done"))}>{level.number()}</span>
                <strong>{text.say(&level.title())}</strong>
                if is_next {
                    <span class="up-next">{t!(text, "ladder-up-next")}</span>
                } else {
                    {stars::in_a_row(text, stars)}
                }
            </a>
        </li>
    }
}

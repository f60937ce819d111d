//! The map of the Fair: a place for each chapter, and one path of lamps through them all.

use web_sys::Element;
use yew::prelude::*;

use super::landmarks::landmark;
use super::stars;
use crate::browser::dom;
use crate::controls::router::href;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Icon, Intro, icon, not_kept, use_kept};
use crate::course::view::lesson::coin;
use crate::ladder::{Chapter, Ladder, Level, Scene, Star, Stop};

#[component]
pub fn LadderMap() -> Html {
    let (text, progress, map) = (use_text(), use_kept::<Ladder>(), use_node_ref());
    use_effect_with(map.clone(), |map| {
        map.cast::<Element>().inspect(|map| dom::reveal_soon(map, ".next"));
    });
    let (ladder, next) = (&*progress.record, progress.record.next_stop());
    let (stars, all) = (ladder.star_count(), Level::all().count() * Star::all().count());
    let has_coin =
        Level::all().any(|level| level.wins_the_coin() && ladder.stars(level).has(Star::Win));
    html! {
        <>
            <Intro title={t!(text, "ladder")} about={t!(text, "ladder.about")}>
                <span class="star earned star-count" role="img" aria-label={t!(text, "ladder.stars", stars, all)}>
                    {icon(Icon::Star)}<span>{stars}</span>
                </span>
                {progress.button.clone()}
            </Intro>
            {not_kept(&text, progress.is_unsaved)}
            <div class="cabinet fair" ref={map}>
                {for Chapter::all().iter().map(|chapter| district(&text, ladder, chapter, next))}
            </div>
            if let Some(stop) = next {
                <div class="under-thumb"><a class="button primary wide" href={href(&stop.link())}>{text.say(&stop.invitation())}</a></div>
            }
            if has_coin {
                {coin(&text)}
            }
        </>
    }
}

/// Where each stop lies in its district, in percent. The path enters and leaves at half height.
fn places(count: usize) -> Vec<(usize, usize)> {
    (0..count).map(|index| (9 + index * 82 / (count - 1).max(1), [30, 64][index % 2])).collect()
}

fn district(text: &Text, ladder: &Ladder, chapter: &Chapter, next: Option<Stop>) -> Html {
    let (stops, is_won) = (chapter.stops(), |&level: &Level| ladder.has_passed(Stop::Level(level)));
    let places = places(stops.len());
    let points = [&[(0, 50)], &*places, &[(100, 50)]].concat();
    let stretch = |(index, ends): (usize, &[(usize, usize)])| {
        let ((x1, y1), (x2, y2)) = (ends[0], ends[1]);
        let is_walked = ladder.has_passed(stops[index.saturating_sub(1)]);
        let middle = (x1 + x2) / 2;
        html! { <path class={classes!(is_walked.then_some("walked"))} d={format!("M{x1} {y1}C{middle} {y1} {middle} {y2} {x2} {y2}")} /> }
    };
    let is_done = chapter.levels.iter().all(is_won);
    html! {
        <section class={classes!("district", chapter.levels.last().is_some_and(is_won).then_some("walked"))}>
            {landmark(chapter, is_done)}
            <h2><span>{text.say(&chapter.place())}</span>{" "}<small>{text.say(&chapter.title())}</small></h2>
            <div class="way">
                <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                    {for points.windows(2).enumerate().map(stretch)}
                </svg>
                <ol>
                    for (&stop, (x, y)) in stops.iter().zip(places) {
                        <li ~style={format!("--x:{x};--y:{y}")}>{lamp(text, ladder, stop, next == Some(stop))}</li>
                    }
                </ol>
            </div>
        </section>
    }
}

fn lamp(text: &Text, ladder: &Ladder, stop: Stop, is_next: bool) -> Html {
    let is_passed = ladder.has_passed(stop);
    let (face, title, stars) = match stop {
        Stop::Level(level) => {
            let stars = is_passed.then(|| stars::in_a_row(text, ladder.stars(level)));
            (html! { <span>{level.number()}</span> }, level.title(), stars)
        }
        Stop::Scene(Scene::Goggles) => (icon(Icon::Goggles), Scene::Goggles.title(), None),
        Stop::Scene(Scene::Bits) => (icon(Icon::Xor), Scene::Bits.title(), None),
    };
    html! {
        <a class={classes!("stop", matches!(stop, Stop::Scene(_)).then_some("scene"), is_passed.then_some("passed"), is_next.then_some("next"))} href={href(&stop.link())}
            title={text.say(&title)} aria-current={is_next.then_some("step")}>
            {face}{" "}<span class="unseen">{text.say(&title)}</span>{stars.unwrap_or_default()}
        </a>
    }
}

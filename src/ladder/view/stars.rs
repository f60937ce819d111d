//! A level's stars. One that is earned is solid, and the others are outlines.

use yew::prelude::*;

use crate::controls::text::{Text, t};
use crate::controls::{Icon, icon};
use crate::ladder::{Star, Stars};

fn star(is_earned: bool) -> Html {
    html! { <span class={classes!("star", is_earned.then_some("earned"))}>{icon(Icon::Star)}</span> }
}

pub fn in_a_row(text: &Text, stars: Stars) -> Html {
    html! {
        <span class="stars" role="img" aria-label={t!(text, "stars-earned", count = stars.count())}>
            {for Star::all().map(|one| star(stars.has(one)))}
        </span>
    }
}

pub fn with_labels(text: &Text, stars: Stars) -> Html {
    html! {
        <ul class="star-list">
            for one in Star::all() {
                <li>
                    {star(stars.has(one))}
                    <span>{text.say(&one.label())}</span>
                    <span class="unseen">
                        {if stars.has(one) { t!(text, "star-earned") } else { t!(text, "star-not-earned") }}
                    </span>
                </li>
            }
        </ul>
    }
}

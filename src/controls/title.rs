//! The heading of one lesson or one level, with the way back to all of them.

use yew::prelude::*;

use super::icon::{Icon, icon};
use super::router::href;
use crate::text::Fields;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// Which of how many it is.
    pub place: AttrValue,
    /// Where the arrow leads.
    pub list: Fields,
    pub list_label: AttrValue,
}

#[component]
pub fn Title(Props { title, place, list, list_label }: &Props) -> Html {
    html! {
        <div class="lesson-title">
            <a href={href(list)} aria-label={list_label} title={list_label}>{icon(Icon::Left)}</a>
            <h1>{title}</h1>
            <p>{place}</p>
        </div>
    }
}

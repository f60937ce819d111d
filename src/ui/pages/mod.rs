//! The site's pages, and which one a link asks for.

mod analyze;
pub mod bad_link;
mod embed;
mod learn;
mod move_list;
mod picker;
mod play;
mod practice;
mod setup;
mod worksheet;

use yew::prelude::*;

use self::analyze::AnalyzePage;
use self::embed::EmbedPage;
use self::learn::LearnPage;
use self::play::PlayPage;
use self::practice::PracticePage;
use super::tags::{Tag, div, p, tag};
use super::widget::{Notice, Widget};
use crate::course::embed::Kind;
use crate::course::lesson::Place;
use crate::course::practice::Plan;
use crate::play::analysis::Analysis;
use crate::play::fields::{Choice, Fields, Refusal};
use crate::play::settings::{BOARD_LIMITS, Settings, Theme};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    Play,
    Learn,
    Practice,
    Analyze,
    Embed,
}

impl Choice for Page {
    const ALL: &'static [(&'static str, Self)] = &[
        ("play", Self::Play),
        ("learn", Self::Learn),
        ("practice", Self::Practice),
        ("analyze", Self::Analyze),
        ("embed", Self::Embed),
    ];
}

pub fn view(fields: &Fields, record: &Callback<Fields>) -> Result<Html, Refusal> {
    fields.choice::<Theme>("theme")?;
    let page = fields.choice("page")?.unwrap_or_default();
    let widget = match page {
        Page::Play => Some(Kind::Game),
        Page::Learn => fields.typed("lesson").map(|_| Kind::Lesson),
        Page::Analyze => fields.typed("view").map(|_| Kind::Sum),
        Page::Practice | Page::Embed => None,
    };
    if let (Some(true), Some(kind)) = (fields.choice("bare")?, widget) {
        return Ok(framed_widget(kind, fields, record.clone()));
    }
    Ok(match page {
        Page::Embed => {
            let props = embed::Props::read(fields)?;
            html! { <EmbedPage ..props /> }
        }
        Page::Play => html! { <PlayPage settings={Settings::read(fields, BOARD_LIMITS)?} /> },
        Page::Learn => html! { <LearnPage place={Place::read(fields)?} /> },
        Page::Practice => match Plan::read(fields)? {
            plan if plan.worksheet => worksheet::view(&plan),
            plan => html! { <PracticePage {plan} /> },
        },
        Page::Analyze => html! { <AnalyzePage analysis={Analysis::read(fields)?} /> },
    })
}

fn framed_widget(kind: Kind, fields: &Fields, record: Callback<Fields>) -> Html {
    let notify = Callback::from(move |notice| {
        if let Notice::Changed(_, state) = notice {
            record.emit(kind.page().and(&state));
        }
    });
    html! { <Widget kind={Some(kind)} attributes={kind.own(fields)} {notify} /> }
}

/// A link to another page of the site.
pub fn href(fields: &Fields) -> String {
    format!("?{}", fields.to_query())
}

/// A page's heading, a control beside it, and a line under both.
fn intro(title: &str, control: Option<Tag>, about: &str) -> Tag {
    div("intro").child(tag("h1").child(title)).child(control).child(p(about))
}

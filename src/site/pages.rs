//! Which page a link asks for, and which part of the program draws it.

use yew::prelude::*;

use super::ways::Ways;
use super::{course_pages, tool_pages};
use crate::board::view as board;
use crate::controls::part::{Part, part, use_part, use_part_if_any};
use crate::controls::router::Page;
use crate::controls::text::{t, use_text};
use crate::controls::{BadLink, alert};
use crate::play::settings::BOARD_LIMITS;
use crate::play::view::play_page;
use crate::store::theme::Theme;
use crate::text::{Fields, Problem, Refusal};
use crate::variants::read_start;
use crate::widgets::view::{self as widgets, FramedPage, FramedWidget};
use crate::widgets::{Kind, Widget};

type DrawPage = fn(Page, &Fields) -> Result<Html, Refusal>;

part!(FRAME: fn(&Fields) -> Html = framed, in figures);
part!(COURSE: DrawPage = course_pages::page, in course);
part!(TOOLS: DrawPage = tool_pages::page, in tools);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Result<Fields, Problem>,
}

#[component]
pub fn CurrentPage(Props { link }: &Props) -> Html {
    let text = use_text();
    let frame = use_part_if_any(link.as_ref().is_ok_and(is_a_frame).then_some(&FRAME));
    let fields = match link {
        Ok(fields) => fields,
        Err(problem) => return html! { <BadLink problem={problem.clone()} /> },
    };
    if let Some(frame) = frame {
        return frame.map_or_else(|meanwhile| meanwhile, |frame| frame(fields));
    }
    let lost = fields.is_marked_incomplete().then(|| alert(t!(text, "link-incomplete")));
    html! { <>{lost.unwrap_or_default()}{page(fields)}</> }
}

fn is_a_frame(fields: &Fields) -> bool {
    fields.choice("bare") == Ok(Some(true))
}

fn page(fields: &Fields) -> Html {
    match part_for(fields) {
        Some(_) => html! { <LaterPage fields={fields.clone()} /> },
        None => drawn(fields, |_, fields| play_page(fields, html! { <Ways /> })),
    }
}

fn framed(fields: &Fields) -> Html {
    match framed_kind(fields).zip(fields.choice::<Theme>("theme").ok()) {
        Some((kind, theme)) => {
            let widget = Widget::read(kind, fields).map_err(|refusal| refusal.problem);
            html! { <FramedWidget {widget} theme={theme.unwrap_or_default()} /> }
        }
        None => html! { <FramedPage>{page(fields)}</FramedPage> },
    }
}

#[derive(PartialEq, Properties)]
struct LaterProps {
    fields: Fields,
}

#[component]
fn LaterPage(LaterProps { fields }: &LaterProps) -> Html {
    let page = use_part(part_for(fields).unwrap_or(&COURSE));
    page.map_or_else(|meanwhile| meanwhile, |page| drawn(fields, page))
}

fn drawn(fields: &Fields, draw: DrawPage) -> Html {
    let page = || {
        fields.choice::<Theme>("theme")?;
        fields.choice::<bool>("bare")?;
        draw(Page::read(fields)?, fields)
    };
    page().unwrap_or_else(|Refusal { field, problem }| html! { <BadLink {problem} fields={fields.clone()} {field} /> })
}

/// The part that a link's page is in. Play is in none.
fn part_for(fields: &Fields) -> Option<&'static Part<DrawPage>> {
    match Page::read(fields).ok()? {
        Page::Play => None,
        Page::Assignment if fields.choice("worksheet") == Ok(Some(true)) => Some(&TOOLS),
        Page::Ladder | Page::Daily | Page::Learn | Page::Practice | Page::Assignment => {
            Some(&COURSE)
        }
        Page::Teach | Page::Markbook | Page::Analyze | Page::Embed | Page::Figure => Some(&TOOLS),
    }
}

/// The kind of widget that a link stands for in a frame, if it stands for one.
fn framed_kind(fields: &Fields) -> Option<Kind> {
    match Page::read(fields).ok()? {
        Page::Play => Some(Kind::Game),
        Page::Learn if fields.typed("lesson").is_some() => Some(Kind::Lesson),
        Page::Analyze if fields.typed("view").is_some() => Some(Kind::Sum),
        Page::Figure => Some(fields.choice("widget").ok()?.unwrap_or_default()),
        _ => None,
    }
}

/// Loads what the link's page needs. If that fails, the page says so and offers to try again.
pub async fn load_for(fields: &Fields) {
    if is_a_frame(fields) {
        FRAME.load().await;
    }
    if let Some(kind) = framed_kind(fields).filter(|_| is_a_frame(fields)) {
        if let Ok(widget) = Widget::read(kind, fields) {
            widgets::load_for(&widget).await;
        }
    } else if let Some(part) = part_for(fields) {
        part.load().await;
    } else if let Ok(start) = read_start(fields, BOARD_LIMITS) {
        board::load_for(&start).await;
    }
}

/// One way into each part, so that nothing waits for a download.
pub async fn load_all() {
    FRAME.load().await;
    COURSE.load().await;
    TOOLS.load().await;
}

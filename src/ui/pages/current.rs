//! Which page a link asks for.

use yew::prelude::*;

use super::analyze::AnalyzePage;
use super::bad_link::BadLink;
use super::daily::DailyPage;
use super::embed::EmbedPage;
use super::figure::FigurePage;
use super::ladder::{LadderMap, LevelPage};
use super::learn::LearnPage;
use super::play::{self, PlayPage};
use super::practice::{PracticePage, ResultPage};
use super::teach::{CardsToCut, TeachPage};
use crate::browser::address;
use crate::course::date;
use crate::course::ladder::Level;
use crate::course::lesson::Place;
use crate::course::plans::{LessonPlan, Sheet};
use crate::course::practice::{Card, Link};
use crate::embed::{Editor, Kind, Widget};
use crate::play::analysis::{Desk, View};
use crate::play::theme::Theme;
use crate::text::{Fields, Problem, Refusal};
use crate::ui::controls::alert;
use crate::ui::router::Page;
use crate::ui::text::{t, use_text};
use crate::ui::widget::{FramedPage, FramedWidget};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Result<Fields, Problem>,
}

#[component]
pub fn CurrentPage(Props { link }: &Props) -> Html {
    let text = use_text();
    let fields = match link {
        Ok(fields) => fields,
        Err(problem) => return html! { <BadLink problem={problem.clone()} /> },
    };
    let page_or_refusal = || {
        page(fields).unwrap_or_else(|Refusal { field, problem }| {
            html! { <BadLink {problem} fields={fields.clone()} {field} /> }
        })
    };
    if fields.choice("bare") != Ok(Some(true)) {
        let lost = fields.is_marked_incomplete().then(|| alert(t!(text, "link-incomplete")));
        return html! { <>{lost.unwrap_or_default()}{page_or_refusal()}</> };
    }
    framed_widget(fields).unwrap_or_else(|| html! { <FramedPage>{page_or_refusal()}</FramedPage> })
}

/// The widget that a bare link stands for, if it stands for one.
fn framed_widget(fields: &Fields) -> Option<Html> {
    let kind = match fields.choice("page").ok()?.unwrap_or_default() {
        Page::Play => Kind::Game,
        Page::Learn if fields.typed("lesson").is_some() => Kind::Lesson,
        Page::Analyze if fields.typed("view").is_some() => Kind::Sum,
        Page::Figure => fields.choice("widget").ok()?.unwrap_or_default(),
        _ => return None,
    };
    let theme: Theme = fields.choice("theme").ok()?.unwrap_or_default();
    let widget = Widget::read(kind, fields).map_err(|refusal| refusal.problem);
    Some(html! { <FramedWidget {widget} {theme} /> })
}

fn page(fields: &Fields) -> Result<Html, Refusal> {
    fields.choice::<Theme>("theme")?;
    fields.choice::<bool>("bare")?;
    Ok(match fields.choice("page")?.unwrap_or_default() {
        Page::Play => html! { <PlayPage settings={play::read(fields)?} /> },
        Page::Ladder => match Level::read(fields)? {
            Some(level) => html! { <LevelPage {level} /> },
            None => html! { <LadderMap /> },
        },
        Page::Daily => html! { <DailyPage date={fields.parse("date", date::read)?} /> },
        Page::Learn => html! { <LearnPage place={Place::read(fields)?} /> },
        Page::Practice => {
            let link = Link::read(fields)?;
            match Card::read(fields, &link.plan)? {
                Some(card) => html! { <ResultPage plan={link.plan} {card} /> },
                None => html! { <PracticePage {link} /> },
            }
        }
        Page::Teach => match fields.choice("sheet")? {
            Some(Sheet::Cards) => html! { <CardsToCut /> },
            None => {
                html! { <TeachPage plan={fields.choice::<LessonPlan>("plan")?.unwrap_or_default()} /> }
            }
        },
        Page::Analyze => {
            // A link to a `<nim-sum>` names the view as its attribute does.
            let of_widget = fields.choice("view").ok().flatten();
            let view: View = fields.choice("figure")?.or(of_widget).unwrap_or_default();
            html! { <AnalyzePage desk={Desk::read(fields)?} {view} /> }
        }
        Page::Embed => html! { <EmbedPage editor={Editor::read(fields, address::folder())?} /> },
        Page::Figure => {
            let kind = fields.choice("widget")?.unwrap_or_default();
            html! { <FigurePage widget={Widget::read(kind, fields)?} /> }
        }
    })
}

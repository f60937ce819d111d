//! The pages for teachers and writers, which load with the tools.

use yew::prelude::*;

use crate::analyze::Analysis;
use crate::analyze::view::AnalyzePage;
use crate::browser::address;
use crate::classroom::view::{CardsToCut, TeachPage, Worksheet};
use crate::classroom::{LessonPlan, Sheet};
use crate::controls::router::Page;
use crate::course::practice::Link;
use crate::embed::Editor;
use crate::embed::view::{EmbedPage, FigurePage};
use crate::text::{Fields, Refusal};
use crate::widgets::Widget;

pub fn page(page: Page, fields: &Fields) -> Result<Html, Refusal> {
    Ok(match page {
        Page::Practice => html! { <Worksheet plan={Link::read(fields)?.plan} /> },
        Page::Teach => match fields.choice("sheet")? {
            Some(Sheet::Cards) => html! { <CardsToCut /> },
            None => {
                html! { <TeachPage plan={fields.choice::<LessonPlan>("plan")?.unwrap_or_default()} /> }
            }
        },
        Page::Analyze => html! { <AnalyzePage analysis={Analysis::read(fields)?} /> },
        Page::Embed => html! { <EmbedPage editor={Editor::read(fields, address::folder())?} /> },
        _ => {
            let kind = fields.choice("widget")?.unwrap_or_default();
            html! { <FigurePage widget={Widget::read(kind, fields)?} /> }
        }
    })
}

//! The pages for teachers and writers, which load with the tools.

use yew::prelude::*;

use crate::analyze::Analysis;
use crate::analyze::view::AnalyzePage;
use crate::browser::address;
use crate::classroom::view::{CardsToCut, MarkbookPage, Presenter, TeachPage, Worksheet};
use crate::classroom::{Sheet, Subject, read_assignment};
use crate::controls::router::Page;
use crate::course::assignment::Assignments;
use crate::embed::Editor;
use crate::embed::view::{EmbedPage, FigurePage};
use crate::progress::view::Keep;
use crate::text::{Fields, Refusal};
use crate::widgets::Widget;

pub fn page(page: Page, fields: &Fields) -> Result<Html, Refusal> {
    Ok(match page {
        Page::Assignment => html! { <Worksheet assignment={read_assignment(fields)?} /> },
        Page::Teach => {
            let subject = Subject::read(fields)?;
            match (fields.choice("sheet")?, subject.read_slide(fields)?) {
                (Some(Sheet::Cards), _) => html! { <CardsToCut /> },
                (None, Some(slide)) => {
                    html! { <Presenter {subject} {slide} from={fields.choice("from")?} /> }
                }
                (None, None) => {
                    html! { <Keep<Assignments>><TeachPage {subject} /></Keep<Assignments>> }
                }
            }
        }
        Page::Markbook => html! { <MarkbookPage /> },
        Page::Analyze => html! { <AnalyzePage analysis={Analysis::read(fields)?} /> },
        Page::Embed => html! { <EmbedPage editor={Editor::read(fields, address::folder())?} /> },
        _ => {
            let kind = fields.choice("widget")?.unwrap_or_default();
            html! { <FigurePage widget={Widget::read(kind, fields)?} /> }
        }
    })
}

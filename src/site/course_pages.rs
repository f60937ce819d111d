//! The pages that keep progress, and load with the course.

use yew::prelude::*;

use crate::controls::router::Page;
use crate::course::lesson::Place;
use crate::course::practice::{Card, Link, Practice};
use crate::course::steps_taken::StepsTaken;
use crate::course::view::learn::LearnPage;
use crate::course::view::practice::{PracticePage, ResultPage};
use crate::daily::Days;
use crate::daily::view::DailyPage;
use crate::ladder::view::{LadderMap, LevelPage};
use crate::ladder::{Ladder, Level};
use crate::progress::view::Keep;
use crate::text::{Fields, Refusal, date};

pub fn page(page: Page, fields: &Fields) -> Result<Html, Refusal> {
    Ok(match page {
        Page::Ladder => match Level::read(fields)? {
            Some(level) => html! { <Keep<Ladder>><LevelPage {level} /></Keep<Ladder>> },
            None => html! { <Keep<Ladder>><LadderMap /></Keep<Ladder>> },
        },
        Page::Daily => {
            html! { <Keep<Days>><DailyPage date={fields.parse("date", date::read)?} /></Keep<Days>> }
        }
        Page::Learn => {
            html! { <Keep<StepsTaken>><LearnPage place={Place::read(fields)?} /></Keep<StepsTaken>> }
        }
        _ => {
            let link = Link::read(fields)?;
            let page = match Card::read(fields, &link.plan)? {
                Some(card) => html! { <ResultPage plan={link.plan} {card} /> },
                None => html! { <PracticePage {link} /> },
            };
            html! { <Keep<Practice>>{page}</Keep<Practice>> }
        }
    })
}

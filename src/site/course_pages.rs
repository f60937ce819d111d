//! The pages that keep progress, and load with the course.

use yew::prelude::*;

use crate::controls::router::Page;
use crate::course::lesson::Place;
use crate::course::practice::{Card, Link, Practice};
use crate::course::steps_taken::StepsTaken;
use crate::course::view::learn::{Detour, LearnPage};
use crate::course::view::practice::{PracticePage, ResultPage};
use crate::daily::Days;
use crate::daily::view::DailyPage;
use crate::ladder::view::{LadderMap, LevelPage, ScenePage};
use crate::ladder::{Ladder, Level, Scene};
use crate::progress::view::Keep;
use crate::text::{Fields, Refusal, date, msg};

pub fn page(page: Page, fields: &Fields) -> Result<Html, Refusal> {
    Ok(match page {
        Page::Ladder => {
            let page = match (Level::read(fields)?, Scene::read(fields)?) {
                (Some(level), _) => html! { <LevelPage {level} sent={level.read_deal(fields)?} /> },
                (None, Some((scene, step))) => html! { <ScenePage {scene} {step} /> },
                (None, None) => html! { <LadderMap /> },
            };
            html! { <Keep<Ladder>>{page}</Keep<Ladder>> }
        }
        Page::Daily => {
            let (date, is_bonus) =
                (fields.parse("date", date::read)?, fields.choice("bonus")? == Some(true));
            html! { <Keep<Days>><DailyPage {date} {is_bonus} /></Keep<Days>> }
        }
        Page::Learn => {
            let detour = Level::read_way_back(fields).map(|level| Detour {
                mark: level.way_back(),
                back: level.write(),
                label: msg!("ladder-back-to-level", number = level.number()),
            });
            html! { <Keep<StepsTaken>><LearnPage place={Place::read(fields)?} {detour} /></Keep<StepsTaken>> }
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

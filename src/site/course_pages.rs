//! The pages that keep progress, and load with the course.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::read_assignment;
use crate::controls::router::Page;
use crate::course::assignment::{Assignments, Card};
use crate::course::lesson::Place;
use crate::course::practice::{Plan, Practice};
use crate::course::steps_taken::StepsTaken;
use crate::course::view::assignment::{AssignmentPage, OnPlatform, ResultPage};
use crate::course::view::learn::{Detour, LearnPage};
use crate::course::view::practice::PracticePage;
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
        Page::Assignment if fields.choice("scorm")? == Some(true) => {
            html! { <OnPlatform assignment={Rc::new(read_assignment(fields)?)} /> }
        }
        Page::Assignment => {
            let assignment = Rc::new(read_assignment(fields)?);
            let page = match Card::read(fields, &assignment)? {
                Some(card) => html! { <ResultPage {assignment} {card} /> },
                None => {
                    html! { <AssignmentPage {assignment} is_for_a_teacher={is_for_a_teacher(fields)?} /> }
                }
            };
            html! { <Keep<Assignments>>{page}</Keep<Assignments>> }
        }
        _ => {
            let (plan, is_for_a_teacher) = (Plan::read(fields)?, is_for_a_teacher(fields)?);
            html! { <Keep<Practice>><PracticePage {plan} {is_for_a_teacher} /></Keep<Practice>> }
        }
    })
}

fn is_for_a_teacher(fields: &Fields) -> Result<bool, Refusal> {
    Ok(fields.choice("teacher")? == Some(true))
}

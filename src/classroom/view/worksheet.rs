//! A class set on paper: the questions, then the answer key on a page of its own.

use yew::prelude::*;

use crate::classroom::{Blank, Grid, GridRow};
use crate::controls::print_button;
use crate::controls::router::href;
use crate::controls::text::{Text, t, use_text};
use crate::course::practice::{Plan, Question, View};
use crate::course::skill::Skill;
use crate::games::HeapName;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: Plan,
}

#[component]
pub fn Worksheet(Props { plan }: &Props) -> Html {
    let text = use_text();
    let Some(skill) = plan.skill else { return Html::default() };
    // For the other skills, the grid is where the answer goes.
    let needs_a_line = matches!(skill, Skill::Safe | Skill::Move | Skill::Count | Skill::Misere);
    html! {
        <div class="stack worksheet">
            <div class="buttons screen-only">
                {print_button(&text)}
                <a class="button" href={href(&plan.link(View::Teacher))}>{t!(text, "worksheet-back")}</a>
            </div>
            <div class="card sheet">
                <h1>{t!(text, "worksheet", skill = skill.title())}</h1>
                <p class="blank">{t!(text, "worksheet.name")}</p>
                <p>{text.say(&skill.instruction())}</p>
                if let Some(example) = plan.worked_example() {
                    {worked(&text, &example)}
                }
                <ol class="questions">
                    for question in &plan.questions {
                        <li>
                            {grid(&question.grid(), false)}
                            if needs_a_line {
                                <p class="blank">{t!(text, "worksheet.answer")}</p>
                            }
                        </li>
                    }
                </ol>
            </div>
            <div class="card sheet key">
                <h2>{t!(text, "worksheet.key")}</h2>
                <ol>
                    for question in &plan.questions {
                        <li>
                            <span class="given"><bdi>{question.given()}</bdi></span>
                            {" "}
                            <strong>{text.say(&question.answer())}</strong>
                        </li>
                    }
                </ol>
            </div>
        </div>
    }
}

fn worked(text: &Text, example: &Question) -> Html {
    html! {
        <section class="worked">
            {grid(&example.grid(), true)}
            <div>
                <h2>{t!(text, "worksheet.example")}</h2>
                <p>{text.say(&example.method())}</p>
                <p><span class="given"><bdi>{example.given()}</bdi></span>{" "}<strong>{text.say(&example.answer())}</strong></p>
            </div>
        </section>
    }
}

fn grid(Grid { headings, rows }: &Grid, is_worked: bool) -> Html {
    let cell = |class: &'static str, Blank { value, is_printed }: Blank| {
        let shown = if is_printed || is_worked { value.to_string() } else { String::new() };
        html! { <td class={classes!(class, (!is_printed).then_some("to-fill"))}>{shown}</td> }
    };
    let row = |(index, row): (usize, &GridRow)| {
        let letter =
            (rows.len() > 1 && !row.is_under_the_line).then(|| HeapName(index).to_string());
        html! {
            <tr class={classes!(row.is_under_the_line.then_some("under-the-line"))}>
                <td class="letter">{if row.is_under_the_line { "⊕".into() } else { letter.unwrap_or_default() }}</td>
                {for row.number.map(|number| cell("number", number))}
                {for row.bits.iter().map(|&bit| cell("box", bit))}
            </tr>
        }
    };
    html! {
        <table class="bit-grid">
            if !headings.is_empty() {
                <thead><tr><td /><td />{for headings.iter().map(|worth| html! { <th scope="col">{*worth}</th> })}</tr></thead>
            }
            <tbody>{for rows.iter().enumerate().map(row)}</tbody>
        </table>
    }
}

//! An assignment's questions on paper, then the answer key on a page of its own.

use yew::prelude::*;

use crate::classroom::sheet::{Blank, Grid, GridRow, worked_example};
use crate::controls::print_button;
use crate::controls::router::href;
use crate::controls::text::{Text, t, use_text};
use crate::course::assignment::Assignment;
use crate::course::practice::Question;
use crate::course::skill::Skill;
use crate::games::HeapName;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Assignment,
}

#[component]
pub fn Worksheet(Props { assignment }: &Props) -> Html {
    let (text, questions) = (use_text(), Vec::from_iter(assignment.questions()));
    let parts =
        questions.chunk_by(|one, next| one.skill == next.skill).scan(1, |number, questions| {
            let first_number = std::mem::replace(number, *number + questions.len());
            Some(part(&text, questions, first_number))
        });
    html! {
        <div class="stack worksheet">
            <div class="buttons screen-only">
                {print_button(&text)}
                <a class="button" href={href(&assignment.editor_link())}>{t!(text, "worksheet-back")}</a>
            </div>
            <div class="card sheet">
                <h1>{t!(text, "worksheet")}</h1>
                <p class="blank">{t!(text, "worksheet.name")}</p>
                {for parts}
            </div>
            <div class="card sheet key">
                <h2>{t!(text, "worksheet.key")}</h2>
                <ol>
                    for question in &questions {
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

/// Questions of one skill.
fn part(text: &Text, questions: &[&Question], first_number: usize) -> Html {
    let skill = questions[0].skill;
    // For the other skills, the grid is where the answer goes.
    let needs_a_line =
        matches!(skill, Skill::Safe | Skill::Move | Skill::Count | Skill::Misere | Skill::Gates);
    html! {
        <>
            <p><strong>{text.say(&skill.instruction())}</strong></p>
            if let Some(example) = worked_example(questions) {
                {worked(text, &example)}
            }
            <ol class="questions" start={first_number.to_string()}>
                for question in questions {
                    <li>
                        {grid(&question.grid(), false)}
                        if needs_a_line {
                            <p class="blank">{t!(text, "worksheet.answer")}</p>
                        }
                    </li>
                }
            </ol>
        </>
    }
}

fn worked(text: &Text, example: &Question) -> Html {
    html! {
        <div class="worked">
            {grid(&example.grid(), true)}
            <div>
                <h2>{t!(text, "worksheet.example")}</h2>
                <p>{text.say(&example.method())}</p>
                <p><span class="given"><bdi>{example.given()}</bdi></span>{" "}<strong>{text.say(&example.answer())}</strong></p>
            </div>
        </div>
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

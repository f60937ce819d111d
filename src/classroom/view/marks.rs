//! How a class did: by the question, and by the pupil.

use yew::prelude::*;

use crate::classroom::markbook::{Class, Pupil};
use crate::classroom::subject::Subject;
use crate::controls::router::{Page, href};
use crate::controls::text::{Text, t};
use crate::course::assignment::{Assignment, Mark, Tally};
use crate::text::Choice;

pub fn outcomes(text: &Text, class: &Class) -> Html {
    let (questions, all) = (
        Subject::Own(Assignment::from_iter(class.assignment.questions().cloned())),
        class.pupils.len(),
    );
    html! {
        <ol class="outcomes">
            // The class's link is the first slide, so a question's number is its index.
            for (outcome, number) in class.outcomes().into_iter().zip(1..) {
                <li>
                    <p class="note">{format!("{number} · ")}{text.say(&outcome.question.skill.title())}</p>
                    <p class="asked"><bdi>{outcome.question.given()}</bdi></p>
                    <progress value={outcome.right.to_string()} max={all.to_string()} aria-hidden="true" />
                    <p>{t!(text, "result.score", right = outcome.right, all)}</p>
                    for fault in &outcome.faults {
                        <p><strong>{text.say(fault)}</strong></p>
                    }
                    <a class="button screen-only" aria-label={t!(text, "marks-project.named", number)}
                        href={href(&questions.slide_link(number).with("from", Page::Markbook.name()))}>{t!(text, "marks-project")}</a>
                </li>
            }
        </ol>
    }
}

/// Of the first `rows` pupils.
pub fn grid(text: &Text, Class { assignment, pupils }: &Class, rows: usize) -> Html {
    let questions = assignment.questions().count();
    let has_steps = questions < assignment.items.len();
    let tally = |Tally { count, all }| html! { <td class="tally">{format!("{count}/{all}")}</td> };
    let cell = |&Mark { question, given, is_right }: &Mark| match is_right {
        true => html! { <td class="right">{"✓"}</td> },
        false => {
            html! { <td class="wrong">{format!("✗ {}", text.say(&question.describe(given)))}</td> }
        }
    };
    let row = |pupil @ Pupil { card, .. }: &Pupil| {
        html! {
            <tr>
                <th scope="row" translate="no"><bdi>{card.shown_name().map_or_else(|| text.say(&pupil.name()), AttrValue::from)}</bdi></th>
                if questions > 0 { {tally(card.score(assignment))} }
                if has_steps { {tally(card.steps_done(assignment))} }
                {for card.marks(assignment).iter().map(cell)}
            </tr>
        }
    };
    html! {
        <div class="marks" role="region" aria-label={t!(text, "marks")} tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t!(text, "marks-name")}</th>
                        if questions > 0 { <th scope="col">{t!(text, "marks-right")}</th> }
                        if has_steps { <th scope="col">{t!(text, "marks-steps")}</th> }
                        for number in 1..=questions {
                            <th scope="col">{number}</th>
                        }
                    </tr>
                </thead>
                <tbody>{for pupils.iter().take(rows).map(row)}</tbody>
            </table>
        </div>
    }
}

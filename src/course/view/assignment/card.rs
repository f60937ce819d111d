//! A result, large enough to be held up and read across a room.

use yew::prelude::*;

use crate::controls::text::{Text, t};
use crate::controls::{Icon, icon};
use crate::course::assignment::{Assignment, Card, Mark};

/// `hand_in` comes straight after the score, so that a phone has it in view.
pub fn marked(text: &Text, assignment: &Assignment, card: &Card, hand_in: Html) -> Html {
    let (marks, score, steps) =
        (card.marks(assignment), card.score(assignment), card.steps_done(assignment));
    let said = [
        (score.all > 0).then(|| t!(text, "result.score", right = score.count, all = score.all)),
        (steps.all > 0).then(|| t!(text, "progress.steps", done = steps.count, all = steps.all)),
    ];
    let mut said = said.into_iter().flatten();
    let tile = |(mark, number): (&Mark, usize)| {
        let (class, sign, label) = match mark.is_right {
            true => ("right", Icon::Check, t!(text, "result-mark.right", number)),
            false => ("wrong", Icon::Cross, t!(text, "result-mark.wrong", number)),
        };
        html! {
            <li {class}><span aria-hidden="true">{number}</span>{icon(sign)}<span class="unseen">{label}</span></li>
        }
    };
    let line = |&Mark { question, given, is_right }: &Mark| {
        html! {
            <li>
                <strong><bdi>{question.given()}</bdi></strong>{" "}
                <span>{t!(text, "result-given", given = question.describe(given))}</span>
                if !is_right {
                    <span class="note">{t!(text, "result-key", key = question.answer_alone())}</span>
                }
            </li>
        }
    };
    html! {
        <div class="result">
            <div class="card cabinet">
                <h1>{t!(text, "result")}</h1>
                // The line is there while the name is empty too, so that typing it moves nothing.
                <p class="pupil" translate="no"><bdi>{card.shown_name().unwrap_or_default()}</bdi></p>
                <p class="say" tabindex="-1">{said.next().unwrap_or_default()}</p>
                <p>{said.next().unwrap_or_default()}</p>
            </div>
            {hand_in}
            if !marks.is_empty() {
                <ol class="tiles">{for marks.iter().zip(1..).map(tile)}</ol>
                <ol class="given-answers">{for marks.iter().map(line)}</ol>
            }
        </div>
    }
}

//! The result of a class set, large enough to be held up and read across a room.

use yew::prelude::*;

use super::restart::Restart;
use crate::browser::address;
use crate::controls::router::href;
use crate::controls::text::{Text, t};
use crate::controls::{Icon, SharedLink, TextField, alert, icon};
use crate::course::practice::{Action, Card, Mark, Plan, Sitting, View};

/// The pupil's own card, with the name to type and the link to hand in.
pub fn own_result(
    text: &Text,
    Sitting { plan, card, .. }: &Sitting,
    send: &Callback<Action>,
    on_restart: &Callback<()>,
) -> Html {
    let (more, problem) = (Plan::endless(plan.skill, None).link(View::Pupil), card.name_problem());
    html! {
        <div class="stack">
            {marked(text, plan, card)}
            <div class="card stack hand-in">
                <TextField label={t!(text, "result-name")} value={card.name.clone()} invalid={problem.is_some()}
                    on_type={send.reform(Action::Name)} on_enter={Callback::noop()} />
                if let Some(problem) = problem {
                    {alert(text.say(&problem))}
                }
                <p class="note">{t!(text, "result-name.note")}</p>
                <h2>{t!(text, "result-send")}</h2>
                <SharedLink link={address::link(&card.link(plan))} />
            </div>
            <div class="buttons">
                <Restart {on_restart} />
                <a class="button primary" href={href(&more)}>{t!(text, "practice-more")}</a>
            </div>
        </div>
    }
}

pub fn marked(text: &Text, plan: &Plan, card: &Card) -> Html {
    let marks = card.marks(plan);
    let right = marks.iter().filter(|mark| mark.is_right).count();
    let tile = |(mark, number): (&Mark, usize)| {
        let (class, sign, label) = match mark.is_right {
            true => ("right", Icon::Check, t!(text, "result-mark.right", number)),
            false => ("wrong", Icon::Cross, t!(text, "result-mark.wrong", number)),
        };
        html! {
            <li {class}><span aria-hidden="true">{number}</span>{icon(sign)}<span class="unseen">{label}</span></li>
        }
    };
    let line = |mark: &Mark| {
        html! {
            <li>
                <strong><bdi>{&mark.question}</bdi></strong>{" "}
                <span>{t!(text, "result-given", given = mark.given.clone())}</span>
                if !mark.is_right {
                    <span class="note">{t!(text, "result-key", key = mark.key.clone())}</span>
                }
            </li>
        }
    };
    html! {
        <div class="card result">
            // The line is there while the name is empty too, so that typing it moves nothing.
            <p class="pupil" translate="no"><bdi>{card.shown_name().unwrap_or_default()}</bdi></p>
            <p class="say" tabindex="-1">{t!(text, "result.score", right, all = marks.len())}</p>
            <ol class="tiles">{for marks.iter().zip(1..).map(tile)}</ol>
            <ol class="given-answers">{for marks.iter().map(line)}</ol>
            <p class="note">{t!(text, "result-no-proof")}</p>
        </div>
    }
}

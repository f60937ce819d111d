//! Picking, ordering and changing the items of an assignment.

use yew::prelude::*;

use super::handing_out::HandingOut;
use crate::browser::random::rng;
use crate::browser::storage;
use crate::classroom::draft::{Change, Draft, Edit, Entry, Row};
use crate::classroom::subject::Subject;
use crate::controls::hooks::{setter, use_kept_focus, use_model};
use crate::controls::router::{href, use_address};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Icon, TextField, alert, icon, sending};
use crate::course::assignment::{Assignment, Item, MOST_ITEMS};
use crate::course::lesson::{LESSONS, Place};
use crate::course::practice::Question;
use crate::course::skill::{Level, Skill};
use crate::course::view::lists;
use crate::text::Fields;

const DRAFT: &str = "nimsum.draft";

/// The one that was last edited in this tab.
pub fn kept_draft() -> Draft {
    Draft::read(&Fields::decode(&storage::tab_note(DRAFT)))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub start: Assignment,
}

#[component]
pub fn Editor(Props { start }: &Props) -> Html {
    let (text, editor) = (use_text(), use_kept_focus(&[".estimate"]));
    let resume = || {
        let kept = Some(kept_draft()).filter(|kept| kept.assignment() == *start);
        kept.unwrap_or_else(|| Draft::new(start.clone()))
    };
    let (draft, send) = use_model(resume, Draft::apply);
    use_effect_with(draft.write(), |note| storage::set_tab_note(DRAFT, &note.to_query()));
    let assignment = draft.assignment();
    use_address(assignment.editor_link());
    let estimate = match assignment.items.len() {
        0 => t!(text, "editor-empty"),
        count => t!(text, "editor-estimate", count, minutes = assignment.minutes()),
    };
    html! {
        <div ref={editor}>
            <p class="estimate" aria-live="polite" tabindex="-1">{estimate}</p>
            <HandingOut subject={Subject::Own(assignment)} is_ready={draft.is_ready()} />
            <ol class="draft">{for draft.rows.iter().map(|one| row(&text, one, &send))}</ol>
            <Adder on_add={send.reform(Edit::Add)} />
            if !draft.rows.is_empty() {
                <p class="aside-link"><a href={href(&Assignment::default().editor_link())}>{t!(text, "editor-start-afresh")}</a></p>
            }
            if draft.is_full {
                {alert(t!(text, "assignment-is-too-long", most = MOST_ITEMS))}
            }
        </div>
    }
}

fn row(text: &Text, &Row { id, ref entry }: &Row, send: &Callback<Edit>) -> Html {
    let change = send.reform(move |change| Edit::Change(id, change));
    let problem = entry.problem();
    let (title, controls) = match entry {
        Entry::Lesson(lesson, steps) => {
            let step = |place: Place| {
                html! {
                    <label>
                        <input type="checkbox" checked={steps.contains(&place)} onchange={change.reform(move |_| Change::Toggle(place))} />
                        <span>{text.prose(&place.content().say)}</span>
                    </label>
                }
            };
            let summary =
                t!(text, "editor-steps", count = steps.len(), all = Place::within(*lesson).count());
            let controls = html! {
                <details><summary>{summary}</summary>{for Place::within(*lesson).map(step)}</details>
            };
            (LESSONS[*lesson].title(), controls)
        }
        Entry::Question(question, typed) => {
            let controls = html! {
                <div class="entry">
                    <TextField label={t!(text, "editor-numbers")} value={typed.clone()} invalid={problem.is_some()}
                        on_type={change.reform(Change::Type)} on_enter={Callback::noop()} />
                    {lists::levels(text, question.level, change.reform(Change::SetLevel))}
                    if problem.is_none() {
                        <p class="note"><bdi>{question.given()}</bdi>{" · "}<span>{t!(text, "result-key", key = question.answer_alone())}</span></p>
                    }
                </div>
            };
            (question.skill.title(), controls)
        }
    };
    let tool = |class: Option<&'static str>, label: AttrValue, picture, what: Change| {
        html! {
            <Button class={classes!("square", class)} {label} repeatable={what != Change::Remove} on_press={sending(&change, what.clone())}>{icon(picture)}</Button>
        }
    };
    html! {
        <li key={id}>
            <h2>{text.say(&title)}</h2>
            <div>
                {controls}
                if let Some(problem) = problem {
                    {alert(text.say(&problem.message))}
                }
            </div>
            <div class="tools">
                {tool(Some("raise"), t!(text, "editor-raise", title = title.clone()), Icon::Down, Change::Raise)}
                {tool(None, t!(text, "editor-lower", title = title.clone()), Icon::Down, Change::Lower)}
                {tool(None, t!(text, "editor-remove", title = title.clone()), Icon::Cross, Change::Remove)}
            </div>
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct AdderProps {
    on_add: Callback<Assignment>,
}

#[component]
fn Adder(AdderProps { on_add }: &AdderProps) -> Html {
    let text = use_text();
    let (lesson, skill, level) =
        (use_state_eq(|| 0), use_state_eq(|| Skill::Binary), use_state_eq(Level::default));
    let steps = Assignment { items: Place::within(*lesson).map(Item::Step).collect() };
    let questions = |count| {
        let (skill, level) = (*skill, *level);
        on_add.reform(move |()| {
            Question::set(skill, level, &mut rng()).into_iter().take(count).collect()
        })
    };
    html! {
        <div class="adder">
            <div class="entry">
                {lists::lessons(&text, *lesson, setter(&lesson))}
                <Button on_press={sending(on_add, steps)}>{icon(Icon::Plus)}<span>{t!(text, "editor-add.lesson")}</span></Button>
            </div>
            <div class="entry">
                {lists::skills(&text, *skill, setter(&skill))}
                {lists::levels(&text, *level, setter(&level))}
                <Button on_press={questions(1)}>{icon(Icon::Plus)}<span>{t!(text, "editor-add.question")}</span></Button>
                <Button on_press={questions(5)}>{icon(Icon::Plus)}<span>{t!(text, "editor-add.five")}</span></Button>
            </div>
        </div>
    }
}

//! What has been done, and the ways to save it, restore it and hand the device on.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::stored::use_progress;
use crate::browser::files::{self, ReadError};
use crate::browser::{clock, storage};
use crate::controls::hooks::{setter, setting, use_kept_focus};
use crate::controls::not_kept;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Dialog, alert, sending};
use crate::course::lesson::Place;
use crate::course::skill::{Level, Skill};
use crate::progress::{Progress, file as progress_file};
use crate::store::Record;
use crate::text::{Message, msg};

/// What came of the last thing pressed.
#[derive(Clone)]
enum Outcome {
    Nothing,
    AskingToErase,
    Done(Message),
    Refused(Message),
}

#[component]
pub fn ProgressButton() -> Html {
    let (text, is_open) = (use_text(), use_state_eq(|| false));
    html! {
        <>
            <Button on_press={setting(&is_open, true)}>{t!(text, "progress")}</Button>
            if *is_open {
                <ProgressDialog on_close={setting(&is_open, false)} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_close: Callback<()>,
}

#[component]
pub fn ProgressDialog(Props { on_close }: &Props) -> Html {
    let (text, progress, outcome) = (use_text(), use_progress(), use_state(|| Outcome::Nothing));
    let (body, report) = (use_kept_focus(&["[tabindex]"]), setter(&outcome));
    let save = html! {
        <Button disabled={progress.record.is_empty()} on_press={|()| save()}>{t!(text, "progress-save")}</Button>
    };
    let erase = report.reform(|()| {
        storage::erase::<Progress>();
        Outcome::Done(msg!("progress-start-fresh.done"))
    });
    let said = if let Outcome::Done(said) = &*outcome { Some(text.say(said)) } else { None };
    html! {
        <Dialog title={t!(text, "progress")} {on_close}>
            <div class="stack progress" ref={body}>
                // The keys keep a button of one screen from becoming a button of the other.
                if let Outcome::AskingToErase = *outcome {
                    <div key="question" class="stack">
                        <strong tabindex="-1">{t!(text, "progress-start-fresh.question")}</strong>
                        <p>{t!(text, "progress-start-fresh.warning")}</p>
                        <div class="button-grid">
                            {save}
                            <Button on_press={sending(&report, Outcome::Nothing)}>{t!(text, "confirm-cancel")}</Button>
                            <Button class="primary" on_press={erase}>{t!(text, "progress-start-fresh.erase")}</Button>
                        </div>
                    </div>
                } else {
                    <div key="summary" class="stack">
                        {summary(&text, &progress.record)}
                        <p class="note">{t!(text, "progress.about")}</p>
                        {not_kept(&text, progress.is_unsaved)}
                        <div class="button-grid">
                            {save}
                            <label class="button">
                                <input type="file" class="unseen" onchange={restoring(&report)} />
                                <span>{t!(text, "progress-restore")}</span>
                            </label>
                            <Button on_press={sending(&report, Outcome::AskingToErase)}>{t!(text, "progress-start-fresh")}</Button>
                        </div>
                    </div>
                }
                <div aria-live="polite">{said.unwrap_or_default()}</div>
                if let Outcome::Refused(problem) = &*outcome {
                    {alert(t!(text, "progress-refused", problem = problem.clone()))}
                }
            </div>
        </Dialog>
    }
}

fn summary(text: &Text, progress: &Progress) -> Html {
    let (done, all, top) = (progress.steps.count_done(), Place::all().count(), Level::TOP.number());
    let levels = Skill::all().map(|skill| (skill, progress.practice.levels.of(skill)));
    html! {
        <ul tabindex="-1">
            <li>{t!(text, "progress.steps", done, all)}</li>
            <li>{t!(text, "progress.stars", stars = progress.ladder.star_count())}</li>
            <li>{t!(text, "daily-streak", streak = progress.days.streak(clock::today()))}</li>
            for (skill, level) in levels.filter(|&(_, level)| level > Level::One) {
                <li>{t!(text, "level-of", skill = skill.title(), level = level.number(), top)}</li>
            }
        </ul>
    }
}

fn save() {
    files::save(progress_file::NAME, &progress_file::write(&storage::get().record));
}

fn restoring(report: &Callback<Outcome>) -> Callback<Event> {
    let report = report.clone();
    Callback::from(move |change| {
        let Some(file) = files::take_picked(&change).pop() else { return };
        let report = report.clone();
        spawn_local(async move {
            report.emit(match read(&file).await {
                Ok(restored) => storage::update(|progress: &mut Progress| progress.merge(restored))
                    .map_or(Outcome::Nothing, |()| Outcome::Done(msg!("progress-restored"))),
                Err(problem) => Outcome::Refused(problem),
            });
        });
    })
}

async fn read(file: &File) -> Result<Progress, Message> {
    match files::read(file, progress_file::MOST_BYTES).await {
        Ok(text) => progress_file::read(&text),
        Err(ReadError::TooLarge) => Err(msg!("file-is-too-large")),
        Err(ReadError::Unreadable) => Err(msg!("file-is-unreadable")),
    }
}

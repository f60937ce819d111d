//! The markbook: a box for result links, an account of them, and the marks.

use gloo::file::Blob;
use yew::prelude::*;

use super::marks::{grid, outcomes};
use super::results_box::ResultsBox;
use crate::browser::language::name_order;
use crate::browser::{files, storage};
use crate::classroom::markbook::{Class, FILE_NAME, Markbook, csv};
use crate::controls::hooks::{setter, setting};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Confirm, Intro, Radios, alert, radio_options};
use crate::progress::Progress;
use crate::progress::view::use_progress;
use crate::store::Record;

/// More than this many remarks start folded, so that the marks stay in view.
const MOST_OPEN_REMARKS: usize = 6;
/// A browser takes a second or more to lay out a whole year's marks, so the rest wait to be asked for.
const FIRST_ROWS: usize = 60;

/// Start fresh empties it, in any tab.
#[component]
pub fn MarkbookPage() -> Html {
    let progress = use_progress();
    html! { <Page key={progress.erasures} /> }
}

#[component]
fn Page() -> Html {
    let (text, chosen) = (use_text(), use_state_eq(|| 0));
    let results = use_state_eq(|| AttrValue::from(storage::tab_note(Progress::KEY)));
    use_effect_with((*results).clone(), |results| storage::set_tab_note(Progress::KEY, results));
    let book = use_memo(((*results).clone(), text.language()), |(results, language)| {
        Markbook::read(results).map(|book| book.sorted(name_order(*language)))
    });
    let rows = use_state_eq(|| FIRST_ROWS);
    let is_clearing = use_state_eq(|| false);
    html! {
        <div class="stack markbook">
            <Intro title={t!(text, "markbook")} about={t!(text, "markbook.about")}>
                <Button disabled={results.is_empty()} on_press={setting(&is_clearing, true)}>{t!(text, "markbook.clear")}</Button>
            </Intro>
            if *is_clearing {
                <Confirm action={t!(text, "markbook.clear")} warning={t!(text, "markbook.clear-warning")}
                    on_confirm={setting(&results, AttrValue::default())} on_close={setting(&is_clearing, false)} />
            }
            <ResultsBox results={(*results).clone()} on_change={setter(&results)} />
            <p role="status">{match &*book {
                Ok(book) if !results.trim().is_empty() => {
                    let shown = book.classes.get(*chosen).or(book.classes.first());
                    t!(text, "markbook-count", links = book.links_read, pupils = shown.map_or(0, |class| class.pupils.len()))
                }
                _ => AttrValue::default(),
            }}</p>
            {match &*book {
                Ok(book) => contents(&text, book, if *chosen < book.classes.len() { *chosen } else { 0 }, &setter(&chosen), &rows),
                Err(problem) => alert(text.say(problem)),
            }}
        </div>
    }
}

fn contents(
    text: &Text,
    book: &Markbook,
    shown: usize,
    on_show: &Callback<usize>,
    rows: &UseStateHandle<usize>,
) -> Html {
    let remarks = book.remarks(shown);
    let option = |(index, class): (usize, &Class)| {
        (
            t!(
                text,
                "markbook-class",
                title = class.assignment.summary(),
                count = class.pupils.len()
            ),
            index,
        )
    };
    html! {
        <>
            if !remarks.is_empty() {
                <details class="remarks" open={remarks.len() <= MOST_OPEN_REMARKS}>
                    <summary>{t!(text, "markbook-remarks", count = remarks.len())}</summary>
                    <ul>{for remarks.iter().map(|remark| html! { <li>{text.say(remark)}</li> })}</ul>
                </details>
            }
            if book.classes.len() > 1 {
                <Radios legend={t!(text, "page-assignment")} options={radio_options(book.classes.iter().enumerate().map(option), shown, on_show)} />
            }
            if let Some(class) = book.classes.get(shown) {
                {outcomes(text, class)}
                <div class="intro">
                    <h2>{t!(text, "marks")}</h2>
                    <Button class="primary screen-only" on_press={saving(text, class)}>{t!(text, "marks.save")}</Button>
                </div>
                {grid(text, class, **rows)}
                if class.pupils.len() > **rows {
                    <Button on_press={setting(rows, usize::MAX)}>{t!(text, "marks.show-all", count = class.pupils.len())}</Button>
                }
            }
        </>
    }
}

fn saving(text: &Text, class: &Class) -> Callback<()> {
    let (text, class) = (text.clone(), class.clone());
    Callback::from(move |()| {
        if let Ok(bytes) = csv(&class, &|message| text.say(message).to_string()) {
            files::save_blob(FILE_NAME, Blob::new_with_options(bytes.as_slice(), Some("text/csv")));
        }
    })
}

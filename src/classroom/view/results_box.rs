//! The box that results are typed, pasted or dropped into. A paste or a file adds to what is there.

use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

use crate::browser::files::{self, ReadError};
use crate::browser::{clipboard, dom};
use crate::classroom::markbook::{MOST_BYTES, links_in_archive, links_not_in};
use crate::controls::alert;
use crate::controls::text::{t, use_text};
use crate::games::excerpt;
use crate::text::{Message, msg};

/// A file may be mostly pictures, so it may be larger than the text that is kept.
const MOST_FILE_BYTES: usize = 32 << 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub results: AttrValue,
    pub on_change: Callback<AttrValue>,
}

#[component]
pub fn ResultsBox(Props { results, on_change }: &Props) -> Html {
    let (text, field, problems) = (use_text(), use_node_ref(), use_state_eq(Vec::<Message>::new));
    // It goes by the field, since the results may have changed while a file was read.
    let add = {
        let (field, on_change, problems) = (field.clone(), on_change.clone(), problems.setter());
        Callback::from(move |additions: Vec<Result<String, Message>>| {
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            let mut results = field.value();
            let refused = additions
                .into_iter()
                .filter_map(|more| more.and_then(|more| append(&mut results, &more)).err());
            problems.set(refused.collect());
            on_change.emit(results.into());
        })
    };
    let add_files = {
        let add = add.clone();
        Callback::from(move |files: Vec<File>| {
            let add = add.clone();
            spawn_local(async move {
                let mut additions = Vec::new();
                for file in &files {
                    let named =
                        |problem| msg!("markbook-in-file", name = excerpt(&file.name()), problem);
                    additions.push(read(file).await.map_err(named));
                }
                add.emit(additions);
            });
        })
    };
    let onpaste = {
        let add = add.clone();
        move |paste: Event| {
            paste.prevent_default();
            let plain = clipboard::pasted_text(&paste).unwrap_or_default();
            let behind_words =
                links_not_in(&clipboard::pasted_html(&paste).unwrap_or_default(), &plain);
            if plain.len() <= MOST_BYTES {
                clipboard::delete_selection(&paste);
            }
            add.emit(vec![Ok(plain), Ok(behind_words)]);
        }
    };
    let ondrop = {
        let add_files = add_files.clone();
        move |drop: DragEvent| {
            drop.prevent_default();
            let Some(data) = drop.data_transfer() else { return };
            match files::listed(data.files()) {
                files if files.is_empty() => {
                    add.emit(vec![Ok(data.get_data("text/plain").unwrap_or_default())])
                }
                files => add_files.emit(files),
            }
        }
    };
    html! {
        <div class="results-box screen-only" {ondrop} ondragover={|drag: DragEvent| drag.prevent_default()}>
            <label class="field">
                <span>{t!(text, "markbook-results")}</span>
                <textarea ref={field} value={results} wrap="off" rows="3" spellcheck="false" autocomplete="off" {onpaste}
                    placeholder={t!(text, "markbook-results.how")}
                    oninput={on_change.reform(|event: InputEvent| dom::typed(&event).into())} />
            </label>
            <label class="button">
                <input type="file" class="unseen" multiple=true onchange={add_files.reform(|change| files::take_picked(&change))} />
                <span>{t!(text, "markbook-results.files")}</span>
            </label>
            {for problems.iter().map(|problem| alert(text.say(problem)))}
        </div>
    }
}

fn append(results: &mut String, more: &str) -> Result<(), Message> {
    if results.len() + more.len() > MOST_BYTES {
        return Err(msg!("markbook-too-long"));
    }
    if !(results.is_empty() || results.ends_with('\n') || more.is_empty()) {
        results.push('\n');
    }
    results.push_str(&more.replace("\r\n", "\n"));
    Ok(())
}

/// A file's text, or just its links if it is a zip or is long.
async fn read(file: &File) -> Result<String, Message> {
    let problem = |error| match error {
        ReadError::TooLarge => msg!("markbook-file-too-large"),
        ReadError::Unreadable => msg!("file-is-unreadable"),
    };
    let bytes = files::read_bytes(file, MOST_FILE_BYTES).await.map_err(problem)?;
    let text = match links_in_archive(&bytes) {
        Some(links) => links,
        None => files::read(file, MOST_FILE_BYTES).await.map_err(problem)?,
    };
    match links_not_in(&text, "") {
        links if links.is_empty() => Err(msg!("markbook-no-links")),
        links if text.len() > MOST_BYTES / 4 => Ok(links),
        _ => Ok(text),
    }
}

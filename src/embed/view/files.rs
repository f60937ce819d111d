//! The files that a blogger uploads.

use std::rc::Rc;

use yew::prelude::*;

use crate::controls::text::{t, use_text};
use crate::text::Language;

const FIXED_NAMES: [&str; 3] = ["nimsum.html", "nimsum.js", "nimsum.json"];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The names that change with each release. The one-file site has none.
    pub hashed: Rc<[String]>,
}

#[component]
pub fn Files(Props { hashed }: &Props) -> Html {
    let text = use_text();
    let is_in_another_language = |name: &str| {
        let mut others = Language::all().iter().filter(|&&other| other != text.language());
        others.any(|other| name.starts_with(&format!("nimsum-{}-", other.code)))
    };
    let needed = hashed.iter().map(String::as_str).filter(|name| !is_in_another_language(name));
    html! {
        <section class="panel stack embed-files" aria-label={t!(text, "embed-files")}>
            <h2>{t!(text, "embed-files")}</h2>
            if hashed.is_empty() {
                <p>{t!(text, "embed-files.one")}</p>
            } else {
                <p>{t!(text, "embed-files.all")}</p>
                <ul translate="no">
                    for name in FIXED_NAMES.into_iter().chain(needed) {
                        <li><a href={name.to_owned()} download="">{name}</a></li>
                    }
                </ul>
            }
        </section>
    }
}

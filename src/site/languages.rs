//! The menu's choice of language.

use yew::prelude::*;

use crate::controls::text::{t, use_text};
use crate::controls::{Icon, icon};
use crate::text::Language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: Language,
    pub on_choose: Callback<Language>,
}

/// Its summary has the globe, so that someone who can't read the page still finds it.
#[component]
pub fn Languages(Props { chosen, on_choose }: &Props) -> Html {
    let text = use_text();
    html! {
        <details class="languages">
            <summary>
                {icon(Icon::Globe)}<span>{t!(text, "language")}</span>
                <span lang={chosen.code} translate="no">{chosen.name}</span>{icon(Icon::Down)}
            </summary>
            <fieldset class="radios" aria-label={t!(text, "language")}>
                <div translate="no">
                    for &language in Language::all() {
                        <label lang={language.code}>
                            <input type="radio" name="language" checked={language == *chosen}
                                onchange={on_choose.reform(move |_| language)} />
                            <span>{language.name}</span>
                        </label>
                    }
                </div>
                <p class="note">{t!(text, "language.model-made")}</p>
            </fieldset>
        </details>
    }
}

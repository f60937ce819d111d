//! The menu's choice of language.

use yew::prelude::*;

use crate::controls::text::{t, use_text};
use crate::text::Language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: Language,
    pub on_choose: Callback<Language>,
}

/// Every name is in view, since someone who can't read the page must still find their own.
#[component]
pub fn Languages(Props { chosen, on_choose }: &Props) -> Html {
    let text = use_text();
    html! {
        <fieldset class="radios languages">
            <legend>{t!(text, "language")}</legend>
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
    }
}

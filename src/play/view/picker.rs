//! Choosing among the games.

use yew::prelude::*;

use crate::controls::select;
use crate::controls::text::{Text, t, use_text};
use crate::variants::{VARIANTS, Variant};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub playing: &'static Variant,
    pub on_choose: Callback<&'static Variant>,
}

#[component]
pub fn Picker(Props { playing, on_choose }: &Props) -> Html {
    let text = use_text();
    html! {
        <div class="picker" role="group" aria-label={t!(text, "games")}>
            for &variant in VARIANTS {
                <button type="button" aria-pressed={(variant == *playing).to_string()} data-once=""
                    onclick={on_choose.reform(move |_| variant)}>
                    <svg viewBox="0 0 48 32" aria-hidden="true">
                        <path class="dots" d={variant.icon.dots} />
                        <path d={variant.icon.lines} />
                    </svg>
                    <span>
                        <strong>{text.say(&(variant.title)())}</strong>{" "}
                        <span>{text.say(&(variant.summary)())}</span>
                    </span>
                </button>
            }
        </div>
    }
}

/// The same choice, where there is room for only one line.
pub fn game_select(
    text: &Text,
    chosen: &'static Variant,
    on_choose: Callback<&'static Variant>,
) -> Html {
    let options =
        VARIANTS.iter().map(|&variant| (variant.name, text.say(&(variant.title)()), variant));
    select(options, chosen, on_choose)
}

//! Two pictures, each beside its hidden self, and what the spy makes of those.

use yew::prelude::*;

use super::hands::Hands;
use crate::controls::text::t;
use crate::controls::{Toggle, squares};
use crate::course::experiments::leak::{Leak, PICTURES, Pixels, SIDE};

fn drawn(pixels: &Pixels, label: AttrValue) -> Html {
    squares(SIDE, 1, label, &|x, y| pixels[y] >> (SIDE - 1 - x) & 1 == 1)
}

pub fn pictures(hands: &Hands, leak: &Leak) -> Html {
    let text = hands.text;
    let noise = t!(text, "leak-hidden.noise");
    let names = [t!(text, "leak-pictures.first"), t!(text, "leak-pictures.second")];
    let seen = if leak.is_key_reused { t!(text, "leak-result.both") } else { noise.clone() };
    html! {
        <div class="leak">
            <div class="sent" role="group" aria-label={t!(text, "leak-pictures")}>
                for (picture, name) in names.into_iter().enumerate() {
                    {drawn(&PICTURES[picture], name)}
                    <span><b>{"⊕"}</b><span>{t!(text, "leak-hidden", key = leak.key_of(picture) + 1)}</span></span>
                    {drawn(&leak.hidden(picture), noise.clone())}
                }
            </div>
            <figure>
                <figcaption>{t!(text, "leak-result")}</figcaption>
                {leak.spied().map_or(html! { <span class="squares">{"?"}</span> }, |spied| drawn(&spied, seen))}
            </figure>
            if let Some(on_switch) = hands.touching(0) {
                <Toggle label={t!(text, "leak-reuse")} on={leak.is_key_reused} {on_switch} />
            }
        </div>
    }
}

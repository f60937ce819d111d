//! The prize for the Nimatron challenge.

use yew::prelude::*;

use crate::controls::text::{Text, t};
use crate::controls::{Icon, icon};

pub fn coin(text: &Text) -> Html {
    html! {
        <div class="coin" role="img" aria-label={t!(text, "coin")}>
            <strong>{t!(text, "coin.top")}</strong>
            {icon(Icon::Xor)}
            <strong>{t!(text, "coin.bottom")}</strong>
        </div>
    }
}

//! What a link that cannot be read shows instead of its page.

use yew::prelude::*;

use super::controls::{alert, primary_button, text_field};
use super::hooks::setter;
use super::site::use_router;
use crate::games::Error;
use crate::play::fields::{Fields, Refusal};

#[derive(PartialEq, Properties)]
struct Props {
    fields: Fields,
    field: &'static str,
}

pub fn refused(fields: &Fields, Refusal { field, error }: Refusal) -> Html {
    view(&error, html! { <Mend fields={fields.clone()} {field} /> })
}

pub fn view(error: &Error, mend: Html) -> Html {
    html! {
        <section class="card bad-link">
            <h1>{"This link has a problem"}</h1>
            {alert(error)}
            {mend}
            <a class="button" href="?">{"Play the standard game"}</a>
        </section>
    }
}

/// The refused value in a field, to be corrected without losing the rest of the link.
#[component]
fn Mend(Props { fields, field }: &Props) -> Html {
    let typed = use_state(|| fields.typed(field).unwrap_or_default().to_owned());
    let mended = match typed.trim() {
        "" => fields.clone().without(field),
        text => fields.clone().with(field, text),
    };
    let retry = use_router().open.reform(move |()| mended.clone());
    html! {
        <div class="entry">
            {text_field(&format!("Correct “{field}”, or clear it"), &typed, true, setter(&typed), retry.clone())}
            {primary_button("Try again", retry)}
        </div>
    }
}

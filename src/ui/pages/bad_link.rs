//! What a link that cannot be read shows instead of its page.

use yew::prelude::*;

use crate::games::Error;
use crate::play::fields::{Fields, Refusal};
use crate::ui::controls::{alert, link_button, primary_button, text_field};
use crate::ui::hooks::setter;
use crate::ui::site::use_router;
use crate::ui::tags::{Node, div, tag};

#[derive(PartialEq, Properties)]
struct Props {
    fields: Fields,
    field: &'static str,
}

pub fn refused(fields: &Fields, Refusal { field, error }: Refusal) -> Html {
    view(&error, html! { <Mend fields={fields.clone()} {field} /> })
}

pub fn view(error: &Error, mend: Html) -> Html {
    div("card notice")
        .child(tag("h1").child("This link has a problem"))
        .child(alert(error))
        .child(mend)
        .child(link_button("Play the standard game", "?".into()))
        .node()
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
    let label = format!("Correct “{field}”, or clear it");
    div("entry")
        .child(text_field(&label, &typed, true, setter(&typed), retry.clone()))
        .child(primary_button("Try again", retry))
        .node()
}

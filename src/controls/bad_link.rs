//! What a link that cannot be read shows instead of its page.

use yew::prelude::*;

use super::button::Button;
use super::field::TextField;
use super::hooks::setter;
use super::notice::alert;
use super::part::{part, use_part};
use super::router::use_router;
use super::text::{t, use_text};
use crate::text::{Fields, Problem};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub problem: Problem,
    /// The link, and the field at fault, which can be corrected without losing the rest.
    #[prop_or_default]
    pub fields: Fields,
    #[prop_or_default]
    pub field: Option<&'static str>,
}

part!(MENDER: fn(&Props) -> Html = mender, in course);

#[component]
pub fn BadLink(props: &Props) -> Html {
    let text = use_text();
    // The message and the way out need nothing more.
    let mender = use_part(&MENDER).map(|mender| mender(props)).unwrap_or_default();
    html! {
        <div class="card notice">
            <h1>{t!(text, "bad-link")}</h1>
            {alert(text.say(&props.problem.message))}
            <a class="button" href="?">{t!(text, "bad-link.leave")}</a>
            {mender}
        </div>
    }
}

fn mender(props: &Props) -> Html {
    html! { <Mender ..props.clone() /> }
}

#[component]
fn Mender(Props { fields, field, .. }: &Props) -> Html {
    let (text, router) = (use_text(), use_router());
    let typed =
        use_state(|| field.and_then(|field| fields.typed(field)).unwrap_or_default().to_owned());
    let Some(field) = *field else { return Html::default() };
    let mended = match typed.trim() {
        "" => fields.clone().without(field),
        value => fields.clone().with(field, value),
    };
    let retry = router.open.reform(move |()| mended.clone());
    html! {
        <div class="entry">
            <TextField label={t!(text, "bad-link.correct", field)} value={(*typed).clone()} invalid=true
                on_type={setter(&typed)} on_enter={retry.clone()} />
            <Button class="primary" on_press={retry}>{t!(text, "bad-link.retry")}</Button>
        </div>
    }
}

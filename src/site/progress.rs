//! The menu's Progress dialog, which loads with the course.

use yew::prelude::*;

use crate::controls::Dialog;
use crate::controls::part::{part, use_part};
use crate::controls::text::{t, use_text};
use crate::progress::view::ProgressDialog;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_close: Callback<()>,
}

part!(DIALOG: fn(&Props) -> Html = dialog, in course);

#[component]
pub fn Progress(props: &Props) -> Html {
    let text = use_text();
    match use_part(&DIALOG) {
        Ok(dialog) => dialog(props),
        Err(meanwhile) => {
            html! { <Dialog title={t!(text, "progress")} on_close={&props.on_close}>{meanwhile}</Dialog> }
        }
    }
}

fn dialog(Props { on_close }: &Props) -> Html {
    html! { <ProgressDialog {on_close} /> }
}

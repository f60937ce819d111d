//! Asks before something is given up.

use yew::prelude::*;

use super::button::Button;
use super::dialog::Dialog;
use super::text::{t, use_text};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The dialog's title, and its main button.
    pub action: AttrValue,
    pub warning: AttrValue,
    pub on_confirm: Callback<()>,
    /// Called on either answer.
    pub on_close: Callback<()>,
}

#[component]
pub fn Confirm(Props { action, warning, on_confirm, on_close }: &Props) -> Html {
    let (text, close) = (use_text(), on_close.clone());
    html! {
        <Dialog title={action} {on_close}>
            <p>{warning}</p>
            <div class="actions">
                <Button on_press={on_close}>{t!(text, "confirm-cancel")}</Button>
                <Button class="primary" on_press={on_confirm.reform(move |()| close.emit(()))}>{action}</Button>
            </div>
        </Dialog>
    }
}

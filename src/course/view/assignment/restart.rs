//! Starting an assignment again, as the next pupil at a shared computer must. It asks first.

use yew::prelude::*;

use crate::controls::hooks::setting;
use crate::controls::text::{t, use_text};
use crate::controls::{Button, Dialog};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_restart: Callback<()>,
}

#[component]
pub fn Restart(Props { on_restart }: &Props) -> Html {
    let (text, is_asking) = (use_text(), use_state_eq(|| false));
    let (label, close) = (t!(text, "practice-restart"), setting(&is_asking, false));
    html! {
        <div>
            <Button class="wordy" on_press={setting(&is_asking, true)}>{&label}</Button>
            if *is_asking {
                <Dialog title={&label} on_close={&close}>
                    <p>{t!(text, "practice-restart.warning")}</p>
                    <div class="actions">
                        <Button on_press={&close}>{t!(text, "practice-restart.cancel")}</Button>
                        <Button class="primary" on_press={on_restart}>{t!(text, "step-start-again")}</Button>
                    </div>
                </Dialog>
            }
        </div>
    }
}

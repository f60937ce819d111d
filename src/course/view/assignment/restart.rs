//! Starting an assignment again, as the next pupil at a shared computer must. It asks first.

use yew::prelude::*;

use crate::controls::hooks::setting;
use crate::controls::text::{t, use_text};
use crate::controls::{Button, Confirm};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_restart: Callback<()>,
}

#[component]
pub fn Restart(Props { on_restart }: &Props) -> Html {
    let (text, is_asking) = (use_text(), use_state_eq(|| false));
    html! {
        <div>
            <Button class="wordy" on_press={setting(&is_asking, true)}>{t!(text, "practice-restart")}</Button>
            if *is_asking {
                <Confirm action={t!(text, "step-start-again")} warning={t!(text, "practice-restart.warning")}
                    on_confirm={on_restart} on_close={setting(&is_asking, false)} />
            }
        </div>
    }
}

//! Undo, Redo, New game and the two aids.

use yew::prelude::*;

use crate::controls::text::{t, use_text};
use crate::controls::{Button, Icon, Toggle, icon, sending};
use crate::play::state::Action;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_undo: bool,
    pub can_redo: bool,
    pub binary: bool,
    pub hints: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn Toolbar(&Props { can_undo, can_redo, binary, hints, ref send }: &Props) -> Html {
    let text = use_text();
    html! {
        <div class="toolbar">
            <div>
                <Button class="square" label={t!(text, "undo")} disabled={!can_undo} repeatable=true
                    on_press={sending(send, Action::Undo)}>
                    {icon(Icon::Undo)}
                </Button>
                <Button class="square" label={t!(text, "redo")} disabled={!can_redo} repeatable=true
                    on_press={sending(send, Action::Redo)}>
                    {icon(Icon::Redo)}
                </Button>
                <Button on_press={sending(send, Action::NewGame)}>{t!(text, "new-game")}</Button>
            </div>
            <div>
                <Toggle label={t!(text, "binary")} on={binary} on_switch={send.reform(Action::SetBinary)} />
                <Toggle label={t!(text, "hints")} on={hints} on_switch={send.reform(Action::SetHints)} />
            </div>
        </div>
    }
}

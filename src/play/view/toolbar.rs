//! Undo, Redo, New game and the two aids.

use yew::prelude::*;

use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Icon, Radios, Toggle, icon, radio_options, sending, tool};
use crate::play::state::Action;
use crate::variants::Sight;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_undo: bool,
    pub can_redo: bool,
    pub binary: Sight,
    pub hints: bool,
    pub send: Callback<Action>,
    /// Further tools.
    pub children: Html,
}

#[component]
pub fn Toolbar(
    &Props { can_undo, can_redo, binary, hints, ref send, ref children }: &Props,
) -> Html {
    let text = use_text();
    // The switch brings back whichever it last took away.
    let aid = use_mut_ref(|| Sight::Binary);
    if binary != Sight::Stones {
        aid.replace(binary);
    }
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
                {tool(Icon::Replay, t!(text, "new-game"), sending(send, Action::NewGame))}
            </div>
            <div>
                {sight_switch(&text, *aid.borrow(), binary, &send.reform(Action::SetBinary))}
                <Toggle label={t!(text, "hints")} picture={Icon::Check} on={hints} on_switch={send.reform(Action::SetHints)} />
                {children.clone()}
            </div>
        </div>
    }
}

/// The switch for the goggles, or for Binary.
pub fn sight_switch(text: &Text, aid: Sight, chosen: Sight, on_choose: &Callback<Sight>) -> Html {
    let picture = if aid == Sight::Goggles { Icon::Goggles } else { Icon::Bits };
    let on_switch = on_choose.reform(move |is_on| aid.switched(is_on));
    html! { <Toggle label={name(text, aid)} {picture} on={chosen == aid} {on_switch} /> }
}

/// The same choice, in a form.
pub fn sights(text: &Text, chosen: Sight, on_choose: &Callback<Sight>) -> Html {
    let all =
        [Sight::Stones, Sight::Goggles, Sight::Binary].map(|sight| (name(text, sight), sight));
    html! { <Radios legend={t!(text, "sight")} options={radio_options(all, chosen, on_choose)} /> }
}

fn name(text: &Text, sight: Sight) -> AttrValue {
    match sight {
        Sight::Stones => t!(text, "sight.stones"),
        Sight::Goggles => t!(text, "goggles"),
        Sight::Binary => t!(text, "binary"),
    }
}

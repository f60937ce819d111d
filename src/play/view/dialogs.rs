//! Play's dialogs. A first game needs none, so they load with the course.

use std::rc::Rc;

use yew::prelude::*;

use super::picker::Picker;
use super::setup::SetupDialog;
use crate::browser::address;
use crate::controls::part::{part, use_part};
use crate::controls::router::{Page, href};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Dialog, SharedLink};
use crate::play::setup::switched_to;
use crate::play::state::{Action, Match};
use crate::variants::Variant;

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Games,
    Setup,
    Share,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub panel: Option<Panel>,
    pub state: Rc<Match>,
    pub send: Callback<Action>,
    pub on_close: Callback<()>,
}

part!(DIALOGS: fn(&Text, &Props) -> Html = dialogs, in course);

#[component]
pub fn LaterDialogs(props: &Props) -> Html {
    let text = use_text();
    use_part(&DIALOGS).map(|dialogs| dialogs(&text, props)).unwrap_or_else(|meanwhile| {
        let title = match props.panel {
            Some(Panel::Setup) => t!(text, "setup"),
            Some(Panel::Share) => t!(text, "share"),
            Some(Panel::Games) => t!(text, "games"),
            None => return Html::default(),
        };
        html! { <Dialog {title} on_close={&props.on_close}>{meanwhile}</Dialog> }
    })
}

fn dialogs(text: &Text, Props { panel, state, send, on_close }: &Props) -> Html {
    html! {
        <>
            if *panel == Some(Panel::Games) {
                {games(text, state, send, on_close)}
            }
            if *panel == Some(Panel::Share) {
                <Dialog title={t!(text, "share")} {on_close}>{share(text, state)}</Dialog>
            }
            <SetupDialog open={*panel == Some(Panel::Setup)} {state} {send} {on_close} />
        </>
    }
}

fn share(text: &Text, state: &Rc<Match>) -> Html {
    let fields = state.settings().write();
    html! {
        <>
            <SharedLink link={address::link(&text.language().named_in(fields.clone()))} at_once=true />
            <p><a href={href(&Page::Embed.fields().and(&fields))}>{t!(text, "share.embed")}</a></p>
        </>
    }
}

fn games(text: &Text, state: &Rc<Match>, send: &Callback<Action>, close: &Callback<()>) -> Html {
    let playing = state.settings().variant();
    let on_choose = {
        let (state, send, close) = (state.clone(), send.clone(), close.clone());
        move |variant: &'static Variant| {
            if variant != playing {
                send.emit(Action::Load(switched_to(state.settings(), variant)));
            }
            close.emit(());
        }
    };
    html! { <Dialog title={t!(text, "games")} on_close={close}><Picker {playing} {on_choose} /></Dialog> }
}

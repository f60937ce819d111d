//! The Play page.

use yew::prelude::*;

use super::controls::{disclosure, section};
use super::game::GameView;
use super::hooks::{setting, use_kept_focus, use_table};
use super::move_list;
use super::setup::Setup;
use super::share::Copyable;
use super::site::use_router;
use super::tags::{Node, div, p, span, tag};
use crate::browser::address;
use crate::games::{Game, Mode};
use crate::play::opponent::Opponent;
use crate::play::settings::Settings;
use crate::play::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
}

#[component]
pub fn PlayPage(props: &Props) -> Html {
    let table = use_table(&props.settings);
    let (setting_up, sharing) = (use_state(|| false), use_state(|| false));
    let page = use_kept_focus(&[".board"]);
    let settings = table.state.settings();
    let fields = settings.write();
    let record = use_router().record;
    use_effect_with(fields.clone(), move |fields| record.emit(fields.clone()));

    let title = if settings.start.mode() == Mode::Misere { "Misère Nim" } else { "Nim" };
    let players = match settings.opponent {
        Opponent::Human => "Two players".to_owned(),
        computer => format!("vs {}", computer.title()),
    };
    let setup_label = tag("span").child(span("if-roomy").child("Setup · ")).child(players);
    let intro = div("intro")
        .child(tag("h1").child(title))
        .child(disclosure(setup_label, *setting_up, setting(&setting_up, !*setting_up)))
        .child(p(words::rule(&settings.start)));
    let setup = || html! { <Setup table={table.clone()} on_done={setting(&setting_up, false)} /> };
    let tools = disclosure("Share", *sharing, setting(&sharing, !*sharing)).node();
    let share = || {
        section("panel", "Share")
            .child(html! { <Copyable what="link" text={address::link(&fields)} at_once=true /> })
    };
    tag("div")
        .node_ref(&page)
        .child(intro)
        .child(setting_up.then(setup))
        .child(html! { <GameView table={table.clone()} {tools} /> })
        .child(sharing.then(share))
        .child(move_list::view(&table))
        .node()
}

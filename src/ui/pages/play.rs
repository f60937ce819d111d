//! The Play page.

use yew::prelude::*;

use super::setup::Setup;
use super::{href, intro, move_list, picker};
use crate::browser::address;
use crate::games::{Game, Mode};
use crate::play::fields::Fields;
use crate::play::opponent::Opponent;
use crate::play::settings::Settings;
use crate::play::state::Action;
use crate::play::variants::explained;
use crate::play::words;
use crate::ui::controls::{button, disclosure, link_button, section, sending};
use crate::ui::game::GameView;
use crate::ui::hooks::{setting, use_kept_focus, use_table};
use crate::ui::share::Copyable;
use crate::ui::site::use_address;
use crate::ui::tags::{Node, Tag, both, div, span, tag};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
}

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Games,
    Setup,
}

#[component]
pub fn PlayPage(props: &Props) -> Html {
    let table = use_table(&props.settings);
    let (panel, sharing) = (use_state(|| None), use_state(|| false));
    let page = use_kept_focus(&[".board"]);
    let settings = table.state.settings();
    let fields = settings.write();
    use_address(Some(fields.clone()));

    let misere = if settings.start.mode() == Mode::Misere { "Misère " } else { "" };
    let title = format!("{misere}{}", explained(&settings.start).variant().title);
    let players = match settings.opponent {
        Opponent::Human => "Two players".to_owned(),
        computer => format!("vs {}", computer.title()),
    };
    let setup_label = tag("span").child(span("if-roomy").child("Setup · ")).child(players);
    let opener = |label: Tag, which: Panel| {
        let open = *panel == Some(which);
        disclosure(label, open, setting(&panel, (!open).then_some(which)))
    };
    let openers = div("buttons")
        .child(opener(tag("span").child("Games"), Panel::Games))
        .child(opener(setup_label, Panel::Setup));
    let unaided =
        Settings { hints: false, ..settings.restarted(settings.start.clone(), settings.first) };
    let try_unaided = settings
        .hints
        .then(|| button("Try without hints", sending(&table.send, Action::Load(unaided))));
    let afterwards = both(link_button("Learn why", "?page=learn".into()), try_unaided);
    let unfolded = |which| match which {
        Panel::Games => div("panel").child(picker::view(&table, &setting(&panel, None))).node(),
        Panel::Setup => html! { <Setup table={table.clone()} on_done={setting(&panel, None)} /> },
    };
    let tools = disclosure("Share", *sharing, setting(&sharing, !*sharing)).node();
    let share = || {
        let embed = href(&Fields::default().with("page", "embed").and(&fields));
        section("panel stack", "Share")
            .child(html! { <Copyable what="link" text={address::link(&fields)} at_once=true /> })
            .child(div("buttons").child(link_button("Embed this game in a post", embed)))
    };
    tag("div")
        .node_ref(&page)
        .child(intro(&title, Some(openers), &words::rule(&settings.start)))
        .child(panel.map(unfolded))
        .child(html! { <GameView table={table.clone()} {tools} {afterwards} /> })
        .child(sharing.then(share))
        .child(move_list::view(&table))
        .node()
}

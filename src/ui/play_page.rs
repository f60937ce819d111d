//! The Play page.

use yew::prelude::*;

use super::controls::disclosure;
use super::game::GameView;
use super::hooks::{setting, use_kept_focus, use_table};
use super::move_list;
use super::setup::Setup;
use super::share::Copyable;
use super::site::use_router;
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
    let share = disclosure("Share", *sharing, setting(&sharing, !*sharing));
    html! {
        <div ref={page}>
            <div class="intro">
                <h1>{title}</h1>
                {disclosure(format!("Setup · {players}"), *setting_up, setting(&setting_up, !*setting_up))}
                <p>{words::rule(&settings.start)}</p>
            </div>
            if *setting_up { <Setup table={table.clone()} on_done={setting(&setting_up, false)} /> }
            <GameView table={table.clone()} tools={share} />
            if *sharing {
                <section class="panel" aria-label="Share">
                    <Copyable what="link" text={address::link(&fields)} at_once=true />
                </section>
            }
            {move_list::view(&table)}
        </div>
    }
}

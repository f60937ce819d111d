//! The Play page.

use std::rc::Rc;

use yew::prelude::*;

use super::dialogs::{LaterDialogs, Panel};
use super::match_view::GameView;
use super::move_list::MoveList;
use super::picker::Picker;
use super::staging::{staging, ways_on};
use crate::browser::dom::{self, Scroll};
use crate::browser::storage;
use crate::controls::hooks::{setter, use_after_paint, use_model};
use crate::controls::router::use_router;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Dialog, Disclosure, Icon, Intro, icon, sending};
use crate::play::aids::Aids;
use crate::play::opponent::Opponent;
use crate::play::settings::{BOARD_LIMITS, Settings, setting_names};
use crate::play::setup::switched_to;
use crate::play::state::{Action, Match};
use crate::play::status;
use crate::text::{Fields, Refusal};
use crate::variants::Variant;

/// A link that names a game means the same to everyone. Only one that names none gets the
/// visitor's own Hints and Binary.
pub fn play_page(fields: &Fields) -> Result<Html, Refusal> {
    let settings = Settings::read(fields, BOARD_LIMITS)?;
    let names_a_game = !fields.only(&setting_names()).without("theme").is_empty();
    let settings =
        if names_a_game { settings } else { storage::get::<Aids>().record.applied_to(settings) };
    Ok(html! { <PlayPage {settings} /> })
}

#[derive(PartialEq, Properties)]
struct Props {
    settings: Settings,
}

#[component]
fn PlayPage(props: &Props) -> Html {
    let text = use_text();
    let (state, send) = use_model(|| Match::new(props.settings.clone()), Match::apply);
    let settings = state.settings();
    let panel = use_state_eq(|| None);
    let open = use_memo((), |()| setter(&panel));
    let close = sending(&open, None);
    // Once drawn they stay, since Setup remembers a choice of who starts.
    let has_dialogs = use_mut_ref(|| false);
    *has_dialogs.borrow_mut() |= matches!(*panel, Some(Panel::Setup | Panel::Share));
    use_stored_aid(settings.hints, |aids| &mut aids.hints);
    use_stored_aid(settings.binary, |aids| &mut aids.binary);

    let players = match settings.opponent {
        Opponent::Human => t!(text, "setup.two-players"),
        computer => t!(text, "setup.versus", name = computer.player().name()),
    };
    html! {
        <>
            <Heading title={text.say(&status::title(&settings.start))} {players}
                rule={text.say(&status::rule(&settings.start))} panel={*panel} open={Callback::clone(&open)} />
            if *panel == Some(Panel::Games) {
                {games(&text, &state, &send, &close)}
            }
            if *has_dialogs.borrow() {
                <LaterDialogs panel={*panel} state={&state} send={&send} on_close={&close} />
            }
            <GameView state={&state} send={&send} paused={panel.is_some()} staging={staging(&text, &state, &send)}>
                {ways_on(&text, &state)}
                <Record state={&state} send={&send} />
            </GameView>
        </>
    }
}

/// Stores a switch when it is changed, but not when a link has set it.
#[hook]
fn use_stored_aid(is_on: bool, switch: fn(&mut Aids) -> &mut Option<bool>) {
    let was_on = use_mut_ref(|| is_on);
    use_effect_with(is_on, move |&is_on| {
        if was_on.replace(is_on) != is_on {
            storage::update(|aids| *switch(aids) = Some(is_on));
        }
    });
}

#[derive(PartialEq, Properties)]
struct HeadingProps {
    title: AttrValue,
    rule: AttrValue,
    players: AttrValue,
    panel: Option<Panel>,
    open: Callback<Option<Panel>>,
}

#[component]
fn Heading(HeadingProps { title, rule, players, panel, open }: &HeadingProps) -> Html {
    let text = use_text();
    let opener = |which: Panel| open.reform(move |opens: bool| opens.then_some(which));
    html! {
        <Intro {title} about={rule}>
            <Disclosure open={*panel == Some(Panel::Games)} on_switch={opener(Panel::Games)}>
                {t!(text, "games")}
            </Disclosure>
            <Disclosure open={*panel == Some(Panel::Setup)} on_switch={opener(Panel::Setup)}>
                <span>{t!(text, "setup")}</span><span class="if-roomy">{format!(" · {players}")}</span>
            </Disclosure>
            <Button class="square" label={t!(text, "share")} on_press={sending(open, Some(Panel::Share))}>
                {icon(Icon::Share)}
            </Button>
        </Intro>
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

#[derive(PartialEq, Properties)]
struct RecordProps {
    state: Rc<Match>,
    send: Callback<Action>,
}

/// The address and the move list. Both grow with the game, so they wait for the board's paint.
#[component]
fn Record(props: &RecordProps) -> Html {
    let (router, state) = (use_router(), use_after_paint(props.state.clone()));
    let games_left_behind = use_mut_ref(|| state.games_left_behind());
    use_effect_with(state.clone(), move |state| {
        let is_same_game =
            games_left_behind.replace(state.games_left_behind()) == state.games_left_behind();
        let record = if is_same_game { router.record } else { router.record_new_step };
        record.emit(state.settings().write());
    });
    // The list is below the board, and its buttons go back to a position there.
    let send = use_callback(props.send.clone(), |action, send| {
        send.emit(action);
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        dom::focus(&gloo::utils::body(), ".board", Scroll::IntoView);
    });
    html! { <MoveList {state} {send} /> }
}

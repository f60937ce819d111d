//! The Play page.

use std::rc::Rc;

use yew::prelude::*;

use super::dialogs::{LaterDialogs, Panel};
use super::match_view::{GameView, Staging};
use super::move_list::MoveList;
use super::staging::staging;
use crate::browser::dom::{self, Scroll};
use crate::browser::storage;
use crate::controls::hooks::{setter, use_after_paint, use_model};
use crate::controls::part::{part, use_spare_part};
use crate::controls::router::use_router;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Icon, icon, sending, tool};
use crate::play::aids::Aids;
use crate::play::settings::{BOARD_LIMITS, Settings, setting_names};
use crate::play::state::{Action, Match};
use crate::play::status;
use crate::text::{Choice, Fields, Refusal};
use crate::variants::{VARIANTS, explained};

/// A link that names a game means the same to everyone. Only one that names none gets the
/// visitor's own Hints and Binary.
pub fn play_page(fields: &Fields, ways: Html) -> Result<Html, Refusal> {
    let settings = Settings::read(fields, BOARD_LIMITS)?;
    let names_a_game = !fields.only(&setting_names()).without("theme").is_empty();
    let settings =
        if names_a_game { settings } else { storage::get::<Aids>().record.applied_to(settings) };
    Ok(html! { <PlayPage {settings} {ways} /> })
}

part!(UNDER_WAY: fn(&Text, &Rc<Match>, &Callback<Action>, Staging) -> Staging = staging, in course);
part!(MOVE_LIST: fn(Rc<Match>, Callback<Action>) -> Html = move_list, in course);

#[derive(PartialEq, Properties)]
struct Props {
    settings: Settings,
    /// The links to the rest of the site.
    ways: Html,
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
    *has_dialogs.borrow_mut() |= panel.is_some();
    use_stored_aid(settings.hints, |aids| &mut aids.hints);
    use_stored_aid(settings.binary, |aids| &mut aids.binary);

    let opener = |panel: Panel| sending(&open, Some(panel));
    let corner = html! {
        <>
            <Button class="square" label={t!(text, "setup")} on_press={opener(Panel::Setup)}>{icon(Icon::Sliders)}</Button>
            <Button class="square" label={t!(text, "share")} on_press={opener(Panel::Share)}>{icon(Icon::Share)}</Button>
        </>
    };
    let tools = tool(Icon::Games, t!(text, "games"), opener(Panel::Games));
    let is_a_variant = explained(&settings.start).variant() != VARIANTS[0];
    // Once the game is over, Play again is the main button. Until then, a variant needs the room.
    let prominence = state.winner().map(|_| "second").or(is_a_variant.then_some("if-room"));
    let ways = html! { <div class={classes!("ways", prominence)}>{props.ways.clone()}</div> };
    let plain = Staging { corner, tools, ways, ..Staging::default() };
    let later = use_spare_part(&UNDER_WAY, state.last_move().map(|_| state.turn()));
    let staging = match later {
        Some(staging) => staging(&text, &state, &send, plain),
        None => plain,
    };
    html! {
        <>
            <h1 class="unseen">{text.say(&status::title(&settings.start))}</h1>
            if *has_dialogs.borrow() {
                <LaterDialogs panel={*panel} state={&state} send={&send} on_close={&close} />
            }
            <GameView state={&state} send={&send} paused={panel.is_some()} {staging} />
            <Record state={&state} send={&send} />
        </>
    }
}

/// Stores a switch when it is changed, but not when a link has set it.
#[hook]
fn use_stored_aid<T: Choice>(value: T, switch: fn(&mut Aids) -> &mut Option<T>) {
    let before = use_mut_ref(|| value);
    use_effect_with(value, move |&value| {
        if before.replace(value) != value {
            storage::update(|aids| *switch(aids) = Some(value));
        }
    });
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
    let list = use_spare_part(&MOVE_LIST, state.last_move().map(|_| state.turn()));
    list.map(|list| list(state, send)).unwrap_or_default()
}

fn move_list(state: Rc<Match>, send: Callback<Action>) -> Html {
    html! { <MoveList {state} {send} /> }
}

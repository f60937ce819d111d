//! A playable match: the turn, the board, the advice and the toolbar.

use yew::prelude::*;

use super::board::Board;
use super::controls::{button, button_if, sending, toggle};
use super::dock;
use super::hooks::{Table, use_computer, use_kept_focus};
use super::tags::{Tag, both, div, span, strong, tag};
use crate::browser::rng;
use crate::play::state::{Action, Match};
use crate::play::variants::explained;
use crate::play::why::{self, Layer, Spotlight};
use crate::play::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    /// More buttons for the toolbar.
    #[prop_or_default]
    pub tools: Html,
    /// More to offer when the game is over.
    #[prop_or_default]
    pub afterwards: Html,
    /// Keeps one height all game, as a widget in someone's post must.
    #[prop_or_default]
    pub steady: bool,
}

#[component]
pub fn GameView(Props { table, tools, afterwards, steady }: &Props) -> Html {
    let Table { state, send } = table;
    let settings = state.settings();
    let choose = || settings.opponent.choose(state.position(), &mut rng());
    let announced = use_computer(state, false, &choose, send.clone());
    let card = use_kept_focus(&[".dock .primary", ".dock button", ".board"]);

    // An explanation belongs to the turn that it was opened on.
    let opened = use_state(|| None);
    let turn = state.turn();
    let advising = settings.hints && state.person_to_move();
    let why = opened.filter(|&(opened_on, _)| opened_on == turn && advising);
    let why = why.map(|(_, index)| (why::steps(state.position(), settings.binary), index));
    let show_step =
        Callback::from(move |index: Option<usize>| opened.set(index.map(|index| (turn, index))));

    let (spotlight, dock) = match why {
        Some((steps, index)) => {
            (steps[index].spotlight, Some(dock::why(&steps, index, &show_step)))
        }
        None => {
            let layer = if settings.binary { Layer::Sum } else { Layer::Stones };
            let spotlight =
                Spotlight { preview: announced, marks: advising, ..Spotlight::up_to(layer) };
            (spotlight, dock::view(table, sending(&show_step, Some(0)), afterwards))
        }
    };
    let dock = dock.or_else(|| steady.then(|| div("dock quiet")));
    let board = html! {
        <Board start={settings.start.clone()} position={state.position().clone()} {spotlight}
            last_move={state.last_move()} players={words::players(state)} room_for_sum={spotlight.layer > Layer::Stones}
            on_move={state.person_to_move().then(|| send.reform(Action::Play))} />
    };
    let history = tag("div")
        .child(button_if(state.can_undo(), "Undo", sending(send, Action::Undo)))
        .child(button_if(state.can_redo(), "Redo", sending(send, Action::Redo)))
        .child(button("New game", sending(send, Action::NewGame)));
    let aids = tag("div")
        .child(toggle(
            "Binary",
            settings.binary,
            sending(send, Action::SetBinary(!settings.binary)),
        ))
        .child(toggle("Hints", settings.hints, sending(send, Action::SetHints(!settings.hints))))
        .child(tools.clone());
    both(
        div("card")
            .class_if(*steady, "steady")
            .class_if(!settings.hints, "unhinted")
            .node_ref(&card)
            .child(status(state))
            .child(board)
            .child(dock),
        div("toolbar").child(history).child(aids),
    )
}

/// The last move, the position and the turn, in the order that a screen reader should say them.
pub fn status(state: &Match) -> Tag {
    let phase = match state.winner() {
        Some(_) => "over",
        None if state.computer_to_move() => "thinking",
        None => "waiting",
    };
    let banner =
        explained(state.position()).banner(words::players(state)).map(|banner| banner + " ");
    div("status")
        .class(phase)
        .attr("role", "status")
        .child(span("last-move").child(words::last_move(state)))
        .child(span("unseen").child(format!(
            " {} {}",
            words::position(state.position()),
            banner.unwrap_or_default()
        )))
        .child(strong(words::turn(state)))
}

//! State and effects that several components share.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::{dom, rng};
use crate::games::Move;
use crate::play::settings::Settings;
use crate::play::state::{Action, Match};

/// A pause after your move, so that you see what you left.
const THINK_MS: u32 = 550;
/// How long the computer's move is previewed before it lands.
const SHOW_MS: u32 = 950;

/// A match and the way to change it.
#[derive(Clone, PartialEq)]
pub struct Table {
    pub state: Rc<Match>,
    pub send: Callback<Action>,
}

struct Reducer(Rc<Match>);

impl Reducible for Reducer {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Match::clone(&self.0);
        next.apply(action);
        Rc::new(Self(Rc::new(next)))
    }
}

#[hook]
pub fn use_table(settings: &Settings) -> Table {
    let reducer = use_reducer(|| Reducer(Rc::new(Match::new(settings.clone()))));
    let send = use_memo((), |()| reducer.dispatcher().to_callback());
    Table { state: reducer.0.clone(), send: (*send).clone() }
}

/// Plays the computer's turns, and returns the move that it is about to make.
#[hook]
pub fn use_computer(table: &Table) -> Option<Move> {
    let announced = use_state(|| None);
    let (turn, Table { state, send }) = (table.state.turn(), table.clone());
    let announce = announced.setter();
    use_effect_with(turn, move |_| {
        let choose = || state.settings().opponent.choose(state.position(), &mut rng());
        let timers = state.computer_to_move().then(choose).flatten().map(|mv| {
            [
                Timeout::new(THINK_MS, move || announce.set(Some((turn, mv)))),
                Timeout::new(THINK_MS + SHOW_MS, move || send.emit(Action::Reply { mv, turn })),
            ]
        });
        move || drop(timers)
    });
    announced.filter(|&(announced_for, _)| announced_for == turn).map(|(_, mv)| mv)
}

/// When a render removes the focused element from the returned node, focuses the first of
/// `fallbacks` that is there, instead of letting focus drop to the top of the page.
#[hook]
pub fn use_kept_focus(fallbacks: &'static [&'static str]) -> NodeRef {
    let node = use_node_ref();
    let focused = node.cast::<Element>().filter(dom::has_focus_within);
    use_effect(move || {
        if let Some(parent) = focused {
            for selector in fallbacks {
                if !dom::has_focus_within(&parent) {
                    dom::focus(&parent, selector, false);
                }
            }
        }
    });
    node
}

/// A callback that sets a piece of state to `value`.
pub fn setting<T: Clone + 'static>(state: &UseStateHandle<T>, value: T) -> Callback<()> {
    let state = state.setter();
    Callback::from(move |()| state.set(value.clone()))
}

/// A callback that sets a piece of state to what it is given.
pub fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    state.setter().to_callback()
}

//! State and effects that several components share.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::dom;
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

struct Reducer<M, I> {
    model: Rc<M>,
    apply: fn(&mut M, I),
}

impl<M: Clone, I> Reducible for Reducer<M, I> {
    type Action = I;

    fn reduce(self: Rc<Self>, input: I) -> Rc<Self> {
        let mut model = M::clone(&self.model);
        (self.apply)(&mut model, input);
        Rc::new(Self { model: Rc::new(model), apply: self.apply })
    }
}

/// Holds a plain Rust model, and returns it with a callback that applies input to it.
#[hook]
pub fn use_model<M, I, F>(create: F, apply: fn(&mut M, I)) -> (Rc<M>, Callback<I>)
where
    M: Clone + 'static,
    I: 'static,
    F: FnOnce() -> M,
{
    let reducer = use_reducer(|| Reducer { model: Rc::new(create()), apply });
    (reducer.model.clone(), reducer.dispatcher().to_callback())
}

#[hook]
pub fn use_table(settings: &Settings) -> Table {
    let (state, send) = use_model(|| Match::new(settings.clone()), Match::apply);
    Table { state, send }
}

/// Plays the computer's turns, and returns the move that it is about to make.
#[hook]
pub fn use_computer(
    state: &Match,
    paused: bool,
    choose: &dyn Fn() -> Option<Move>,
    send: Callback<Action>,
) -> Option<Move> {
    let turn = state.turn();
    let shown_on = use_state(|| None);
    let show = shown_on.setter();
    // The timers are dropped, and so cancelled, with the turn or the component.
    let plan = use_memo((turn, paused), |_| {
        let mv = (state.computer_to_move() && !paused).then(choose)??;
        let preview = Timeout::new(THINK_MS, move || show.set(Some(turn)));
        let play = Timeout::new(THINK_MS + SHOW_MS, move || send.emit(Action::Reply { mv, turn }));
        Some((mv, [preview, play]))
    });
    (*plan).as_ref().filter(|_| *shown_on == Some(turn)).map(|(mv, _)| *mv)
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
                    dom::focus(&parent, Some(selector), false);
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

//! The computer's turns: a pause, a preview, then the move.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::random::rng;
use crate::controls::hooks::use_after_paint;
use crate::games::Move;
use crate::play::state::Match;

/// A pause after your move, so that you see what you left.
const THINK_MS: u32 = 550;
/// How long the computer's move is previewed before it lands.
const SHOW_MS: u32 = 950;

#[derive(Clone, Copy, PartialEq)]
struct Announcement {
    turn: u32,
    mv: Move,
}

/// Plays the computer's turns, and returns the move that it is about to make. It sends each with
/// its turn. Unless one is `scripted`, it searches after the pause, so as never to hold up a paint.
#[hook]
pub fn use_computer(
    state: &Rc<Match>,
    paused: bool,
    scripted: Option<Move>,
    send: Callback<(Move, u32)>,
) -> Option<Move> {
    let choose = {
        let state = state.clone();
        move || scripted.or_else(|| state.settings().opponent.choose(state.position(), &mut rng()))
    };
    let announced = use_state_eq(|| None);
    let announce = announced.setter();
    let due = (state.computer_to_move() && !paused).then_some(state.turn());
    use_effect_with(due, move |&due| {
        let timers = due.map(|turn| {
            let chosen = Rc::new(Cell::new(None));
            let (choice, announce) = (chosen.clone(), announce.clone());
            let think = move || {
                choice.set(choose());
                announce.set(choice.get().map(|mv| Announcement { turn, mv }));
            };
            let play = move || chosen.get().into_iter().for_each(|mv| send.emit((mv, turn)));
            [Timeout::new(THINK_MS, think), Timeout::new(THINK_MS + SHOW_MS, play)]
        });
        // Dropping a timer cancels it.
        move || {
            drop(timers);
            announce.set(None);
        }
    });
    announced.filter(|announced| Some(announced.turn) == due).map(|announced| announced.mv)
}

/// The match as the words round the board tell it. While the computer pauses they have time, so
/// they wait until the stones have been painted.
#[hook]
pub fn use_told(state: &Rc<Match>) -> Rc<Match> {
    let painted = use_after_paint(state.clone());
    if state.computer_to_move() { painted } else { state.clone() }
}

//! The panel under the board, which says one thing at a time.

use yew::prelude::*;

use super::controls::{button, button_if, primary_button, sending};
use super::hooks::Table;
use super::tags::{Tag, div, p, span, strong};
use crate::games::Game;
use crate::play::advice::verdict;
use crate::play::opponent::Opponent;
use crate::play::settings::Side;
use crate::play::state::{Action, Match};
use crate::play::variants::explained;
use crate::play::why::Step;
use crate::play::words;

pub fn panel(tone: &'static str, words: Tag, actions: Vec<Tag>) -> Tag {
    div("dock").class(tone).child(words).child(div("actions").children(actions))
}

fn saying(lead: &str, text: &str) -> Tag {
    p(strong(lead)).child(" ").child(text)
}

fn note(tone: &'static str, lead: &str, text: &str, actions: Vec<Tag>) -> Tag {
    panel(tone, saying(lead, text), actions)
}

pub fn view(table: &Table, show_why: Callback<()>, afterwards: &Html) -> Option<Tag> {
    let Table { state, send } = table;
    let settings = state.settings();
    let mover = words::player(settings, state.mover());
    if state.winner().is_some() {
        Some(result(table, afterwards))
    } else if !state.person_to_move() && state.can_redo() {
        let go_on = button("Let it choose", sending(send, Action::PlayFrom(settings.at)));
        Some(note(
            "plain",
            "Paused.",
            &format!("Redo shows what {mover} played next."),
            vec![go_on],
        ))
    } else if !settings.hints {
        None
    } else if starts_lost(state) {
        Some(lost_start(table, show_why))
    } else if state.person_to_move() {
        let (verdict, reason) =
            (verdict(state.position()), explained(state.position()).reason(settings.binary));
        let tone = if state.position().mover_wins() { "good" } else { "plain" };
        Some(note(tone, &verdict, &reason, vec![button("Show me why", show_why)]))
    } else if state.position().mover_wins() {
        Some(note("plain", "Watch closely.", &format!("{mover} has a winning move here."), vec![]))
    } else {
        let lead = if settings.at == 0 { "A good start." } else { "Well played." };
        Some(note("good", lead, &format!("{mover} has no winning move."), vec![]))
    }
}

fn result(Table { state, send }: &Table, afterwards: &Html) -> Tag {
    let lost =
        state.settings().opponent != Opponent::Human && state.winner() == Some(Side::Opponent);
    let (tone, lead) = if lost { ("plain", "Not this time.") } else { ("good", "Well done!") };
    let again = primary_button("Play again", sending(send, Action::NewGame));
    note(
        tone,
        lead,
        &words::ending(state),
        vec![div("buttons").child(afterwards.clone()).child(again)],
    )
}

/// Whether the person has yet to move, in a game that they cannot win.
fn starts_lost(state: &Match) -> bool {
    !state.can_undo() && state.position().mover_wins() != state.person_to_move()
}

fn lost_start(Table { state, send }: &Table, show_why: Callback<()>) -> Tag {
    let settings = state.settings();
    let swapped = settings.restarted(settings.start.clone(), settings.first.other());
    let mut actions = vec![button("Swap who starts", sending(send, Action::Load(swapped)))];
    let mut reason = "Whoever moves first here can force a win.".to_owned();
    if state.person_to_move() {
        reason = explained(state.position()).reason(settings.binary);
        actions.push(button("Show me why", show_why));
    }
    let lead = match settings.opponent {
        Opponent::Perfect => "This start can’t be won.",
        _ => "This start can’t be won against best play.",
    };
    note("plain", lead, &reason, actions)
}

pub fn why(steps: &[Step], index: usize, show: &Callback<Option<usize>>) -> Tag {
    let next = Some(index + 1).filter(|&next| next < steps.len());
    let actions = vec![
        span("count").child(format!("{} of {}", index + 1, steps.len())),
        button("Close", sending(show, None)),
        button_if(index > 0, "Back", sending(show, index.checked_sub(1))),
        primary_button(if next.is_some() { "Next" } else { "Done" }, sending(show, next)),
    ];
    // Only this is read out as it changes: advice would talk over the status.
    panel("why", saying(&format!("{}.", steps[index].title), &steps[index].text).live(), actions)
}

//! The panel under the board, which says one thing at a time.

use yew::prelude::*;

use super::controls::{button, button_if, primary_button, sending};
use super::hooks::Table;
use crate::games::{Game, Mode};
use crate::play::advice::advice;
use crate::play::opponent::Opponent;
use crate::play::state::Action;
use crate::play::why::Step;
use crate::play::words;

pub fn panel(tone: &'static str, lead: &str, text: &str, actions: Html) -> Html {
    // Only an explanation is read out as it changes: advice would talk over the status.
    let live = (tone == "why").then_some("polite");
    html! {
        <div class={classes!("dock", tone)}>
            <p aria-live={live} aria-atomic="true"><strong>{lead}</strong>{" "}{text}</p>
            <div class="actions">{actions}</div>
        </div>
    }
}

pub fn view(table: &Table, show_why: Callback<()>, afterwards: &Html) -> Html {
    let Table { state, send } = table;
    let (settings, position) = (state.settings(), state.position());
    let mover = words::player(settings, state.mover());
    if state.winner().is_some() {
        let last = words::player(settings, state.mover().other());
        let outcome = if position.mode() == Mode::Misere { "loses" } else { "wins" };
        let text = match state.last_move() {
            Some(_) => format!("{last} took the last stone, and that {outcome}."),
            None => "There is nothing to take.".into(),
        };
        let again = primary_button("Play again", sending(send, Action::NewGame));
        return panel("over", "Game over.", &text, html! { <>{again}{afterwards.clone()}</> });
    }
    if !state.person_to_move() && state.can_redo() {
        let go_on = button("Let it choose", sending(send, Action::PlayFrom(settings.at)));
        return panel("plain", "Paused.", &format!("Redo shows what {mover} played next."), go_on);
    }
    if !settings.hints {
        return Html::default();
    }
    if state.computer_to_move() {
        return if position.mover_wins() {
            panel(
                "plain",
                "Watch closely.",
                &format!("{mover} has a winning move here."),
                Html::default(),
            )
        } else {
            let lead = if settings.at == 0 { "A good start." } else { "Well played." };
            panel("good", lead, &format!("{mover} has no winning move."), Html::default())
        };
    }
    let advice = advice(position, settings.binary);
    let show_why = button("Show me why", show_why);
    if position.mover_wins() {
        panel("good", &advice.verdict, &advice.reason, show_why)
    } else if settings.at == 0 {
        let swapped = settings.restarted(settings.start.clone(), settings.first.other());
        let swap = button("Swap who starts", sending(send, Action::Load(swapped)));
        let lead = match settings.opponent {
            Opponent::Perfect => "This start can’t be won.",
            _ => "This start can’t be won against best play.",
        };
        panel("plain", lead, &advice.reason, html! { <>{swap}{show_why}</> })
    } else {
        panel("plain", &advice.verdict, &advice.reason, show_why)
    }
}

pub fn why(steps: &[Step], index: usize, show: &Callback<Option<usize>>) -> Html {
    let next = Some(index + 1).filter(|&next| next < steps.len());
    let actions = html! {
        <>
            <span class="count">{format!("{} of {}", index + 1, steps.len())}</span>
            {button("Close", sending(show, None))}
            {button_if(index > 0, "Back", sending(show, index.checked_sub(1)))}
            {primary_button(if next.is_some() { "Next" } else { "Done" }, sending(show, next))}
        </>
    };
    panel("why", &format!("{}.", steps[index].title), &steps[index].text, actions)
}

//! What the panel under the board says, which is one thing at a time.

use super::opponent::Opponent;
use super::state::Match;
use crate::games::{Game, Mode};
use crate::text::{Message, msg};
use crate::variants::{Sight, explained, verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub is_good_news: bool,
    pub lead: Message,
    pub detail: Message,
    pub offers: Vec<Offer>,
}

/// A button beside the advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    ShowWhy,
    SwapStarter,
    LetComputerChoose,
    PlayAgain,
}

impl Advice {
    /// With hints off there is none until the game stops.
    pub fn on(state: &Match) -> Option<Self> {
        let [mover, _] = state.players();
        if state.position().is_over() {
            Some(result(state))
        } else if !state.person_to_move() && state.can_redo() {
            let detail = msg!("advice-paused.detail", name = mover.name());
            Some(Self::new(msg!("advice-paused"), detail).offering(Offer::LetComputerChoose))
        } else if !state.settings().hints {
            None
        } else if starts_lost(state) {
            Some(lost_start(state))
        } else if state.person_to_move() {
            let advice = Self::new(verdict(explained(state.position())), reason(state));
            Some(advice.good_if(state.position().mover_wins()).offering(Offer::ShowWhy))
        } else if state.position().mover_wins() {
            Some(Self::new(msg!("advice-watch"), msg!("advice-watch.detail", name = mover.name())))
        } else {
            let is_start = state.settings().at == 0;
            let lead =
                if is_start { msg!("advice-good-start") } else { msg!("advice-well-played") };
            Some(Self::new(lead, msg!("advice-no-reply", name = mover.name())).good_if(true))
        }
    }

    fn new(lead: Message, detail: Message) -> Self {
        Self { is_good_news: false, lead, detail, offers: Vec::new() }
    }

    fn good_if(self, is_good_news: bool) -> Self {
        Self { is_good_news, ..self }
    }

    fn offering(mut self, offer: Offer) -> Self {
        self.offers.push(offer);
        self
    }
}

fn reason(state: &Match) -> Message {
    let game = explained(state.position());
    match state.settings().binary {
        _ if !game.has_working() => game.reason(),
        Sight::Stones => game.reason_without_columns(),
        Sight::Goggles => game.reason_in_bundles().unwrap_or_else(|| game.reason_without_columns()),
        Sight::Binary => game.reason(),
    }
}

fn result(state: &Match) -> Advice {
    if state.winner().is_none() {
        return Advice::new(msg!("advice-no-game"), msg!("advice-no-game.detail"));
    }
    let [_, last] = state.players();
    let detail = match state.position().mode() {
        Mode::Normal => msg!("ending-normal", who = last.who(), name = last.name()),
        Mode::Misere => msg!("ending-misere", who = last.who(), name = last.name()),
    };
    let person_won = state.person_won();
    let lead = if person_won { msg!("advice-won") } else { msg!("advice-lost") };
    Advice::new(lead, detail).good_if(person_won).offering(Offer::PlayAgain)
}

/// Whether a person has yet to move, in a game that the computer can win. Between two people one
/// of them can always win, so there is nothing to warn of.
fn starts_lost(state: &Match) -> bool {
    state.settings().opponent != Opponent::Human
        && !state.person_has_moved()
        && state.position().mover_wins() != state.person_to_move()
}

fn lost_start(state: &Match) -> Advice {
    let lead = match state.settings().opponent {
        Opponent::Perfect => msg!("advice-lost-start"),
        _ => msg!("advice-lost-start.weak"),
    };
    if state.person_to_move() {
        Advice::new(lead, reason(state)).offering(Offer::SwapStarter).offering(Offer::ShowWhy)
    } else {
        Advice::new(lead, msg!("advice-lost-start.detail")).offering(Offer::SwapStarter)
    }
}

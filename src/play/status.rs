//! A match in words: its title, its rule and how it stands.

use super::state::Match;
use crate::games::{Game, Mode, Position};
use crate::text::{Message, msg};
use crate::variants::{Phrasing, explained};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Thinking,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub phase: Phase,
    pub last_move: Option<Message>,
    /// For those who cannot see the board.
    pub position: Message,
    /// Whose turn it is, or the result.
    pub turn: Message,
}

impl Status {
    pub fn of(state: &Match) -> Self {
        let (game, players @ [mover, waiting]) = (explained(state.position()), state.players());
        let phase = if game.is_over() {
            Phase::Over
        } else if state.computer_to_move() {
            Phase::Thinking
        } else {
            Phase::Waiting
        };
        let turn = match state.winner().map(|side| state.settings().player(side)) {
            Some(winner) => msg!("status-won", who = winner.who(), name = winner.name()),
            None if phase == Phase::Over => msg!("status-no-game"),
            None => msg!("status-turn", who = mover.who(), name = mover.name()),
        };
        Self {
            phase,
            last_move: state
                .last_move()
                .map(|mv| game.describe_move(mv, Phrasing::PlayedBy(waiting))),
            position: game.describe().then(game.banner(players)),
            turn,
        }
    }
}

pub fn title(start: &Position) -> Message {
    let game = (explained(start).variant().title)();
    if start.mode() == Mode::Misere { msg!("title-misere", game) } else { game }
}

pub fn rule(start: &Position) -> Message {
    let game = explained(start);
    game.rule().then(game.goal())
}

/// The rule, after the game's name unless it is plain Nim.
pub fn introduction(start: &Position) -> Message {
    let is_plain = matches!(start, Position::Nim(_)) && start.mode() == Mode::Normal;
    if is_plain {
        rule(start)
    } else {
        msg!("title-before-rule", game = title(start)).then(rule(start))
    }
}

/// The rule, where settings choose it. If its sentence does not name them, they are listed.
pub fn chosen_rules(start: &Position) -> Option<Message> {
    let game = explained(start);
    let settings = game.settings();
    if game.rule() != (game.variant().summary)() {
        return Some(game.rule());
    }
    let rules = game.variant().parameters[1..].iter().filter_map(|rule| {
        let value = settings.typed(rule.name)?.replace(',', ", ");
        Some(msg!("chosen-rule", label = (rule.label)(), value))
    });
    rules.reduce(Message::then)
}

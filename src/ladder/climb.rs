//! One game on one level: who starts, what help was taken, and what comes of it.

use std::rc::Rc;

use fastrand::Rng;

use super::level::Level;
use super::stars::{Star, Stars};
use crate::play::opponent::Opponent;
use crate::play::presets::first_for_a_win;
use crate::play::review::Slip;
use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::play::side::Side;
use crate::play::state::{Action, Match};
use crate::text::{Choice, Fields};
use crate::variants::write_start;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClimbChange {
    /// Who starts.
    Choose(Side),
    /// A move by either player, or a switch of the goggles or Binary.
    Act(Action),
    /// Goes back to where the win slipped.
    Retry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Choosing,
    Playing,
    Won,
    /// With no slip, the win went with the choice of who starts.
    Lost(Option<Box<Slip>>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Climb {
    pub level: Level,
    pub state: Rc<Match>,
    is_choosing: bool,
    /// Whether a slip was taken back.
    had_help: bool,
    /// A second try stays one, on whatever day it is finished.
    pub(super) is_first_try: bool,
}

impl Climb {
    pub fn deal(level: Level, mut rng: Rng) -> Self {
        Self::new(level, level.deal(None, &mut rng))
    }

    /// A game of the same level, from another start.
    pub fn deal_another(&self, mut rng: Rng) -> Self {
        Self::new(self.level, self.level.deal(Some(&self.state.settings().start), &mut rng))
    }

    pub fn new(level: Level, game: Settings) -> Self {
        let is_choosing = level.lets_you_choose();
        Self { level, state: played_out(&game), is_choosing, had_help: false, is_first_try: true }
    }

    pub fn stage(&self) -> Stage {
        if self.is_choosing {
            Stage::Choosing
        } else if self.state.person_won() {
            Stage::Won
        } else if self.state.computer_won() {
            Stage::Lost(Slip::of(&self.state).map(Box::new))
        } else {
            Stage::Playing
        }
    }

    /// A link to the same deal.
    pub fn link(&self) -> Fields {
        self.level.write().and(&write_start(&self.state.settings().start))
    }

    /// Whether the player has committed to this game, so that leaving it uses up a try.
    pub fn is_begun(&self) -> bool {
        self.state.person_has_moved() || (self.level.lets_you_choose() && !self.is_choosing)
    }

    /// Whether there is nothing in it to keep.
    pub(super) fn is_untouched(&self) -> bool {
        !self.is_begun() && !self.had_help
    }

    /// The stars for winning this game.
    pub(super) fn stars(&self) -> Stars {
        Stars::of(|star| match star {
            Star::Win => true,
            Star::NoHelp => !self.had_help,
            Star::FirstTry => self.is_first_try,
        })
    }

    /// Applies an input. One that does not suit the stage changes nothing.
    pub fn apply(&mut self, input: ClimbChange) {
        let game = self.state.settings().clone();
        match (input, self.stage()) {
            (ClimbChange::Choose(first), Stage::Choosing) => {
                self.is_choosing = false;
                self.state = played_out(&game.restarted(game.start.clone(), first));
            }
            (ClimbChange::Act(action @ Action::SetBinary(_)), Stage::Choosing | Stage::Playing) => {
                Rc::make_mut(&mut self.state).apply(action);
            }
            (
                ClimbChange::Act(action @ (Action::Play(_) | Action::Reply { .. })),
                Stage::Playing,
            ) => {
                Rc::make_mut(&mut self.state).apply(action);
            }
            (ClimbChange::Retry, Stage::Lost(slip)) => {
                (self.had_help, self.is_first_try) = (true, false);
                let right_side =
                    || game.restarted(game.start.clone(), first_for_a_win(&game.start));
                self.state = played_out(&slip.map_or_else(right_side, |slip| slip.game));
            }
            _ => {}
        }
    }

    /// Whether it is the same game, at the same move.
    pub(super) fn stands_as(&self, other: &Self) -> bool {
        self.carries_on_from(other) && other.carries_on_from(self)
    }

    fn carries_on_from(&self, earlier: &Self) -> bool {
        let (game, before) = (self.state.settings(), earlier.state.settings());
        let follows = game.first == before.first && game.moves.starts_with(&before.moves);
        game.start == before.start && (earlier.is_choosing || (!self.is_choosing && follows))
    }

    /// Keeps the further of the two, if one carries on from the other. Help in either counts.
    pub(super) fn absorb(&mut self, other: &Self) -> bool {
        if !self.carries_on_from(other) {
            if !other.carries_on_from(self) {
                return false;
            }
            (self.state, self.is_choosing) = (other.state.clone(), other.is_choosing);
        }
        self.had_help |= other.had_help;
        self.is_first_try &= other.is_first_try;
        true
    }

    /// There is none if the notes are damaged.
    pub(super) fn read(level: Level, notes: &Fields) -> Option<Self> {
        let game = Settings::read(notes, BOARD_LIMITS).ok()?;
        let had_help: bool = notes.choice("help").ok()??;
        // The first release did not note this. Help that is not Binary was a retry.
        let is_first_try =
            notes.choice("first-try").ok()?.unwrap_or(!had_help || game.binary.has_digits());
        let is_choosing = notes.choice("choosing").ok()??;
        let climb = Self { level, state: played_out(&game), is_choosing, had_help, is_first_try };
        let is_as_left = *climb.state.settings() == game && game.opponent == Opponent::Perfect;
        (is_as_left && !climb.state.person_won()).then_some(climb)
    }

    pub(super) fn write(&self) -> Fields {
        let game = self.state.settings().write();
        game.with("choosing", self.is_choosing.name())
            .with("first-try", self.is_first_try.name())
            .with("help", self.had_help.name())
    }
}

/// The game, played move by move, so that every tab numbers its turns alike.
fn played_out(game: &Settings) -> Rc<Match> {
    let mut state = Match::new(game.rewound_to(0));
    for &mv in &game.moves {
        let reply = Action::Reply { mv, turn: state.turn() };
        state.apply(if state.computer_to_move() { reply } else { Action::Play(mv) });
    }
    Rc::new(state)
}

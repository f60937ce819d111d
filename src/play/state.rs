//! A match in progress, and the one reducer that changes it.

use std::rc::Rc;

use super::opponent::Opponent;
use super::settings::Settings;
use super::side::Side;
use crate::board::Turn;
use crate::games::{ErrorKind, Game, Move, Position};
use crate::text::{Problem, msg};
use crate::variants::{Player, Sight};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A person's move.
    Play(Move),
    /// The computer's move, for the turn that it was thinking about.
    Reply {
        mv: Move,
        turn: u32,
    },
    Undo,
    Redo,
    NewGame,
    /// Goes back to just before the move with this index.
    PlayFrom(usize),
    Load(Settings),
    SetOpponent(Opponent),
    SetHints(bool),
    SetBinary(Sight),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    turn: u32,
    settings: Settings,
    /// The start, and the position after each move, so that nothing is ever replayed.
    positions: Vec<Rc<Position>>,
    /// The game that this one replaced, which Undo brings back until a person moves in this.
    replaced: Option<Rc<Settings>>,
    games_left_behind: u32,
}

impl Match {
    pub fn new(settings: Settings) -> Self {
        let mut position = settings.start.clone();
        let mut positions = vec![Rc::new(position.clone())];
        for &mv in &settings.moves {
            let is_legal = position.play(mv).is_ok();
            assert!(is_legal, "moves are checked before they are kept");
            positions.push(Rc::new(position.clone()));
        }
        Self { turn: 0, settings, positions, replaced: None, games_left_behind: 0 }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn position(&self) -> &Position {
        self.position_before(self.settings.at)
    }

    /// The position in which the move with this index is made.
    pub fn position_before(&self, index: usize) -> &Position {
        &self.positions[index]
    }

    /// What the board draws.
    pub fn on_board(&self) -> Turn {
        let (at, positions) = (self.settings.at, &self.positions);
        let last = self.last_move().map(|mv| (mv, positions[at - 1].clone()));
        Turn {
            start: positions[0].clone(),
            position: positions[at].clone(),
            last,
            players: self.players(),
        }
    }

    /// A number that changes whenever the position or its player does, and never comes back.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// Counts the times that a game worth returning to has been replaced by another.
    pub fn games_left_behind(&self) -> u32 {
        self.games_left_behind
    }

    pub fn mover(&self) -> Side {
        self.settings.mover_at(self.settings.at)
    }

    /// The player to move, then the other.
    pub fn players(&self) -> [Player; 2] {
        [self.mover(), self.mover().other()].map(|side| self.settings.player(side))
    }

    pub fn last_move(&self) -> Option<Move> {
        self.settings.moves[..self.settings.at].last().copied()
    }

    /// Nobody wins a game that had no move to make.
    pub fn winner(&self) -> Option<Side> {
        let (mover, position) = (self.mover(), self.position());
        let winner = || if position.mover_wins() { mover } else { mover.other() };
        (self.settings.at > 0 && position.is_over()).then(winner)
    }

    pub fn computer_won(&self) -> bool {
        self.winner() == Some(Side::Opponent) && self.settings.opponent != Opponent::Human
    }

    pub fn person_won(&self) -> bool {
        self.winner().is_some() && !self.computer_won()
    }

    pub fn person_to_move(&self) -> bool {
        self.is_persons(self.settings.at) && !self.position().is_over()
    }

    /// Whether the computer owes a move. It waits while Redo has moves to show, to keep them.
    pub fn computer_to_move(&self) -> bool {
        !self.is_persons(self.settings.at) && !self.position().is_over() && !self.can_redo()
    }

    pub fn person_has_moved(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.person_has_moved() || self.replaced.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.settings.at < self.settings.moves.len()
    }

    /// The move, if a person may play it now.
    pub fn check(&self, mv: Move) -> Result<Move, Problem> {
        let illegal = |message| Err(Problem::new(ErrorKind::IllegalMove, message));
        if self.position().is_over() {
            illegal(msg!("move-after-the-end", notation = mv))
        } else if !self.person_to_move() {
            illegal(msg!("move-out-of-turn", notation = mv))
        } else {
            self.position().after(mv)?;
            Ok(mv)
        }
    }

    /// Applies an action. One that is illegal, or that comes too late, changes nothing.
    pub fn apply(&mut self, action: Action) {
        let (at, end) = (self.settings.at, self.settings.moves.len());
        match action {
            Action::Play(mv) if self.check(mv).is_ok() => {
                // From here, one Undo too many must not swap this game for the one before it.
                self.replaced = None;
                self.play(mv);
            }
            Action::Reply { mv, turn } if turn == self.turn && self.computer_to_move() => {
                self.play(mv);
            }
            Action::Undo => self.undo(),
            Action::Redo if self.can_redo() => {
                self.go_to((at + 1..end).find(|&index| self.is_persons(index)).unwrap_or(end));
            }
            Action::NewGame => {
                self.load(self.settings.restarted(self.settings.start.clone(), self.settings.first))
            }
            Action::PlayFrom(index) if index <= end => self.resume_at(index),
            Action::Load(settings) => self.load(settings),
            Action::SetOpponent(opponent) => {
                self.settings.opponent = opponent;
                self.resume_at(at);
            }
            Action::SetHints(on) => self.settings.hints = on,
            Action::SetBinary(sight) => self.settings.binary = sight,
            Action::Play(_) | Action::Reply { .. } | Action::Redo | Action::PlayFrom(_) => {}
        }
    }

    fn is_persons(&self, index: usize) -> bool {
        self.settings.opponent == Opponent::Human || self.settings.mover_at(index) == Side::You
    }

    /// Undo skips the computer's turns: stopping on one would only make it move again.
    fn undo_target(&self) -> Option<usize> {
        (0..self.settings.at).rev().find(|&index| self.is_persons(index))
    }

    fn undo(&mut self) {
        if let Some(target) = self.undo_target() {
            self.go_to(target);
        } else if let Some(replaced) = self.replaced.take() {
            self.replace_settings(Rc::unwrap_or_clone(replaced));
        }
    }

    fn load(&mut self, settings: Settings) {
        let was_played = (0..self.settings.moves.len()).any(|index| self.is_persons(index));
        if was_played || settings.variant() != self.settings.variant() {
            self.games_left_behind += 1;
        }
        if was_played {
            self.replaced = Some(Rc::new(self.settings.clone()));
        }
        self.replace_settings(settings);
    }

    fn replace_settings(&mut self, settings: Settings) {
        Self { settings: self.settings, positions: self.positions, .. } = Self::new(settings);
        self.go_to(self.settings.at);
    }

    fn play(&mut self, mv: Move) {
        if let Ok(next) = self.position().after(mv) {
            self.forget_moves_from(self.settings.at);
            self.settings.moves.push(mv);
            self.positions.push(Rc::new(next));
            self.go_to(self.settings.at + 1);
        }
    }

    fn resume_at(&mut self, index: usize) {
        if !self.is_persons(index) {
            self.forget_moves_from(index);
        }
        self.go_to(index);
    }

    fn forget_moves_from(&mut self, index: usize) {
        self.settings.moves.truncate(index);
        self.positions.truncate(index + 1);
    }

    fn go_to(&mut self, index: usize) {
        self.settings.at = index;
        self.turn = self.turn.wrapping_add(1);
    }
}

//! A match in progress, and the one reducer that changes it.

use super::opponent::Opponent;
use super::settings::{Settings, Side};
use crate::games::{Error, Game, Move, Position};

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
    SetBinary(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    settings: Settings,
    position: Position,
    turn: u32,
}

impl Match {
    pub fn new(settings: Settings) -> Self {
        Self { position: settings.position(), settings, turn: 0 }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// A number that changes whenever the position or its player does, and never comes back.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn mover(&self) -> Side {
        self.settings.mover_at(self.settings.at)
    }

    pub fn last_move(&self) -> Option<Move> {
        self.settings.moves[..self.settings.at].last().copied()
    }

    pub fn winner(&self) -> Option<Side> {
        let mover = self.mover();
        let winner = || if self.position.mover_wins() { mover } else { mover.other() };
        self.position.is_over().then(winner)
    }

    pub fn person_to_move(&self) -> bool {
        self.is_persons(self.settings.at) && !self.position.is_over()
    }

    /// Whether the computer owes a move. It waits while Redo has moves to show, to keep them.
    pub fn computer_to_move(&self) -> bool {
        !self.is_persons(self.settings.at) && !self.position.is_over() && !self.can_redo()
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.settings.at < self.settings.moves.len()
    }

    /// The move, if a person may play it now.
    pub fn check(&self, mv: Move) -> Result<Move, Error> {
        if self.position.is_over() {
            Err(mv.illegal(format_args!("the game is over")))
        } else if !self.person_to_move() {
            Err(mv.illegal(format_args!("it is the computer’s turn")))
        } else {
            self.position.after(mv).map(|_| mv)
        }
    }

    /// Applies an action. One that is illegal, or that comes too late, changes nothing.
    pub fn apply(&mut self, action: Action) {
        let (at, end) = (self.settings.at, self.settings.moves.len());
        match action {
            Action::Play(mv) if self.person_to_move() => self.play(mv),
            Action::Reply { mv, turn } if turn == self.turn && self.computer_to_move() => {
                self.play(mv);
            }
            Action::Undo => {
                if let Some(target) = self.undo_target() {
                    self.go_to(target);
                }
            }
            Action::Redo if self.can_redo() => {
                self.go_to((at + 1..end).find(|&index| self.is_persons(index)).unwrap_or(end));
            }
            Action::NewGame => {
                self.settings.moves.clear();
                self.go_to(0);
            }
            Action::PlayFrom(index) if index <= end => self.resume_at(index),
            Action::Load(settings) => {
                self.settings = settings;
                self.go_to(self.settings.at);
            }
            Action::SetOpponent(opponent) => {
                self.settings.opponent = opponent;
                self.resume_at(at);
            }
            Action::SetHints(on) => self.settings.hints = on,
            Action::SetBinary(on) => self.settings.binary = on,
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

    fn play(&mut self, mv: Move) {
        if self.position.play(mv).is_ok() {
            self.settings.moves.truncate(self.settings.at);
            self.settings.moves.push(mv);
            self.settings.at += 1;
            self.turn = self.turn.wrapping_add(1);
        }
    }

    fn resume_at(&mut self, index: usize) {
        if !self.is_persons(index) {
            self.settings.moves.truncate(index);
        }
        self.go_to(index);
    }

    fn go_to(&mut self, index: usize) {
        self.settings.at = index;
        self.position = self.settings.position();
        self.turn = self.turn.wrapping_add(1);
    }
}

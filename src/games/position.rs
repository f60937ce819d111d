//! The list of games.

use super::{Error, Game, Mode, Move, Nim, sealed::Sealed};

/// A position in any of the games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Position {
    /// Classic Nim.
    Nim(Nim),
}

impl Position {
    /// The position that a move leads to.
    ///
    /// # Errors
    ///
    /// As [`Game::play`].
    pub fn after(&self, mv: Move) -> Result<Self, Error> {
        let mut next = self.clone();
        next.play(mv)?;
        Ok(next)
    }

    /// The heap sizes, from heap A on.
    pub fn heaps(&self) -> &[u64] {
        match self {
            Self::Nim(game) => game.heaps(),
        }
    }

    fn game(&self) -> &dyn Game {
        match self {
            Self::Nim(game) => game,
        }
    }
}

impl From<Nim> for Position {
    fn from(game: Nim) -> Self {
        Self::Nim(game)
    }
}

impl Sealed for Position {}

impl Game for Position {
    fn mode(&self) -> Mode {
        self.game().mode()
    }

    fn legal_moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        self.game().legal_moves()
    }

    fn play(&mut self, mv: Move) -> Result<(), Error> {
        match self {
            Self::Nim(game) => game.play(mv),
        }
    }

    fn mover_wins(&self) -> bool {
        self.game().mover_wins()
    }

    fn winning_moves(&self) -> Vec<Move> {
        self.game().winning_moves()
    }

    fn count_winning_moves(&self) -> usize {
        self.game().count_winning_moves()
    }
}

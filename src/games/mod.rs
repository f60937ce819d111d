//! Rules, solvers and notation.

mod binary;
mod error;
mod heap_list;
mod nim;
mod notation;
mod position;

pub use binary::{Columns, Digit, bundles, nim_sum};
pub(crate) use error::quoted;
pub use error::{Error, ErrorKind};
pub(crate) use heap_list::parse_number;
pub use heap_list::{Limits, parse_heaps};
pub use nim::{Nim, NimReason};
pub use notation::{HeapName, Move};
pub use position::Position;

/// What making the last move means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Whoever makes the last move wins.
    #[default]
    Normal,
    /// Whoever makes the last move loses.
    Misere,
}

mod sealed {
    pub trait Sealed {}
}

/// A position in a two-player game, with its exact solver.
///
/// A position holds all that decides the game from here on, its [`Mode`] included. Both players
/// have the same moves, so it does not say whose turn it is. The trait is sealed.
pub trait Game: sealed::Sealed {
    /// Whether the last move wins or loses.
    fn mode(&self) -> Mode;

    /// Every legal move, in board order. Lazy, since a heap may hold 2⁶⁴ − 1 stones.
    fn legal_moves(&self) -> Box<dyn Iterator<Item = Move> + '_>;

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::IllegalMove`], naming the rule that the move breaks. The position is unchanged.
    ///
    /// ```
    /// use nimsum::{Game, Mode, Nim};
    ///
    /// let error = Nim::new([3], Mode::Normal).play("A4".parse()?).unwrap_err();
    /// assert_eq!(error.to_string(), "A4 is not a legal move: heap A has only 3.");
    /// # Ok::<(), nimsum::Error>(())
    /// ```
    fn play(&mut self, mv: Move) -> Result<(), Error>;

    /// Whether the player to move wins against best play. Once the game is over: whether the
    /// player who cannot move has won.
    fn mover_wins(&self) -> bool;

    /// Every move that leaves the opponent lost, in board order.
    fn winning_moves(&self) -> Vec<Move>;

    /// The length of [`winning_moves`](Game::winning_moves).
    fn count_winning_moves(&self) -> usize {
        self.winning_moves().len()
    }

    /// Whether no move is left.
    fn is_over(&self) -> bool {
        self.legal_moves().next().is_none()
    }
}

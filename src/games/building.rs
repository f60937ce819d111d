//! Building Nim: place the tokens first, then play Nim on them.

use super::nim::take;
use super::search::{Known, Memo, Packed};
use super::{
    Error, Game, HeapName, Mode, Move, Moves, Nim, sealed::Sealed, winning_by_search, within,
};

const MOST_TOKENS: usize = 40;
const MOST_STACKS: usize = 7;

/// Players take turns to put tokens on stacks, and then, with turns unbroken, play Nim on them.
///
/// ```
/// use nimsum::{Building, Game, Mode};
///
/// assert!(!Building::new(6, 3, Mode::Normal)?.mover_wins());
/// assert!(Building::new(8, 3, Mode::Normal)?.mover_wins());
/// # Ok::<(), nimsum::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Building {
    stacks: Vec<u64>,
    to_place: u64,
    mode: Mode,
    memo: Memo,
}

impl Building {
    /// Empty stacks, with every token still to place.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 40 tokens and 1 to 7 stacks.
    pub fn new(tokens: u64, stacks: u64, mode: Mode) -> Result<Self, Error> {
        within("A token count of", tokens, 1..=MOST_TOKENS)?;
        let stacks = vec![0; within("A stack count of", stacks, 1..=MOST_STACKS)?];
        Ok(Self { stacks, to_place: tokens, mode, memo: Memo::default() })
    }

    /// The stack sizes, from stack A on.
    pub fn heaps(&self) -> &[u64] {
        &self.stacks
    }

    /// How many tokens are still to be placed. At 0, the taking has begun.
    pub fn to_place(&self) -> u64 {
        self.to_place
    }

    /// The stacks as a game of Nim.
    pub(crate) fn as_nim(&self) -> Nim {
        Nim::new(&*self.stacks, self.mode)
    }

    fn wins(&self, stacks: Packed, to_place: u64, known: &mut Known) -> bool {
        if to_place == 0 {
            let halves = [32, 16, 8].iter().fold(stacks.0, |sum, shift| sum ^ sum >> shift);
            let only_singles = self.mode == Mode::Misere && stacks.get(0) <= 1;
            return (halves & 0xff != 0) != only_singles;
        }
        if let Some(&wins) = known.get(&stacks.0) {
            return wins == 1;
        }
        // Adding to the first of each run of equal stacks keeps them in order.
        let wins = (0..self.stacks.len() as u32).any(|stack| {
            (stack == 0 || stacks.get(stack) < stacks.get(stack - 1))
                && !self.wins(Packed(stacks.0 + (1 << (8 * stack))), to_place - 1, known)
        });
        known.insert(stacks.0, wins.into());
        wins
    }
}

impl Sealed for Building {}

impl Game for Building {
    fn mode(&self) -> Mode {
        self.mode
    }

    fn legal_moves(&self) -> Moves<'_> {
        match self.to_place {
            0 => super::nim::every_take(&self.stacks),
            _ => Box::new((0..self.stacks.len()).map(|stack| Move::Place { stack })),
        }
    }

    fn play(&mut self, mv: Move) -> Result<(), Error> {
        match (mv, self.to_place) {
            (Move::Place { .. }, 0) => Err(mv.illegal(format_args!("every token is placed"))),
            (_, 0) => take(&mut self.stacks, mv),
            (Move::Place { stack }, _) => {
                let missing = || mv.illegal(format_args!("there is no stack {}", HeapName(stack)));
                *self.stacks.get_mut(stack).ok_or_else(missing)? += 1;
                self.to_place -= 1;
                Ok(())
            }
            _ => Err(mv.illegal(format_args!("a token must be placed, as in toA"))),
        }
    }

    fn mover_wins(&self) -> bool {
        self.memo.with(|known| self.wins(Packed::new(&self.stacks), self.to_place, known))
    }

    fn each_winning_move(&self) -> Moves<'_> {
        winning_by_search(self)
    }
}

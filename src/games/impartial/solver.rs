//! The search, which keeps its own stack so that no game is too deep for it.

use std::collections::HashMap;
use std::fmt;

use super::rules::Impartial;
use crate::games::binary::nim_sum;
use crate::games::outcome::{Mode, Nimber};

const DEFAULT_BOUND: usize = 1_000_000;
/// How many options a search may try, for each position of its bound.
const OPTIONS_A_POSITION: usize = 10;

/// The minimum excluded value: the smallest that is not among these.
///
/// ```
/// assert_eq!(nimsum::mex([0, 1, 3, 1]), 2);
/// assert_eq!(nimsum::mex([]), 0);
/// ```
pub fn mex(values: impl IntoIterator<Item = Nimber>) -> Nimber {
    let mut values: Vec<Nimber> = values.into_iter().collect();
    values.sort_unstable();
    values.into_iter().fold(0, |missing, value| missing + Nimber::from(value == missing))
}

/// Why a search gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchError {
    /// A position can follow from itself, so the game need never end.
    Cycle,
    /// The search needs more positions than its bound.
    TooLarge {
        /// The bound.
        bound: usize,
    },
    /// The search needs to try more options than its bound on work.
    TooLong {
        /// The bound.
        options: usize,
    },
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cycle => f.write_str("The game can come back to an earlier position."),
            Self::TooLarge { bound } => write!(f, "The search needs more than {bound} positions."),
            Self::TooLong { options } => {
                write!(f, "The search needs to try more than {options} options.")
            }
        }
    }
}

impl std::error::Error for SearchError {}

/// Solves positions of one [`Impartial`] game, and remembers each that it meets.
#[derive(Clone, Debug)]
pub struct Solver<G> {
    normal: HashMap<G, Entry>,
    misere: HashMap<G, Entry>,
    bound: usize,
    /// How many options one search may look at.
    most_tried: usize,
}

#[derive(Clone, Copy, Debug)]
enum Entry {
    /// It is on the stack, so meeting it again is a cycle.
    Open,
    /// In either mode, this is 0 exactly when the mover loses.
    Solved(Nimber),
}

/// A position whose value waits for those of its options, or of its parts.
struct Frame<G> {
    position: G,
    is_sum: bool,
    waiting: Vec<G>,
    values: Vec<Nimber>,
}

impl<G: Impartial> Default for Solver<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Impartial> Solver<G> {
    /// A solver with a bound of a million positions, which tries ten million options in a search.
    pub fn new() -> Self {
        Self::with_bound(DEFAULT_BOUND)
    }

    /// A solver that holds at most `bound` positions for each mode: those that it remembers, and
    /// those that wait their turn. No position may have more options than that. When earlier
    /// answers leave too little room for a search, it forgets them.
    ///
    /// A search may try ten million options, or ten for each position of a larger bound.
    pub fn with_bound(bound: usize) -> Self {
        let most_tried = bound.max(DEFAULT_BOUND).saturating_mul(OPTIONS_A_POSITION);
        Self { normal: HashMap::new(), misere: HashMap::new(), bound, most_tried }
    }

    /// The same solver with another bound on its work: how many options one search may try.
    ///
    /// ```
    /// use nimsum::{Mode, Nim, Position, SearchError, Solver};
    ///
    /// let heap = Position::from(Nim::new([100], Mode::Normal));
    /// assert_eq!(Solver::new().trying_at_most(5050).grundy_value(&heap), Ok(100));
    /// let error = SearchError::TooLong { options: 5049 };
    /// assert_eq!(Solver::new().trying_at_most(5049).grundy_value(&heap), Err(error));
    /// ```
    #[must_use]
    pub fn trying_at_most(self, options: usize) -> Self {
        Self { most_tried: options, ..self }
    }

    /// The Nim heap that the position equals in normal play.
    ///
    /// # Errors
    ///
    /// If the game can cycle from here, or the search passes a bound. The solver can still be used.
    pub fn grundy_value(&mut self, position: &G) -> Result<Nimber, SearchError> {
        self.value(position, Mode::Normal)
    }

    /// Whether the player to move wins against best play.
    ///
    /// # Errors
    ///
    /// As [`Self::grundy_value`].
    pub fn mover_wins(&mut self, position: &G, mode: Mode) -> Result<bool, SearchError> {
        Ok(self.value(position, mode)? != 0)
    }

    /// The options that leave the opponent lost.
    ///
    /// # Errors
    ///
    /// As [`Self::grundy_value`].
    pub fn winning_moves(&mut self, position: &G, mode: Mode) -> Result<Vec<G>, SearchError> {
        let mut winning = Vec::new();
        if self.mover_wins(position, mode)? {
            for option in position.options() {
                if !self.mover_wins(&option, mode)? {
                    winning.push(option);
                }
            }
        }
        Ok(winning)
    }

    fn value(&mut self, position: &G, mode: Mode) -> Result<Nimber, SearchError> {
        let had_answers = !self.known(mode).is_empty();
        match self.search(position, mode) {
            Err(SearchError::TooLarge { .. }) if had_answers => {
                self.known(mode).clear();
                self.search(position, mode)
            }
            value => value,
        }
    }

    fn known(&mut self, mode: Mode) -> &mut HashMap<G, Entry> {
        if mode == Mode::Normal { &mut self.normal } else { &mut self.misere }
    }

    fn search(&mut self, position: &G, mode: Mode) -> Result<Nimber, SearchError> {
        let (bound, most_tried, known) = (self.bound, self.most_tried, self.known(mode));
        let mut search =
            Search { known, mode, bound, most_tried, stack: Vec::new(), waiting: 0, tried: 0 };
        let value = search.run(position.clone());
        // Only a search that failed leaves positions open.
        search.stack.iter().for_each(|frame| _ = search.known.remove(&frame.position));
        value
    }
}

struct Search<'a, G> {
    known: &'a mut HashMap<G, Entry>,
    mode: Mode,
    bound: usize,
    most_tried: usize,
    stack: Vec<Frame<G>>,
    /// How many positions wait in all the frames.
    waiting: usize,
    tried: usize,
}

impl<G: Impartial> Search<'_, G> {
    fn run(&mut self, start: G) -> Result<Nimber, SearchError> {
        let mut found = self.visit(start)?;
        while let Some(frame) = self.stack.last_mut() {
            frame.values.extend(found);
            found = match frame.waiting.pop() {
                Some(next) => {
                    self.waiting -= 1;
                    self.visit(next)?
                }
                None => self.stack.pop().map(|frame| self.close(frame)),
            };
        }
        Ok(found.expect("the last frame to close is the start's"))
    }

    /// The position's value if it is known. Otherwise it opens a frame for it.
    fn visit(&mut self, position: G) -> Result<Option<Nimber>, SearchError> {
        match self.known.get(&position) {
            Some(&Entry::Solved(value)) => return Ok(Some(value)),
            Some(Entry::Open) => return Err(SearchError::Cycle),
            None => {}
        }
        let parts = if self.mode == Mode::Normal { position.parts() } else { Vec::new() };
        let is_sum = parts.len() > 1;
        let (mut waiting, mut values) = (Vec::new(), Vec::new());
        let mut add = |next: G| {
            match self.known.get(&next) {
                Some(&Entry::Solved(value)) => values.push(value),
                _ => waiting.push(next),
            }
            let held = self.known.len() + self.waiting + waiting.len();
            let fits = held < self.bound && values.len() <= self.bound;
            fits.then_some(()).ok_or(SearchError::TooLarge { bound: self.bound })
        };
        if is_sum {
            parts.into_iter().try_for_each(&mut add)
        } else {
            position.options().try_for_each(&mut add)
        }?;
        self.tried = self.tried.saturating_add(waiting.len() + values.len());
        if self.tried > self.most_tried {
            return Err(SearchError::TooLong { options: self.most_tried });
        }
        self.waiting += waiting.len();
        self.known.insert(position.clone(), Entry::Open);
        self.stack.push(Frame { position, is_sum, waiting, values });
        Ok(None)
    }

    fn close(&mut self, Frame { position, is_sum, values, .. }: Frame<G>) -> Nimber {
        let value = match self.mode {
            _ if is_sum => nim_sum(&values),
            Mode::Misere if values.is_empty() => 1,
            _ => mex(values),
        };
        self.known.insert(position, Entry::Solved(value));
        value
    }
}

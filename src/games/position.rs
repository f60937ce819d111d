//! A position in any of the games.

use std::fmt;
use std::str::FromStr;

use super::error::Error;
use super::game::{Game, Moves, Sealed};
use super::impartial::{Impartial, SearchError};
use super::list::*;
use super::moves::Move;
use super::outcome::{Mode, Nimber};
use super::search::options_of;
use super::written::{self, Written};

macro_rules! positions {
    ($($file:ident::$game:ident $(=> $variant:ident)?,)*) => {
        /// A position in any of the games.
        ///
        /// It prints and parses as the game's name and then `key=value` pairs, as each game does.
        /// Lists are joined by commas. `mode=misere` goes with any game that has misère play, and a
        /// key in brackets can be left out at a game's start.
        ///
        /// | game | keys |
        /// | --- | --- |
        /// | `nim`, `greedy`, `wythoff` | `heaps` |
        /// | `subtraction` | `heaps`, `max-take` |
        /// | `subtraction-set` | `heaps`, `takes` |
        /// | `moore` | `heaps`, `max-heaps` |
        /// | `fibonacci` | `heaps`, (`cap`) |
        /// | `candy` | `heaps`, (`eaten`) |
        /// | `circular` | `ring`, (`gone`) |
        /// | `graph` | `edges` |
        /// | `building` | `heaps`, and `tokens` still to place |
        ///
        /// ```
        /// use nimsum::Position;
        ///
        /// let position: Position = "fibonacci heaps=17 cap=16".parse()?;
        /// assert_eq!(position.after("A4".parse()?)?.to_string(), "fibonacci heaps=13 cap=8");
        /// # Ok::<(), nimsum::Error>(())
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Position {
            $(#[doc = concat!("A position in [`", stringify!($game), "`].")] $game($game),)*
        }

        impl Position {
            /// The heap sizes, from heap A on. A ring or a graph has none.
            pub fn heaps(&self) -> &[u64] {
                match self {
                    $(Self::$game(game) => game.heaps(),)*
                }
            }

            fn game(&self) -> &dyn Game {
                match self {
                    $(Self::$game(game) => game,)*
                }
            }

            fn game_mut(&mut self) -> &mut dyn Game {
                match self {
                    $(Self::$game(game) => game,)*
                }
            }
        }

        $(impl From<$game> for Position {
            fn from(game: $game) -> Self {
                Self::$game(game)
            }
        })*

        impl fmt::Display for Position {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$game(game) => game.fmt(f),)*
                }
            }
        }

        impl FromStr for Position {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                match text.split_whitespace().next().unwrap_or_default() {
                    $($game::NAME => text.parse().map(Self::$game),)*
                    _ => Err(written::misread(text.trim())),
                }
            }
        }

        $(impl fmt::Display for $game {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&written::write(self, self.mode()))
            }
        }

        impl FromStr for $game {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                written::read(text)
            }
        })*
    };
}

with_every_game!(positions);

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
}

/// The mode is the solver's to choose: the moves are the same in both.
impl Impartial for Position {
    fn options(&self) -> impl Iterator<Item = Self> {
        options_of(self)
    }
}

impl Sealed for Position {}

impl Game for Position {
    fn mode(&self) -> Mode {
        self.game().mode()
    }

    fn legal_moves(&self) -> Moves<'_> {
        self.game().legal_moves()
    }

    fn play(&mut self, mv: Move) -> Result<(), Error> {
        self.game_mut().play(mv)
    }

    fn mover_wins(&self) -> bool {
        self.game().mover_wins()
    }

    fn each_winning_move(&self) -> Moves<'_> {
        self.game().each_winning_move()
    }

    fn winning_moves(&self) -> Vec<Move> {
        self.game().winning_moves()
    }

    fn count_winning_moves(&self) -> usize {
        self.game().count_winning_moves()
    }

    fn grundy_value(&self) -> Result<Nimber, SearchError> {
        self.game().grundy_value()
    }

    fn is_over(&self) -> bool {
        self.game().is_over()
    }
}

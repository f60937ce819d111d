//! A writer's names for the two players of a replay.

use std::ops::Deref;

use crate::games::{ErrorKind, split_items};
use crate::text::{Catalogue, Language, Problem, Value, list, msg};
use crate::variants::Player;

pub const PLAYERS: &str = "players";
/// In characters, so that the line of status fits a phone.
const LONGEST_NAME: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players([String; 2]);

impl Players {
    pub(super) fn read(text: &str) -> Result<Self, Problem> {
        let fits = |name: &&str| (1..=LONGEST_NAME).contains(&name.chars().count());
        match *split_items(text) {
            [first, second] if [first, second].iter().all(fits) => {
                Ok(Self([first, second].map(str::to_owned)))
            }
            _ => Err(Problem::new(
                ErrorKind::BadValue,
                msg!("players-not-two", limit = LONGEST_NAME),
            )),
        }
    }

    pub(super) fn write(&self) -> String {
        list::joined(self.0.iter().map(|name| list::item(name)), ",")
    }

    /// The catalogue, with these names wherever it would say Player 1 or Player 2.
    pub fn naming<C>(&self, catalogue: C) -> Renamed<C> {
        Renamed { players: self.clone(), catalogue }
    }
}

pub struct Renamed<C> {
    players: Players,
    catalogue: C,
}

impl<'a, C: Deref<Target = dyn Catalogue + 'a>> Catalogue for Renamed<C> {
    fn language(&self) -> Language {
        self.catalogue.language()
    }

    fn fill(&self, id: &str, args: &[(&str, Value)]) -> String {
        match *args {
            [(_, Value::Number(number @ (1 | 2)))] if id == Player::First.name().id() => {
                self.players.0[number as usize - 1].clone()
            }
            _ => self.catalogue.fill(id, args),
        }
    }
}

//! The three stars of a level.

use crate::text::{Choice, Message, list, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Star {
    Win,
    /// Without a retry from a slip.
    NoHelp,
    /// With no game of that level lost or given up earlier in the day.
    FirstTry,
}

impl Choice for Star {
    const ALL: &'static [(&'static str, Self)] =
        &[("win", Self::Win), ("no-help", Self::NoHelp), ("first-try", Self::FirstTry)];
}

impl Star {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().map(|&(_, star)| star)
    }

    pub fn label(self) -> Message {
        match self {
            Self::Win => msg!("star-win"),
            Self::NoHelp => msg!("star-no-help"),
            Self::FirstTry => msg!("star-first-try"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars([bool; 3]);

impl Stars {
    /// The stars for which `is_earned` holds.
    pub fn of(is_earned: impl Fn(Star) -> bool) -> Self {
        Self([Star::Win, Star::NoHelp, Star::FirstTry].map(is_earned))
    }

    pub fn has(self, star: Star) -> bool {
        self.0[star as usize]
    }

    pub fn count(self) -> usize {
        Star::all().filter(|&star| self.has(star)).count()
    }

    pub fn and(self, more: Self) -> Self {
        Self::of(|star| self.has(star) || more.has(star))
    }

    /// Reads `win,no-help`.
    pub fn read(text: &str) -> Option<Self> {
        let named: Vec<Star> = text.split(',').map(Star::named).collect::<Option<_>>()?;
        Some(Self::of(|star| named.contains(&star)))
    }

    pub fn write(self) -> String {
        list::joined(Star::all().filter(|&star| self.has(star)).map(Star::name), ",")
    }
}

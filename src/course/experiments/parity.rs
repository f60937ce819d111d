//! The card trick: a grid in which every row and column has an even number of 1s.

use fastrand::Rng;

use super::apparatus::Apparatus;
use crate::course::feedback::{Feedback, Verdict};
use crate::text::{Message, msg};

/// With the row and the column that are added. Cards are numbered along the rows.
pub const SIDE: usize = 5;
const LAST: usize = SIDE - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Add the card that makes each row even.
    LayColumn,
    /// Add the card that makes each column even.
    LayRow,
    Watch,
    /// Flip a card for Nimatron to find. This comes before the explanation, so nothing is counted.
    Flip,
    /// Find the card that Nimatron has flipped.
    Find,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(usize),
    Column(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cards {
    pub role: Role,
    pub faces: [bool; SIDE * SIDE],
    /// The faces while every line was even.
    even: [bool; SIDE * SIDE],
    /// The card that was last pointed at.
    pub pointed: Option<usize>,
    /// Whether every line is counted. Otherwise only those through the pointed card are.
    pub is_counted: bool,
}

impl Line {
    pub fn through(card: usize) -> [Self; 2] {
        [Self::Row(card / SIDE), Self::Column(card % SIDE)]
    }
}

impl Cards {
    pub(super) fn new(role: Role) -> Self {
        let faces = [false; SIDE * SIDE];
        Self { role, faces, even: faces, pointed: None, is_counted: role == Role::Watch }
    }

    /// The added row comes only once the added column is laid.
    pub fn rows(&self) -> usize {
        if self.role == Role::LayColumn { LAST } else { SIDE }
    }

    pub fn ones(&self, line: Line) -> usize {
        let is_in_line = |&card: &usize| Line::through(card).contains(&line);
        (0..self.faces.len()).filter(is_in_line).filter(|&card| self.faces[card]).count()
    }

    pub fn is_odd(&self, line: Line) -> bool {
        self.ones(line) % 2 == 1
    }

    /// The count of 1s, if it is shown.
    pub fn count(&self, line: Line) -> Option<usize> {
        let is_pointed_at = self.pointed.is_some_and(|card| Line::through(card).contains(&line));
        let is_laid = self.rows() == SIDE || matches!(line, Line::Row(..LAST));
        (self.role != Role::Flip && is_laid && (self.is_counted || is_pointed_at))
            .then(|| self.ones(line))
    }

    pub fn can_press(&self, card: usize) -> bool {
        match self.role {
            Role::LayColumn => card % SIDE == LAST && card / SIDE < LAST,
            Role::LayRow => card / SIDE == LAST,
            Role::Watch | Role::Flip | Role::Find => true,
        }
    }

    /// The cards that the learner has flipped for Nimatron to find.
    fn flipped(&self) -> impl Iterator<Item = usize> {
        (0..self.faces.len())
            .filter(|&card| self.role == Role::Flip && self.faces[card] != self.even[card])
    }

    /// Whether it is one of several that are flipped. A mark on a single one would spoil the trick.
    pub fn is_marked(&self, card: usize) -> bool {
        self.flipped().count() > 1 && self.flipped().any(|other| other == card)
    }

    /// Where an odd row meets an odd column. It looks only at the faces, as Nimatron must.
    pub fn odd_card(&self) -> Option<usize> {
        (0..self.faces.len())
            .find(|&card| Line::through(card).into_iter().all(|line| self.is_odd(line)))
    }

    fn point_out(&mut self) -> Option<Feedback> {
        let card = self.odd_card()?;
        (self.pointed, self.is_counted) = (Some(card), true);
        let (row, column) = (card / SIDE + 1, card % SIDE + 1);
        let text = match self.role {
            Role::Flip => msg!("cards-pointed-out", row, column),
            _ => msg!("cards-found", row, column),
        };
        Some(Feedback::new(Verdict::Done, text))
    }

    fn guess(&mut self, card: usize) -> Option<Feedback> {
        self.pointed = Some(card);
        let [row, column] = Line::through(card);
        Some(Feedback::wrong(match [row, column].map(|line| self.is_odd(line)) {
            [true, true] => return self.point_out(),
            [true, false] => msg!("cards-right-row", count = self.ones(column)),
            [false, true] => msg!("cards-right-column", count = self.ones(row)),
            [false, false] => msg!("cards-both-even"),
        }))
    }

    /// The cards to lay that are not as they should be.
    fn mislaid(&self) -> impl Iterator<Item = usize> {
        (0..self.faces.len())
            .filter(|&card| self.can_press(card) && self.faces[card] != self.even[card])
    }

    fn check_laid(&mut self) -> Feedback {
        let first = self.mislaid().next();
        (self.pointed, self.is_counted) = (first, first.is_none());
        let Some(card) = first else { return Feedback::done() };
        let [row, column] = Line::through(card).map(|line| self.ones(line));
        Feedback::wrong(match self.role {
            Role::LayColumn => msg!("cards-row-is-odd", row = card / SIDE + 1, count = row),
            _ => msg!("cards-column-is-odd", column = card % SIDE + 1, count = column),
        })
    }

    fn deal_even(&mut self, rng: &mut Rng) {
        self.faces =
            std::array::from_fn(|card| card / SIDE < LAST && card % SIDE < LAST && rng.bool());
        (0..LAST).for_each(|row| self.faces[row * SIDE + LAST] = self.is_odd(Line::Row(row)));
        (0..SIDE).for_each(|column| {
            self.faces[LAST * SIDE + column] = self.is_odd(Line::Column(column))
        });
        self.even = self.faces;
    }
}

impl Apparatus for Cards {
    fn deal(&mut self, rng: &mut Rng) {
        self.deal_even(rng);
        match self.role {
            Role::LayColumn | Role::LayRow => {
                self.faces = std::array::from_fn(|card| self.even[card] && !self.can_press(card));
                // With fewer to flip, a blind tap could pass.
                if self.mislaid().count() < 2 {
                    self.deal(rng);
                }
            }
            Role::Find => self.faces[usize::from(rng.u8(..(SIDE * SIDE) as u8))] ^= true,
            Role::Watch | Role::Flip => {}
        }
    }

    fn parts(&self) -> usize {
        self.faces.len()
    }

    fn press(&mut self, card: usize) -> Option<Feedback> {
        if self.role == Role::Find {
            return self.guess(card);
        }
        self.faces[card] ^= self.can_press(card);
        self.pointed = None;
        None
    }

    fn check_label(&self) -> Option<Message> {
        match self.role {
            Role::LayColumn | Role::LayRow => Some(msg!("step-check")),
            Role::Flip => Some(msg!("cards-let-it-look")),
            Role::Watch | Role::Find => None,
        }
    }

    fn check(&mut self) -> Option<Feedback> {
        match self.flipped().count() {
            _ if self.role != Role::Flip => Some(self.check_laid()),
            0 => Some(Feedback::on_the_way(msg!("cards-none-flipped"))),
            1 => self.point_out(),
            count => Some(Feedback::wrong(msg!("cards-several-flipped", count))),
        }
    }

    fn reveal(&mut self) {
        self.faces[SIDE + 2] ^= true;
        self.pointed = self.odd_card();
    }
}

/// One row of cards, which spell a number, and the card that makes it even.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParityBit {
    pub number: u64,
    pub is_revealed: bool,
}

pub fn parity_bit(number: u64) -> u64 {
    (number.count_ones() % 2).into()
}

impl Apparatus for ParityBit {
    fn reveal(&mut self) {
        self.is_revealed = true;
    }
}

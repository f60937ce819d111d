//! The four gates, and rows of bits that one of them has made.

use std::fmt;

use fastrand::Rng;

use super::apparatus::Apparatus;
use crate::text::{Message, msg};

/// Results carry a gate as its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    And,
    Or,
    Xor,
    /// Of the first input alone.
    Not,
}

impl Gate {
    pub const ALL: [Self; 4] = [Self::And, Self::Or, Self::Xor, Self::Not];

    /// Works on every column at once.
    fn apply(self, first: u64, second: u64) -> u64 {
        match self {
            Self::And => first & second,
            Self::Or => first | second,
            Self::Xor => first ^ second,
            Self::Not => !first,
        }
    }

    pub fn output(self, [first, second]: [bool; 2]) -> bool {
        self.apply(first.into(), second.into()) & 1 == 1
    }

    pub fn name(self) -> Message {
        match self {
            Self::And => msg!("gate-and"),
            Self::Or => msg!("gate-or"),
            Self::Xor => msg!("gate-xor"),
            Self::Not => msg!("gate-not"),
        }
    }

    pub fn rule(self) -> Message {
        match self {
            Self::And => msg!("gate-and.rule"),
            Self::Or => msg!("gate-or.rule"),
            Self::Xor => msg!("gate-xor.rule"),
            Self::Not => msg!("gate-not.rule"),
        }
    }
}

/// Two inputs and an output, a column at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GateRows(pub [u64; 3]);

impl GateRows {
    pub fn random(largest: u32, rng: &mut Rng) -> Self {
        let gate = Gate::ALL[usize::from(rng.u8(..4))];
        loop {
            let [first, second] = [(); 2].map(|()| u64::from(rng.u32(1..=largest)));
            let rows = Self([first, second, gate.apply(first, second) & u64::from(largest)]);
            if rows.only_gate() == Some(gate) {
                return rows;
            }
        }
    }

    pub fn columns(self) -> u64 {
        u64::MAX >> self.0.iter().fold(1, |used, row| used | row).leading_zeros()
    }

    /// The columns in which a gate would give another output.
    pub fn misfits(self, gate: Gate) -> u64 {
        let [first, second, output] = self.0;
        (gate.apply(first, second) ^ output) & self.columns()
    }

    pub fn only_gate(self) -> Option<Gate> {
        let mut fitting = Gate::ALL.into_iter().filter(|&gate| self.misfits(gate) == 0);
        fitting.next().filter(|_| fitting.next().is_none())
    }
}

/// `1100 ? 1010 = 1000`
impl fmt::Display for GateRows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([first, second, output], width) = (self.0, self.columns().count_ones() as usize);
        write!(f, "{first:0width$b} ? {second:0width$b} = {output:0width$b}")
    }
}

impl Apparatus for GateRows {}

//! The experiments, by their names in the lessons' files.

use fastrand::Rng;

use super::apparatus::Apparatus;
use super::cipher::Cipher;
use super::circuit::{self, Circuit};
use super::disks::{self, Disks};
use super::gates::{Gate, GateRows};
use super::hamming::{self, Hamming};
use super::leak::Leak;
use super::parity::{self, Cards, ParityBit};
use super::program::{Listing, Program};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Experiment {
    Circuit(Circuit),
    GateRows(GateRows),
    Cards(Cards),
    ParityBit(ParityBit),
    Cipher(Cipher),
    Leak(Leak),
    Disks(Disks),
    Hamming(Hamming),
    Program(Program),
}

impl Experiment {
    /// Reads a name and what follows it, such as `lone-number 5 3 5`.
    pub(in crate::course) fn read(text: &str) -> Option<Self> {
        let (name, rest) = text.split_once(' ').unwrap_or((text, ""));
        let numbers = || rest.split(' ').map(|word| word.parse().ok()).collect::<Option<Vec<u8>>>();
        let program = |listing| Some(Self::Program(Program::new(listing, &numbers()?)));
        let wired = |role| Self::Circuit(Circuit::new(role));
        Some(match name {
            "stairs" => wired(circuit::Role::Stairs),
            "not-table" => wired(circuit::Role::Table(Gate::Not)),
            "and-table" => wired(circuit::Role::Table(Gate::And)),
            "or-table" => wired(circuit::Role::Table(Gate::Or)),
            "gates" => wired(circuit::Role::SideBySide),
            "gates-apart" => wired(circuit::Role::TellApart),
            "covered-adder" => wired(circuit::Role::CoveredAdder),
            "adder" => wired(circuit::Role::Adder),
            "lay-cards" => Self::Cards(Cards::new(parity::Role::LayColumn)),
            "lay-more-cards" => Self::Cards(Cards::new(parity::Role::LayRow)),
            "watch-cards" => Self::Cards(Cards::new(parity::Role::Watch)),
            "flip-a-card" => Self::Cards(Cards::new(parity::Role::Flip)),
            "find-the-card" => Self::Cards(Cards::new(parity::Role::Find)),
            "cipher" => Self::Cipher(Cipher::new(rest)),
            "reused-key" => Self::Leak(Leak::new(true)),
            "either-key" => Self::Leak(Leak::new(false)),
            "fill-the-spare" => Self::Disks(Disks::new(disks::Role::FillTheSpare)),
            "watch-disks" => Self::Disks(Disks::new(disks::Role::Watch)),
            "rebuild-a-disk" => Self::Disks(Disks::new(disks::Role::Rebuild)),
            "places-3-and-5" => Self::Hamming(Hamming::new(hamming::Role::Explore)),
            "encode" => Self::Hamming(Hamming::new(hamming::Role::Encode)),
            "noise-at" => {
                let place = rest.parse().ok().filter(|place| hamming::PLACES.contains(place))?;
                Self::Hamming(Hamming::new(hamming::Role::Watch(place)))
            }
            "damage" => Self::Hamming(Hamming::new(hamming::Role::Damage)),
            "repair" => Self::Hamming(Hamming::new(hamming::Role::Repair)),
            "print-xor" => program(Listing::Expression)?,
            "lone-number" => program(Listing::LoneNumber)?,
            "winning-moves" => program(Listing::WinningMoves)?,
            _ => return None,
        })
    }

    /// As one attempt meets it.
    pub(in crate::course) fn dealt(&self, seed: u64) -> Self {
        let mut dealt = self.clone();
        dealt.apparatus_mut().deal(&mut Rng::with_seed(seed));
        dealt
    }
}

macro_rules! as_apparatus {
    ($($kind:ident),*) => {
        impl Experiment {
            pub(in crate::course) fn apparatus(&self) -> &dyn Apparatus {
                match self {
                    $(Self::$kind(apparatus) => apparatus,)*
                }
            }

            pub(in crate::course) fn apparatus_mut(&mut self) -> &mut dyn Apparatus {
                match self {
                    $(Self::$kind(apparatus) => apparatus,)*
                }
            }
        }
    };
}

as_apparatus!(Circuit, GateRows, Cards, ParityBit, Cipher, Leak, Disks, Hamming, Program);

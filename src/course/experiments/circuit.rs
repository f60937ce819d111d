//! Switches, wired to lamps through gates.

use super::apparatus::Apparatus;
use super::gates::Gate;
use crate::course::feedback::Feedback;
use crate::text::{Message, msg};

pub type Switches = [bool; 2];

pub const SETTINGS: [Switches; 4] = [[false, false], [false, true], [true, false], [true, true]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One lamp, with one switch on and the other about to be.
    Stairs,
    /// Fill in one gate's truth table.
    Table(Gate),
    /// Fill in XOR's, beside those of AND and OR.
    SideBySide,
    /// Find the setting on which OR and XOR differ.
    TellApart,
    /// 1 + 1, with the gates to be guessed.
    CoveredAdder,
    /// Try every setting on the adder.
    Adder,
}

pub struct Lamp {
    pub gate: Gate,
    /// What it stands for, if it is more than its gate's output.
    pub meaning: Option<Message>,
}

/// One output in the truth table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Known(bool),
    Untried,
    /// For the learner to fill in. It is set as the bit of this bundle.
    Asked(u64, Option<bool>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Circuit {
    role: Role,
    pub switches: Switches,
    /// Whether the gates are kept back.
    pub is_covered: bool,
    tried: Vec<Switches>,
    /// By the row of the table.
    answers: [Option<bool>; SETTINGS.len()],
}

impl Circuit {
    pub(super) fn new(role: Role) -> Self {
        let switches = match role {
            Role::Stairs => [true, false],
            Role::CoveredAdder => [true, true],
            _ => [false, false],
        };
        let is_covered = matches!(role, Role::Stairs | Role::CoveredAdder);
        Self { role, switches, is_covered, tried: vec![switches], answers: Default::default() }
    }

    /// How many of the switches are wired up.
    pub fn inputs(&self) -> usize {
        if self.role == Role::Table(Gate::Not) { 1 } else { 2 }
    }

    pub fn lamps(&self) -> Vec<Lamp> {
        let plain = |gate| Lamp { gate, meaning: None };
        match self.role {
            Role::Stairs => vec![plain(Gate::Xor)],
            Role::Table(gate) => vec![plain(gate)],
            Role::SideBySide | Role::TellApart => {
                [Gate::And, Gate::Or, Gate::Xor].map(plain).into()
            }
            Role::CoveredAdder | Role::Adder => vec![
                Lamp { gate: Gate::And, meaning: Some(msg!("gates-carry")) },
                Lamp { gate: Gate::Xor, meaning: Some(msg!("gates-sum")) },
            ],
        }
    }

    /// The gate whose column the learner fills in.
    fn asked(&self) -> Option<Gate> {
        match self.role {
            Role::Table(gate) => Some(gate),
            Role::SideBySide => Some(Gate::Xor),
            _ => None,
        }
    }

    /// The rows of the truth table. There are none if the task has no table.
    pub fn rows(&self) -> Vec<Switches> {
        let has_table = self.asked().is_some() || self.role == Role::Adder;
        let is_row = |&[_, second]: &Switches| has_table && (self.inputs() == 2 || !second);
        SETTINGS.into_iter().filter(is_row).collect()
    }

    pub fn entry(&self, row: usize, gate: Gate) -> Entry {
        let setting = self.rows()[row];
        match self.asked() {
            Some(asked) if asked == gate => Entry::Asked(1 << row, self.answers[row]),
            None if !self.tried.contains(&setting) => Entry::Untried,
            _ => Entry::Known(gate.output(setting)),
        }
    }

    /// What an adder's lamps spell: `1 + 1 = 10`.
    pub fn addition(&self) -> Option<String> {
        let [first, second] = self.switches.map(u8::from);
        let [carry, sum] = [Gate::And, Gate::Xor].map(|gate| u8::from(gate.output(self.switches)));
        matches!(self.role, Role::CoveredAdder | Role::Adder)
            .then(|| format!("{first} + {second} = {carry}{sum}"))
    }

    /// A wrong row is put on the switches, so that the lamp shows what it should be.
    fn check_table(&mut self, gate: Gate) -> Feedback {
        let rows = self.rows();
        if self.answers[..rows.len()].contains(&None) {
            return Feedback::on_the_way(msg!("figure-fill-every-bit"));
        }
        let mut answered = rows.into_iter().zip(self.answers);
        let Some((wrong, _)) = answered.find(|&(row, answer)| answer != Some(gate.output(row)))
        else {
            return Feedback::done();
        };
        self.switches = wrong;
        Feedback::wrong(msg!("gates-look-at-the-lamp"))
    }
}

impl Apparatus for Circuit {
    fn parts(&self) -> usize {
        self.inputs()
    }

    fn press(&mut self, switch: usize) -> Option<Feedback> {
        self.switches[switch] ^= true;
        if self.role != Role::Adder {
            return None;
        }
        if self.tried.contains(&self.switches) {
            return Some(Feedback::on_the_way(msg!("gates-seen-before")));
        }
        self.tried.push(self.switches);
        (self.tried.len() == SETTINGS.len()).then(Feedback::done)
    }

    fn set(&mut self, bundle: u64, is_one: bool) {
        if let Some(answer) = self.answers.get_mut(bundle.trailing_zeros() as usize) {
            *answer = Some(is_one);
        }
    }

    fn check_label(&self) -> Option<Message> {
        (self.asked().is_some() || self.role == Role::TellApart).then(|| msg!("step-check"))
    }

    fn check(&mut self) -> Option<Feedback> {
        Some(match (self.asked(), [Gate::Or, Gate::Xor].map(|gate| gate.output(self.switches))) {
            (Some(gate), _) => self.check_table(gate),
            (None, [false, false]) => Feedback::wrong(msg!("gates-both-dark")),
            (None, [true, true]) => Feedback::wrong(msg!("gates-both-lit")),
            (None, _) => Feedback::done(),
        })
    }

    fn reveal(&mut self) {
        (self.switches, self.is_covered) = ([true, true], false);
    }
}

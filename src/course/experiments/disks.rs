//! Three disks, and a spare that holds their XOR.

use fastrand::Rng;

use super::apparatus::Apparatus;
use crate::course::feedback::Feedback;
use crate::games::{bundles, nim_sum};
use crate::text::{Message, msg};

/// With the spare, which is the last. The parts to press are the disks. Stored attempts may
/// also press the parts after those, which flip the bits of the blank.
pub const DISKS: usize = 4;
pub const SPARE: usize = DISKS - 1;
const BITS: usize = 5;
pub const COLUMNS: u64 = (1 << BITS) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    FillTheSpare,
    Watch,
    Rebuild,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disks {
    pub role: Role,
    contents: [u64; DISKS],
    /// The disk whose bits are to be filled in.
    pub blank: Option<usize>,
    answer: u64,
    pub unanswered: u64,
    /// Whether every disk is whole, and the pairs in each column are drawn.
    pub is_proved: bool,
}

/// Disks have no place values, so their columns are counted from the left.
pub fn column_number(bundle: u64) -> usize {
    BITS - bundle.ilog2() as usize
}

impl Disks {
    pub(super) fn new(role: Role) -> Self {
        let blank = (role == Role::FillTheSpare).then_some(SPARE);
        Self { role, contents: [0; DISKS], blank, answer: 0, unanswered: COLUMNS, is_proved: false }
    }

    /// What each disk shows, with the learner's answer on the blank one.
    pub fn shown(&self) -> [u64; DISKS] {
        std::array::from_fn(|disk| {
            if self.blank == Some(disk) { self.answer } else { self.contents[disk] }
        })
    }

    fn slip(&self, blank: usize) -> Option<Feedback> {
        let others: Vec<u64> =
            (0..DISKS).filter(|&disk| disk != blank).map(|disk| self.contents[disk]).collect();
        let wrong = bundles(self.answer ^ nim_sum(&others)).next()?;
        let text = if self.answer == others.iter().fold(0, |any, disk| any | disk) {
            msg!("disks-used-or")
        } else if blank != SPARE && self.answer == self.contents[SPARE] {
            msg!("disks-copied-the-spare")
        } else if blank != SPARE && self.answer == nim_sum(&others) ^ self.contents[SPARE] {
            msg!("disks-forgot-the-spare")
        } else {
            let count = others.iter().filter(|&disk| disk & wrong != 0).count();
            msg!("disks-count-again", column = column_number(wrong), count)
        };
        Some(Feedback::wrong(text).about(wrong))
    }
}

impl Apparatus for Disks {
    /// Disks that differ, and that have a column in which OR would go wrong.
    fn deal(&mut self, rng: &mut Rng) {
        loop {
            let [first, second, third] = std::array::from_fn(|_| rng.u64(1..COLUMNS));
            let spare = nim_sum(&[first, second, third]);
            self.contents = [first, second, third, spare];
            if ![0, first, second, third, first | second | third].contains(&spare) {
                return;
            }
        }
    }

    fn parts(&self) -> usize {
        DISKS + BITS
    }

    fn press(&mut self, part: usize) -> Option<Feedback> {
        match (part.checked_sub(DISKS), self.blank) {
            (None, None) => {
                self.blank = Some(part);
                return Some(Feedback::on_the_way(msg!("disks-broken")));
            }
            (None, Some(_)) => return Some(Feedback::on_the_way(msg!("disks-one-at-a-time"))),
            (Some(bit), Some(_)) => {
                self.answer ^= 1 << bit;
                self.unanswered &= !(1 << bit);
            }
            (Some(_), None) => {}
        }
        None
    }

    fn set(&mut self, bundle: u64, is_one: bool) {
        if self.blank.is_some() {
            self.answer = (self.answer & !bundle | if is_one { bundle } else { 0 }) & COLUMNS;
            self.unanswered &= !bundle;
        }
    }

    fn check_label(&self) -> Option<Message> {
        self.blank.map(|_| msg!("step-check"))
    }

    fn check(&mut self) -> Option<Feedback> {
        if self.unanswered != 0 {
            return Some(Feedback::on_the_way(msg!("figure-fill-every-bit")));
        }
        let slip = self.slip(self.blank?);
        self.is_proved = slip.is_none();
        Some(slip.unwrap_or_else(Feedback::done))
    }

    fn reveal(&mut self) {
        self.is_proved = true;
    }
}

//! What a worksheet gives each question to work in, and the example at its head.

use fastrand::Rng;

use crate::course::experiments::parity::parity_bit;
use crate::course::practice::Question;
use crate::course::skill::{Level, Skill};
use crate::games::{Columns, Game, HeapName, nim_sum};
use crate::text::{Choice, Message, msg};

const DRAWS_FOR_AN_EXAMPLE: usize = 50;

/// What the Teach page can print in place of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Cards,
}

impl Choice for Sheet {
    const ALL: &'static [(&'static str, Self)] = &[("cards", Self::Cards)];
}

/// Boxes for bits.
pub struct Grid {
    /// What each column is worth. There are no headings where only the 1s are counted.
    pub headings: Vec<u64>,
    pub rows: Vec<GridRow>,
}

pub struct GridRow {
    pub number: Option<Blank>,
    pub bits: Vec<Blank>,
    pub is_under_the_line: bool,
}

/// What belongs in one box.
#[derive(Clone, Copy)]
pub struct Blank {
    pub value: u64,
    /// Whether it is part of the question. The pupil fills in the others.
    pub is_printed: bool,
}

impl Question {
    /// Where the answer is a move: the heap, its size, and what the move leaves of it.
    fn shrinking(&self) -> Option<(usize, u64, u64)> {
        let mv = self
            .game()
            .each_winning_move()
            .next()
            .filter(|_| matches!(self.skill, Skill::Move | Skill::Misere))?;
        mv.takes().next().map(|(heap, count)| (heap, self.heaps[heap], self.heaps[heap] - count))
    }

    /// How to do it on paper, and for a move how its bits become a number to take.
    pub fn method(&self) -> Message {
        self.skill.method().then(self.shrinking().map(|(heap, size, left)| {
            let [from, to] = [size, left].map(|number| format!("{number:b}"));
            msg!(
                "worksheet-shrinks",
                heap = HeapName(heap),
                size,
                from,
                left,
                to,
                count = size - left
            )
        }))
    }

    pub fn grid(&self) -> Grid {
        // Boxes enough for the whole level, so that their number gives no answer away.
        let widest =
            if self.skill == Skill::Binary { self.level.pick([7, 15, 31, 127]) } else { 0 };
        let columns: Vec<u64> =
            Columns::new(&[&self.heaps[..], &[widest]].concat()).bundles().collect();
        let row = |value: u64, prints_number: bool, prints_bits: bool| GridRow {
            number: Some(Blank { value, is_printed: prints_number }),
            bits: (columns.iter())
                .map(|bundle| Blank {
                    value: u64::from(value & bundle != 0),
                    is_printed: prints_bits,
                })
                .collect(),
            is_under_the_line: false,
        };
        let rows = match self.skill {
            Skill::Binary => vec![row(self.heaps[0], true, false)],
            Skill::Decimal => vec![row(self.heaps[0], false, true)],
            Skill::Gates => self.heaps.iter().map(|&number| row(number, true, true)).collect(),
            Skill::Parity => {
                let mut bits = row(self.heaps[0], false, true).bits;
                bits.push(Blank { value: parity_bit(self.heaps[0]), is_printed: false });
                return Grid {
                    headings: Vec::new(),
                    rows: vec![GridRow { number: None, bits, is_under_the_line: false }],
                };
            }
            skill => {
                let is_lost = |heap: usize| skill == Skill::Missing && heap + 1 == self.heaps.len();
                let heaps = self
                    .heaps
                    .iter()
                    .enumerate()
                    .map(|(heap, &size)| row(size, !is_lost(heap), false));
                let sum = row(nim_sum(&self.heaps), skill == Skill::Missing, false);
                heaps.chain([GridRow { is_under_the_line: true, ..sum }]).collect()
            }
        };
        Grid { headings: columns, rows }
    }
}

/// A question like these, which are of one skill, and not among them. It is the same each time.
pub fn worked_example(questions: &[&Question]) -> Option<Question> {
    let (first, mut rng) = (questions.first()?, Rng::with_seed(0));
    // The easiest levels have so few questions that a set may use them all.
    let levels = Level::all().filter(|&level| level >= first.level);
    let mut drawn = levels
        .flat_map(|level| [level; DRAWS_FOR_AN_EXAMPLE])
        .map(|level| Question::random(first.skill, level, &mut rng));
    drawn.find(|example| {
        let is_telling = example.heaps.iter().any(|size| size.count_ones() > 1)
            && example.shrinking().is_none_or(|(_, size, left)| size - left != left);
        is_telling && questions.iter().all(|question| !question.is_like(example))
    })
}

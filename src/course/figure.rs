//! Tasks done on a live figure, by flipping bits or striking out bundles.

use super::feedback::Feedback;
use super::slips;
use super::step::Puzzle;
use super::typed_answer::{self, Reading};
use crate::board::Bits;
use crate::games::{HeapName, bundles, nim_sum};
use crate::text::{Message, list, msg};
use crate::variants::Spotlight;

/// The four lines of the truth table, as the columns of two numbers.
pub const TRUTH_TABLE: [u64; 2] = [0b0011, 0b0101];
/// The cards for 4, 2 and 1 are always dealt.
const FEWEST_CARDS: u64 = 0b111;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpotRow {
    Heap(usize),
    /// The row that the learner fills in.
    Answer,
}

/// One bit or bundle of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub row: SpotRow,
    pub bundle: u64,
}

/// Two heaps, added in binary.
pub struct Addition {
    pub total: u64,
    /// The columns that a 1 is carried into.
    pub carries: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub puzzle: Puzzle,
    /// The heaps as they were given.
    pub heaps: Vec<u64>,
    /// The heaps as the learner has changed them, less any bundles struck out.
    pub rows: Vec<u64>,
    /// The columns that are drawn. Sets of columns are bit masks.
    pub columns: u64,
    pub answer: u64,
    /// The columns of the answer that are not filled in yet.
    pub unanswered: u64,
    pub typed: String,
    /// The bundle picked as the first of a pair.
    pub held: Option<Spot>,
    /// Whether the picture is under its key.
    pub is_scrambled: bool,
}

impl Figure {
    pub(super) fn new(puzzle: Puzzle, heaps: &[u64]) -> Self {
        let heaps = if puzzle == Puzzle::TruthTable { &TRUTH_TABLE } else { heaps };
        let used = heaps.iter().fold(1, |used, size| used | size);
        let widest = match &puzzle {
            Puzzle::Cards => used | FEWEST_CARDS,
            Puzzle::TruthTable => 0b1111,
            Puzzle::SumBesideAddition => heaps.iter().sum::<u64>() | used,
            Puzzle::Picture(key) => key.iter().fold(used, |used, row| used | row),
            _ => used,
        };
        let columns = u64::MAX >> widest.leading_zeros();
        let has_blanks = matches!(
            puzzle,
            Puzzle::TruthTable
                | Puzzle::Sum
                | Puzzle::NamedSum(_)
                | Puzzle::SumBesideAddition
                | Puzzle::Missing
        );
        Self {
            puzzle,
            heaps: heaps.to_vec(),
            rows: heaps.to_vec(),
            columns,
            answer: 0,
            unanswered: if has_blanks { columns } else { 0 },
            typed: String::new(),
            held: None,
            is_scrambled: false,
        }
    }

    /// Whether the learner may change this row.
    pub fn is_editable(&self, row: SpotRow) -> bool {
        match (&self.puzzle, row) {
            (Puzzle::Strike | Puzzle::Flip | Puzzle::Picture(_), SpotRow::Heap(heap)) => {
                heap < self.rows.len()
            }
            (&Puzzle::Grow(only), SpotRow::Heap(heap)) => heap == only,
            (Puzzle::Cards | Puzzle::TruthTable | Puzzle::Missing, SpotRow::Answer) => true,
            (Puzzle::Sum | Puzzle::NamedSum(_) | Puzzle::SumBesideAddition, SpotRow::Answer) => {
                true
            }
            _ => false,
        }
    }

    /// The nim-sum of the heaps as they were given.
    pub fn given_sum(&self) -> u64 {
        nim_sum(&self.heaps)
    }

    /// The rows to draw, with the learner's answer in the place of a lost one.
    pub fn bits(&self, spotlight: Spotlight) -> Bits {
        let mut rows = self.rows.clone();
        if let (Puzzle::Missing, Some(lost)) = (&self.puzzle, rows.last_mut()) {
            *lost = self.answer;
        }
        Bits { singled_out: spotlight.columns, ..Bits::new(&rows, self.columns, spotlight.layer) }
    }

    pub fn addition(&self) -> Addition {
        let total = self.heaps.iter().sum();
        Addition { total, carries: total ^ self.given_sum() }
    }

    /// The label of the button that checks the answer, if one does.
    pub(super) fn check_label(&self) -> Option<Message> {
        match self.puzzle {
            Puzzle::Strike => None,
            Puzzle::Picture(_) => Some(msg!("step-apply-key")),
            _ => Some(msg!("step-check")),
        }
    }

    pub(super) fn toggle(&mut self, spot: Spot) -> Option<Feedback> {
        let Spot { row, bundle } = spot;
        if !self.is_editable(row) || !bundles(self.columns).any(|column| column == bundle) {
            return None;
        }
        match (&self.puzzle, row) {
            (_, SpotRow::Answer) => {
                self.answer ^= bundle;
                self.unanswered &= !bundle;
            }
            (Puzzle::Strike, SpotRow::Heap(heap)) => return self.strike(heap, bundle),
            (Puzzle::Flip, SpotRow::Heap(heap)) => {
                // A move changes one heap, so starting on another puts the first back.
                let flipped = self.rows[heap] ^ bundle;
                self.rows.clone_from(&self.heaps);
                self.rows[heap] = flipped;
            }
            (_, SpotRow::Heap(heap)) => self.rows[heap] ^= bundle,
        }
        None
    }

    pub(super) fn set(&mut self, bundle: u64, is_one: bool) {
        if self.is_editable(SpotRow::Answer) && bundles(self.columns).any(|column| column == bundle)
        {
            self.answer = self.answer & !bundle | if is_one { bundle } else { 0 };
            self.unanswered &= !bundle;
        }
    }

    fn strike(&mut self, heap: usize, bundle: u64) -> Option<Feedback> {
        if self.rows[heap] & bundle == 0 {
            return None;
        }
        let spot = Spot { row: SpotRow::Heap(heap), bundle };
        match self.held.take() {
            Some(held) if held == spot => None,
            Some(Spot { row: SpotRow::Heap(other), bundle: held }) if held == bundle => {
                self.rows[other] ^= bundle;
                self.rows[heap] ^= bundle;
                let has_pairs = self.rows.iter().sum::<u64>() != nim_sum(&self.rows);
                let more = Feedback::on_the_way(msg!("figure-another-pair", bundle));
                Some(if has_pairs { more } else { Feedback::done() })
            }
            Some(held) => {
                Some(Feedback::wrong(msg!("slip-unequal", first = held.bundle, second = bundle)))
            }
            None => {
                self.held = Some(spot);
                None
            }
        }
    }

    pub(super) fn check(&mut self) -> Option<Feedback> {
        if self.unanswered != 0 {
            return Some(Feedback::on_the_way(msg!("figure-fill-every-bit")));
        }
        let feedback = match &self.puzzle {
            Puzzle::TypedSum => self.check_typed_sum()?,
            Puzzle::TypedValue => self.check_typed_value()?,
            Puzzle::Flip => self.grown_heap().unwrap_or_else(|| self.check_flips()),
            Puzzle::Grow(_) => self.check_flips(),
            Puzzle::Picture(key) => {
                self.rows.iter_mut().zip(key).for_each(|(row, key)| *row ^= key);
                self.is_scrambled = !self.is_scrambled;
                let hidden = Feedback::on_the_way(msg!("figure-picture-hidden"));
                if self.is_scrambled { hidden } else { Feedback::done() }
            }
            _ => self.judge(self.answer)?,
        };
        // A typed answer can be wrong in a column that is not drawn.
        let drawn = feedback.columns & self.columns;
        Some(feedback.about(drawn))
    }

    /// The reply to an answer, in a puzzle whose answer is one number.
    pub(super) fn judge(&self, answer: u64) -> Option<Feedback> {
        let (first, last) = (*self.heaps.first()?, *self.heaps.last()?);
        Some(match self.puzzle {
            Puzzle::Strike | Puzzle::Flip | Puzzle::Grow(_) | Puzzle::Picture(_) => return None,
            Puzzle::Cards | Puzzle::TypedValue | Puzzle::Missing if answer == last => {
                Feedback::done()
            }
            Puzzle::Cards => slips::in_cards(first, answer, self.columns.count_ones()),
            Puzzle::TypedValue => slips::in_value(first, answer),
            Puzzle::Missing => {
                let off = last ^ answer;
                let (count, columns) = (bundles(off).count(), list::columns(off));
                Feedback::wrong(msg!("slip-missing", count, columns)).about(off)
            }
            Puzzle::TruthTable => Self::judge_truth_table(answer),
            _ if answer == self.given_sum() => Feedback::done(),
            _ => slips::in_nim_sum(&self.heaps, answer),
        })
    }

    fn judge_truth_table(answer: u64) -> Feedback {
        let Some(line) = bundles(answer ^ nim_sum(&TRUTH_TABLE)).next() else {
            return Feedback::done();
        };
        let [first, second] = TRUTH_TABLE.map(|number| u64::from(number & line != 0));
        let text = match first == second {
            true => msg!("slip-truth-same", first, second),
            false => msg!("slip-truth-differ", first, second),
        };
        Feedback::wrong(text).about(line)
    }

    fn check_typed_sum(&mut self) -> Option<Feedback> {
        match typed_answer::read(&self.typed, &self.heaps) {
            None => Some(Feedback::on_the_way(msg!("figure-type-a-number"))),
            Some(Reading::Plain(answer)) => {
                self.answer = answer;
                self.judge(answer)
            }
            Some(Reading::Binary(answer)) => {
                self.answer = answer;
                let reading = msg!("figure-read-as-binary", bits = format!("{answer:b}"), answer);
                let feedback = self.judge(answer)?;
                Some(Feedback { text: Some(reading.then(feedback.text)), ..feedback })
            }
        }
    }

    fn check_typed_value(&mut self) -> Option<Feedback> {
        let Some(answer) = typed_answer::read_decimal(&self.typed) else {
            return Some(Feedback::on_the_way(msg!("figure-type-in-decimal")));
        };
        self.answer = answer;
        self.judge(answer)
    }

    fn grown_heap(&self) -> Option<Feedback> {
        let heap = (0..self.heaps.len()).find(|&heap| self.rows[heap] > self.heaps[heap])?;
        let (from, to) = (self.heaps[heap], self.rows[heap]);
        let text = msg!("slip-heap-grew", heap = HeapName(heap), from, to);
        Some(Feedback::wrong(text).about(bundles(from ^ to).next()?))
    }

    fn check_flips(&self) -> Feedback {
        match nim_sum(&self.rows) {
            0 => Feedback::done(),
            odd => {
                let (count, columns) = (bundles(odd).count(), list::columns(odd));
                Feedback::wrong(msg!("slip-still-odd", count, columns)).about(odd)
            }
        }
    }
}

//! Subtraction with a list of the amounts that a move may take.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::binary::nim_sum;
use super::error::{Cause, Error, Quantity, Rule};
use super::game::{Game, Moves, Sealed};
use super::impartial::SearchError;
use super::moves::Move;
use super::nim::take;
use super::outcome::{Mode, Nimber};
use super::written::{Pairs, Written};

/// A heap's value is at most the number of takes, so it fits a [`ValueSet`] and an ASCII byte.
const MOST_TAKES: usize = 100;
const LARGEST_TAKE: usize = 10_000;
/// How many values are worked out: at first, while no period shows, and at most for a large heap.
const FEWEST_VALUES: usize = 1 << 10;
const USUAL_VALUES: usize = 1 << 14;
const MOST_VALUES: usize = 1 << 17;

/// Bit `n` is set if the value `n` is a member.
type ValueSet = u128;

/// A move takes one of the listed amounts from one heap. The game ends when nobody can move,
/// though stones may be left.
///
/// ```
/// use nimsum::{Game, Mode, SubtractionSet};
///
/// let game = SubtractionSet::new([5, 6, u64::MAX], &[1, 3, 4], Mode::Normal)?;
/// assert!(game.values().take(9).eq([0, 1, 0, 1, 2, 3, 2, 0, 1]));
/// assert_eq!(game.period().map(|period| period.length), Some(7));
/// assert!(!game.mover_wins());
/// # Ok::<(), nimsum::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SubtractionSet {
    heaps: Vec<u64>,
    takes: Arc<[u64]>,
    mode: Mode,
    table: Arc<Table>,
    /// Worked out once a heap needs it, for every position with these rules.
    long_table: Arc<OnceLock<Arc<Table>>>,
}

/// How a sequence repeats for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period {
    /// The first heap size from which it does.
    pub start: u64,
    /// The shortest distance at which it does.
    pub length: u64,
}

/// The first values. Later ones follow from the period, if one has shown.
struct Table {
    values: Vec<u8>,
    period: Option<Period>,
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.period.fmt(f)
    }
}

impl SubtractionSet {
    /// A position with these heaps. The takes may come in any order, and more than once.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 100 takes, each from 1 to 10,000. In misère play, unless there is one
    /// heap. And for a heap of 131,072 or more, if the values have shown no period by then.
    pub fn new(heaps: impl Into<Vec<u64>>, takes: &[u64], mode: Mode) -> Result<Self, Error> {
        let mut takes = takes.to_vec();
        takes.sort_unstable();
        takes.dedup();
        Quantity::Takes.check(takes.len() as u64, 1..=MOST_TAKES)?;
        takes
            .iter()
            .try_for_each(|&count| Quantity::Take.check(count, 1..=LARGEST_TAKE).map(drop))?;
        let table = Arc::new(Table::new(&takes, mode, USUAL_VALUES));
        Self { heaps: Vec::new(), takes: takes.into(), mode, table, long_table: Arc::default() }
            .with_heaps(heaps.into())
    }

    /// The same rules on other heaps, without working out again the values that are known.
    pub(crate) fn with_heaps(&self, heaps: Vec<u64>) -> Result<Self, Error> {
        if self.mode == Mode::Misere && heaps.len() > 1 {
            return Err(Cause::MisereNeedsOneHeap { heaps: heaps.len() }.into());
        }
        let largest = heaps.iter().copied().max().unwrap_or(0);
        let long_table = || Arc::new(Table::new(&self.takes, self.mode, MOST_VALUES));
        let table = match self.table.reaches(largest) {
            true => self.table.clone(),
            false => self.long_table.get_or_init(long_table).clone(),
        };
        if !table.reaches(largest) {
            return Err(Cause::NoPeriod { bound: MOST_VALUES }.into());
        }
        let (takes, long_table) = (self.takes.clone(), self.long_table.clone());
        Ok(Self { heaps, takes, mode: self.mode, table, long_table })
    }

    /// The heap sizes, from heap A on.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The amounts that a move may take, smallest first.
    pub fn takes(&self) -> &[u64] {
        &self.takes
    }

    /// The value of a heap of 0, 1, 2 and so on, without end: each is the mex of those that a move
    /// can reach. In misère play a heap with no move is worth 1. A lone heap is lost at 0.
    pub fn values(&self) -> impl Iterator<Item = Nimber> + use<> {
        values(&self.takes, self.mode).map(Nimber::from)
    }

    /// How the [values](Self::values) repeat, if that showed among the first 16,384. If a heap is
    /// larger than those, it is looked for among the first 131,072.
    pub fn period(&self) -> Option<Period> {
        self.table.period
    }

    pub(crate) fn heap_values(&self) -> Vec<Nimber> {
        self.heaps.iter().map(|&size| self.table.value(size)).collect()
    }
}

/// The takes must be in order.
fn values(takes: &[u64], mode: Mode) -> impl Iterator<Item = u8> + use<> {
    let takes: Vec<usize> = takes.iter().map(|&count| count as usize).collect();
    // A ring of the latest sizes' values, each as a set of one. Sizes below 0 have the empty set.
    let mut recent: Vec<ValueSet> = vec![0; takes[takes.len() - 1].next_power_of_two()];
    (0..recent.len()).cycle().map(move |place| {
        let before = |count: usize| recent[place.wrapping_sub(count) & (recent.len() - 1)];
        let reachable = takes.iter().fold(0, |set, &count| set | before(count));
        // Adding 1 carries as far as the lowest bit that is not set, which is the mex.
        let mex = !reachable & (reachable + 1);
        recent[place] = if reachable == 0 && mode == Mode::Misere { 1 << 1 } else { mex };
        recent[place].trailing_zeros() as u8
    })
}

impl Table {
    /// Goes on until a period shows, or it has `most` values.
    fn new(takes: &[u64], mode: Mode, most: usize) -> Self {
        let mut table = Self { values: Vec::new(), period: None };
        let mut sequence = values(takes, mode);
        while table.period.is_none() && table.values.len() < most {
            let as_many_again = table.values.len().max(FEWEST_VALUES);
            table.values.extend(sequence.by_ref().take(as_many_again));
            table.period = period_of(&table.values, takes[takes.len() - 1] as usize);
        }
        table
    }

    fn reaches(&self, size: u64) -> bool {
        self.period.is_some() || size < self.values.len() as u64
    }

    fn value(&self, size: u64) -> Nimber {
        let index = match self.period {
            Some(Period { start, length }) if size > start => start + (size - start) % length,
            _ => size,
        };
        self.values[index as usize].into()
    }
}

/// A run as long as the largest take decides every later value. So if the last such run has come
/// before, all that followed it then follows again, for ever.
fn period_of(values: &[u8], largest_take: usize) -> Option<Period> {
    let last = values.len().checked_sub(largest_take)?;
    // As text, because `str` is searched in linear time however long the run is.
    let text = str::from_utf8(values).expect("every value is below 128");
    let earlier = text[..text.len() - 1].rfind(&text[last..])?;
    let length = last - earlier;
    let start = (0..earlier).rfind(|&at| values[at] != values[at + length]).map_or(0, |at| at + 1);
    Some(Period { start: start as u64, length: length as u64 })
}

impl PartialEq for SubtractionSet {
    fn eq(&self, other: &Self) -> bool {
        (&self.heaps, &self.takes, self.mode) == (&other.heaps, &other.takes, other.mode)
    }
}

impl Eq for SubtractionSet {}

impl Hash for SubtractionSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.heaps, &self.takes, self.mode).hash(state);
    }
}

impl Sealed for SubtractionSet {}

impl Game for SubtractionSet {
    fn mode(&self) -> Mode {
        self.mode
    }

    fn legal_moves(&self) -> Moves<'_> {
        Box::new(self.heaps.iter().enumerate().flat_map(|(heap, &size)| {
            self.takes
                .iter()
                .take_while(move |&&count| count <= size)
                .map(move |&count| Move::Take { heap, count })
        }))
    }

    fn play(&mut self, mv: Move) -> Result<(), Error> {
        match mv {
            Move::Take { count, .. } if !self.takes.contains(&count) => {
                Err(Rule::NotAmongTheTakes { count }.broken_by(mv))
            }
            _ => take(&mut self.heaps, mv),
        }
    }

    fn mover_wins(&self) -> bool {
        match self.mode {
            Mode::Misere if self.heaps.is_empty() => true,
            _ => nim_sum(&self.heap_values()) != 0,
        }
    }

    fn each_winning_move(&self) -> Moves<'_> {
        let sum = nim_sum(&self.heap_values());
        Box::new(self.legal_moves().filter(move |mv| {
            mv.takes().all(|(heap, count)| {
                let size = self.heaps[heap];
                self.table.value(size) ^ self.table.value(size - count) == sum
            })
        }))
    }

    fn grundy_value(&self) -> Result<Nimber, SearchError> {
        let in_normal_play = match self.mode {
            Mode::Normal => Ok(self.clone()),
            Mode::Misere => Self::new(&*self.heaps, &self.takes, Mode::Normal),
        };
        let game = in_normal_play.map_err(|_| SearchError::TooLarge { bound: MOST_VALUES })?;
        Ok(nim_sum(&game.heap_values()))
    }
}

impl Written for SubtractionSet {
    const NAME: &'static str = "subtraction-set";

    fn write(&self, pairs: &mut Pairs) {
        pairs.put("heaps", self.heaps());
        pairs.put("takes", self.takes());
    }

    fn read(pairs: &mut Pairs) -> Result<Self, Error> {
        Self::new(pairs.list("heaps")?, &pairs.list("takes")?, pairs.mode()?)
    }
}

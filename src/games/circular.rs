//! Circular Nim: take up to three neighbours from a ring.

use super::search::{Known, Memo, Nimber, mex};
use super::{Error, Game, Mode, Move, Moves, sealed::Sealed, winning_by_search, within};

const MOST_STONES: usize = 30;
pub(crate) const MOST_TAKEN: usize = 3;

/// The nimber of an arc, by its length.
const ARC_VALUES: [u8; MOST_STONES] = {
    let mut values = [0; MOST_STONES];
    let mut length = 1;
    while length < MOST_STONES {
        let (mut reachable, mut left) = (0u32, 0);
        while left < length {
            let mut taken = 1;
            while taken <= MOST_TAKEN && left + taken <= length {
                reachable |= 1 << (values[left] ^ values[length - left - taken]);
                taken += 1;
            }
            left += 1;
        }
        values[length] = mex(reachable);
        length += 1;
    }
    values
};

/// What an arc of each length adds to a search key. The key counts the arcs of each length, in
/// digits just big enough for as many as fit round a ring.
const ARC_KEYS: [u64; MOST_STONES] = {
    let mut keys = [0; MOST_STONES];
    let (mut length, mut key) = (1, 1);
    while length < MOST_STONES {
        keys[length] = key;
        key *= (MOST_STONES / (length + 1) + 1) as u64;
        length += 1;
    }
    keys
};

/// A ring of stones. A move takes one to three neighbours, and the gap stays open.
///
/// ```
/// use nimsum::{Circular, Game, Mode};
///
/// let mut game = Circular::new(10, Mode::Normal)?;
/// assert!(!game.mover_wins());
/// game.play("1x2".parse()?)?;
/// assert!(game.winning_moves().contains(&"6x2".parse()?));
/// # Ok::<(), nimsum::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Circular {
    ring: usize,
    /// Bit `n` is set while stone `n` is there.
    stones: u32,
    mode: Mode,
    memo: Memo,
}

/// An unbroken run of stones in a [`Circular`] game: an arc, or the whole ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stretch {
    /// The index of its first stone, from 0.
    pub start: usize,
    /// How many stones it has.
    pub length: usize,
    /// The Nim heap that it equals in normal play. In misère play this misleads.
    pub value: Nimber,
}

impl Circular {
    /// A whole ring.
    ///
    /// # Errors
    ///
    /// Unless it has 4 to 30 stones.
    pub fn new(ring: u64, mode: Mode) -> Result<Self, Error> {
        let ring = within("A ring of", ring, MOST_TAKEN + 1..=MOST_STONES)?;
        Ok(Self { ring, stones: (1 << ring) - 1, mode, memo: Memo::default() })
    }

    /// How many stones the ring started with.
    pub fn ring(&self) -> usize {
        self.ring
    }

    /// Whether a stone is still there. Indexes go on round the ring.
    pub fn has(&self, stone: usize) -> bool {
        self.stones >> (stone % self.ring) & 1 == 1
    }

    /// The runs of stones, in the order of their first stones.
    pub fn stretches(&self) -> Vec<Stretch> {
        let arcs = &ARC_VALUES;
        if self.is_whole() {
            let reachable =
                (1..=MOST_TAKEN).fold(0, |set, taken| set | 1 << arcs[self.ring - taken]);
            return vec![Stretch { start: 0, length: self.ring, value: mex(reachable).into() }];
        }
        let mut stretches = Vec::new();
        self.each_arc(&mut |start, length| {
            stretches.push(Stretch { start, length, value: arcs[length].into() })
        });
        stretches
    }

    /// Visits the first stone and the length of each arc of a broken ring.
    fn each_arc(&self, visit: &mut dyn FnMut(usize, usize)) {
        // Twice round, so that an arc may run over the join.
        let stones = u64::from(self.stones) << self.ring | u64::from(self.stones);
        let mut starts = stones >> self.ring & !(stones >> (self.ring - 1));
        while starts != 0 {
            let start = starts.trailing_zeros();
            visit(start as usize, (stones >> start).trailing_ones() as usize);
            starts &= starts - 1;
        }
    }

    /// The largest value that any arc of this ring has.
    pub(crate) fn largest_value(&self) -> Nimber {
        ARC_VALUES[..self.ring].iter().copied().max().unwrap_or(0).into()
    }

    fn is_whole(&self) -> bool {
        self.stones.count_ones() as usize == self.ring
    }
}

/// Whether the mover wins misère play with `counts[n]` arcs of length `n`.
fn wins_misere(counts: &mut [u8; MOST_STONES], key: u64, known: &mut Known) -> bool {
    if let Some(&wins) = known.get(&key) {
        return wins == 1;
    }
    let mut wins = key == 0;
    for length in 1..MOST_STONES {
        if wins || counts[length] == 0 {
            continue;
        }
        counts[length] -= 1;
        for rest in length.saturating_sub(MOST_TAKEN)..length {
            let mut left = 0;
            while !wins && left <= rest / 2 {
                let right = rest - left;
                counts[left] += 1;
                counts[right] += 1;
                wins = !wins_misere(
                    counts,
                    key - ARC_KEYS[length] + ARC_KEYS[left] + ARC_KEYS[right],
                    known,
                );
                counts[left] -= 1;
                counts[right] -= 1;
                left += 1;
            }
        }
        counts[length] += 1;
    }
    known.insert(key, wins.into());
    wins
}

impl Sealed for Circular {}

impl Game for Circular {
    fn mode(&self) -> Mode {
        self.mode
    }

    fn legal_moves(&self) -> Moves<'_> {
        Box::new((0..self.ring).flat_map(move |start| {
            let lengths = (1..=MOST_TAKEN).take_while(move |length| self.has(start + length - 1));
            lengths.map(move |length| Move::Arc { start, length })
        }))
    }

    fn play(&mut self, mv: Move) -> Result<(), Error> {
        let Move::Arc { start, length } = mv else {
            return Err(mv.illegal(format_args!("a move in a ring looks like 5x3")));
        };
        if start >= self.ring {
            return Err(mv.illegal(format_args!("the ring has only {} stones", self.ring)));
        }
        if !(1..=MOST_TAKEN).contains(&length) {
            return Err(mv.illegal(format_args!("take 1 to {MOST_TAKEN} stones")));
        }
        if let Some(gone) = (start..start + length).find(|&stone| !self.has(stone)) {
            return Err(mv.illegal(format_args!("stone {} is gone", gone % self.ring + 1)));
        }
        (start..start + length).for_each(|stone| self.stones ^= 1 << (stone % self.ring));
        Ok(())
    }

    fn mover_wins(&self) -> bool {
        match self.mode {
            Mode::Normal => {
                self.stretches().iter().fold(0, |sum, stretch| sum ^ stretch.value) != 0
            }
            Mode::Misere if self.is_whole() => self.each_winning_move().next().is_some(),
            Mode::Misere => {
                let (mut counts, mut key) = ([0; MOST_STONES], 0);
                self.each_arc(&mut |_, length| {
                    counts[length] += 1;
                    key += ARC_KEYS[length];
                });
                self.memo.with(|known| wins_misere(&mut counts, key, known))
            }
        }
    }

    fn each_winning_move(&self) -> Moves<'_> {
        winning_by_search(self)
    }
}

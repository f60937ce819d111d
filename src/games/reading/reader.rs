//! The one reader of heaps, for pages, scripts and programs alike.

use super::characters::{NO_BREAK_SPACES, plain_text};
use super::number::without_grouping;
use super::rows::Rows;
use super::settling::Spans;
use crate::games::error::{Cause, Error, NumberFault};
use crate::games::layout::{Candidate, Layout, Reading};

const MOST_MEGABYTES: usize = 4;
const MEGABYTE: usize = 1 << 20;

/// How many heaps a text may hold in all its cases, and how large they may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    heaps: usize,
    size: u64,
}

impl Limits {
    /// Any number of heaps, of any size that fits in a `u64`.
    pub const NONE: Self = Self::new(usize::MAX, u64::MAX);

    /// At most `heaps` heaps, of at most `size` stones each.
    pub const fn new(heaps: usize, size: u64) -> Self {
        Self { heaps, size }
    }

    /// Whether the heaps are within the limits.
    pub fn admit(self, heaps: &[u64]) -> bool {
        heaps.len() <= self.heaps && heaps.iter().all(|&size| size <= self.size)
    }
}

/// Reads heaps as people write them: one list, or a file of cases.
///
/// Sizes are decimal, `0b101`, `101₂` or `0x1f`. Commas, semicolons, white space, hyphens between
/// digits, `and` and XOR signs separate them. They may stand in brackets or a Markdown fence, under
/// a heading, or after a label that ends in `=` or `:`.
///
/// One line is one list. Several lines have a [`Layout`], which is settled by counts that all fit,
/// by brackets round each case, or by commas at the ends of lines. A single column that no count
/// fits is one list. Any other text is ambiguous, and is refused until its layout is named.
///
/// ```
/// use nimsum::{ErrorKind, Layout, Limits, Reader};
///
/// let reader = Reader::new(Limits::NONE);
/// assert_eq!(reader.cases("2 6 6\n3 1 4 5")?, [vec![6, 6], vec![1, 4, 5]]);
///
/// assert_eq!(reader.cases("1 2\n3 4").unwrap_err().kind(), ErrorKind::Ambiguous);
/// assert_eq!(reader.reading(Layout::Lines).cases("1 2\n3 4")?, [[1, 2], [3, 4]]);
/// # Ok::<(), nimsum::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reader {
    limits: Limits,
    case_size: Option<usize>,
    reading: Option<Reading>,
}

impl Reader {
    /// A reader that refuses whatever is beyond `limits`.
    pub const fn new(limits: Limits) -> Self {
        Self { limits, case_size: None, reading: None }
    }

    /// Reads in this way, whatever else the text could be. The number of cases is still skipped
    /// where counts fit only below it.
    pub fn reading(self, reading: impl Into<Reading>) -> Self {
        Self { reading: Some(reading.into()), ..self }
    }

    /// Prefers layouts in which every case has this many heaps, as a game such as Wythoff's needs.
    pub const fn case_size(self, heaps: usize) -> Self {
        Self { case_size: Some(heaps), ..self }
    }

    /// The heaps of each case. One list is one case.
    ///
    /// # Errors
    ///
    /// No number is clamped or guessed. Text that is malformed, beyond the limits or over 4 MB is
    /// refused with its value, its place and the cause, and [`Cause::Ambiguous`] lists the readings.
    pub fn cases(self, text: &str) -> Result<Vec<Vec<u64>>, Error> {
        self.read(text).map(|(_, cases)| cases)
    }

    /// The heaps of one position.
    ///
    /// # Errors
    ///
    /// As [`Self::cases`], and if there are several cases.
    pub fn heaps(self, text: &str) -> Result<Vec<u64>, Error> {
        let only = <[_; 1]>::try_from(self.cases(text)?);
        only.map(|[heaps]| heaps).map_err(|cases| Cause::SeveralCases { cases: cases.len() }.into())
    }

    /// The cases, and the reading that gave them.
    pub(crate) fn read(self, text: &str) -> Result<(Reading, Vec<Vec<u64>>), Error> {
        if text.len() > MOST_MEGABYTES * MEGABYTE {
            return Err(Cause::TextTooLong { megabytes: MOST_MEGABYTES }.into());
        }
        let ungrouped = without_grouping(text);
        let in_thousands = self.reading.is_some_and(|reading| reading.thousands);
        let plain = plain_text(ungrouped.as_deref().filter(|_| in_thousands).unwrap_or(text));
        let rows = Rows::read(&plain, self.limits.size);
        if let Some(named) = self.reading {
            let (rows, headed) = (rows?, Reading { headed: true, ..named });
            let cases = rows.cases(named).or_else(|error| rows.cases(headed).or(Err(error)))?;
            return Ok((named, self.within_limits(&rows, cases)?));
        }
        let mut candidates = ungrouped.as_ref().map_or(Vec::new(), |ungrouped| {
            self.in_thousands(text, ungrouped, rows.as_ref().map_or(&[], |rows| &rows.numbers))
        });
        let read = rows.and_then(|rows| Ok((rows.readings(self.case_size)?, rows)));
        let miscount = match read {
            Err(error) if candidates.is_empty() => return Err(error),
            Err(_) => None,
            Ok((mut readings, rows)) if readings.len() == 1 && candidates.is_empty() => {
                let (reading, cases) = readings.remove(0);
                return Ok((reading, self.within_limits(&rows, cases)?));
            }
            Ok((readings, rows)) => {
                candidates
                    .extend(readings.iter().map(|(reading, cases)| candidate(*reading, cases)));
                rows.miscount()
            }
        };
        Err(Cause::Ambiguous { candidates, miscount }.into())
    }

    /// The readings in which the text's digits are grouped thousands, and not `numbers`.
    fn in_thousands(self, text: &str, ungrouped: &str, numbers: &[u64]) -> Vec<Candidate> {
        let plain = plain_text(ungrouped);
        let rows = Rows::read(&plain, self.limits.size).ok().filter(|rows| rows.numbers != numbers);
        // Commas with nothing else between the numbers make a list, as in the attribute `5,100`.
        let is_bare = !text.contains(NO_BREAK_SPACES) && !text.contains('"');
        let rows = rows.filter(|rows| rows.numbers.len() > 1 || !is_bare);
        let readings = rows.and_then(|rows| rows.readings(self.case_size).ok()).unwrap_or_default();
        readings
            .iter()
            .map(|(reading, cases)| candidate(Reading { thousands: true, ..*reading }, cases))
            .collect()
    }

    fn within_limits(self, rows: &Rows, cases: Spans) -> Result<Vec<Vec<u64>>, Error> {
        let Limits { heaps: most, size: limit } = self.limits;
        for (read, index) in cases.iter().cloned().flatten().enumerate() {
            if read == most {
                return Err(rows.refuse(index, |text| Cause::TooManyHeaps { text, limit: most }));
            } else if rows.numbers[index] > limit {
                let fault = NumberFault::TooLarge { limit };
                return Err(rows.refuse(index, |text| Cause::Number { text, fault }));
            }
        }
        Ok(cases.into_iter().map(|case| rows.numbers[case].to_vec()).collect())
    }
}

fn candidate(reading: Reading, cases: &Spans) -> Candidate {
    Candidate { reading, cases: cases.len(), heaps: cases.iter().map(|case| case.len()).sum() }
}

/// Reads the heaps of one position, as [`Reader::heaps`] does.
///
/// ```
/// use nimsum::{Limits, parse_heaps};
///
/// assert_eq!(parse_heaps("arr[3] = {2, 4, 5}", Limits::NONE)?, [2, 4, 5]);
/// assert_eq!(parse_heaps("4, 6, and 9.", Limits::NONE)?, [4, 6, 9]);
/// assert_eq!(parse_heaps("3\n2 5 6", Limits::NONE)?, [2, 5, 6]);
/// assert!(parse_heaps("1,000", Limits::NONE).is_err());
/// # Ok::<(), nimsum::Error>(())
/// ```
///
/// # Errors
///
/// As [`Reader::heaps`].
pub fn parse_heaps(text: &str, limits: Limits) -> Result<Vec<u64>, Error> {
    Reader::new(limits).heaps(text)
}

/// Reads a file of cases, as [`Reader::cases`] does. The result is `None` for one plain list.
///
/// ```
/// use nimsum::{Limits, parse_cases};
///
/// let cases = parse_cases("2\n3\n1 2 3\n2\n4 7\n", Limits::NONE)?;
/// assert_eq!(cases, Some(vec![vec![1, 2, 3], vec![4, 7]]));
/// assert_eq!(parse_cases("3 4 5", Limits::NONE)?, None);
/// # Ok::<(), nimsum::Error>(())
/// ```
///
/// # Errors
///
/// As [`Reader::cases`].
pub fn parse_cases(text: &str, limits: Limits) -> Result<Option<Vec<Vec<u64>>>, Error> {
    let (reading, cases) = Reader::new(limits).read(text)?;
    Ok((reading.layout != Layout::List).then_some(cases))
}

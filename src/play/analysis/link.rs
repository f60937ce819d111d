//! An analysis as the settings of a link or an element.

use super::list::{ANALYSIS_LIMITS, List};
use super::state::Analysis;
use crate::games::{Error, ErrorKind, bundles, parse_heaps, parse_number};
use crate::play::settings::Settings;
use crate::text::list::joined;
use crate::text::{Fields, MAX_LINK_BYTES, Problem, Refusal, msg};

impl Analysis {
    /// Reads the position that the settings reach, or else `cases` and `case`; then `sum` and
    /// `revealed`.
    pub fn read(fields: &Fields) -> Result<Self, Refusal> {
        if fields.text("variant")?.is_some_and(|variant| !variant.eq_ignore_ascii_case("nim")) {
            let problem = Problem::new(ErrorKind::Inapplicable, msg!("analyze-only-nim"));
            return Err(Refusal::new("variant", problem));
        }
        let cases = match fields.parse("cases", read_cases)? {
            Some(cases) => cases,
            None => vec![Settings::read(fields, ANALYSIS_LIMITS)?.position().heaps().to_vec()],
        };
        let is_example = fields.only(&["heaps", "moves", "cases"]).is_empty();
        let list = if is_example { List::default() } else { List::of(&cases) };
        let case = read_count(fields, "case", cases.len())?.saturating_sub(1);

        let mut analysis = Self::new(list, cases.into(), case);
        analysis.asking = fields.index_among("sum", &["shown", "hidden"])? == Some(1);
        let revealed = read_count(fields, "revealed", u64::BITS as usize)?;
        analysis.revealed = revealed.min(bundles(analysis.hidden()).count());
        Ok(analysis)
    }

    /// The settings that bring a reader back to this point.
    pub fn write(&self) -> Fields {
        let mut fields = Fields::default();
        if self.cases.len() == 1 {
            fields.push("heaps", &joined(self.heaps(), ","));
        } else {
            fields.push("cases", &joined(self.cases.iter().map(|heaps| joined(heaps, "-")), ","));
        }
        if self.case > 0 {
            fields.push("case", &(self.case + 1).to_string());
        }
        if self.asking {
            fields.push("sum", "hidden");
        }
        if self.revealed > 0 {
            // Columns that a flip has emptied are not drawn again, so they don't count.
            let largest = self.heaps().iter().copied().max().unwrap_or(0).max(1);
            let emptied = (largest.leading_zeros() - self.columns().leading_zeros()) as usize;
            fields.push("revealed", &self.revealed.saturating_sub(emptied).to_string());
        }
        fields
    }

    /// The settings for the page's address, unless they are too long for one.
    pub fn link(&self) -> Option<Fields> {
        if self.is_example() {
            return Some(self.write().without("heaps"));
        }
        // Every heap takes a byte at least, so a huge list need not be written out to be measured.
        let may_fit = self.heap_count() < MAX_LINK_BYTES;
        may_fit.then(|| self.write()).filter(Fields::fits_a_link)
    }
}

/// Reads `1-2-3,4-7`.
pub(super) fn read_cases(text: &str) -> Result<Vec<Vec<u64>>, Error> {
    text.split(',').map(|case| parse_heaps(case, ANALYSIS_LIMITS)).collect()
}

/// A number up to `most`, which is 0 if it is not given.
pub(super) fn read_count(
    fields: &Fields,
    name: &'static str,
    most: usize,
) -> Result<usize, Refusal> {
    Ok(fields.parse(name, |text| parse_number(text, most as u64))?.unwrap_or(0) as usize)
}

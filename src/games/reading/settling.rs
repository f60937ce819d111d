//! The cases that each layout gives, and the rule that settles which layout a text has.

use std::ops::Range;
use std::str::FromStr;

use super::rows::{Rows, TextRow};
use crate::games::error::{Cause, Error, Place, excerpt};
use crate::games::layout::{LAYOUTS, Layout, Reading};

impl FromStr for Reading {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().to_ascii_lowercase();
        let [headed, thousands, total] =
            ["-headed", "-thousands", "-total"].map(|word| name.contains(word));
        let mut readings =
            LAYOUTS.iter().map(|&(_, layout)| Self { layout, headed, thousands, total });
        let reading = readings.find(|reading| reading.to_string() == name);
        reading.ok_or_else(|| Cause::NotALayout { text: excerpt(text) }.into())
    }
}

/// Each case's part of [`Rows::numbers`].
pub type Spans = Vec<Range<usize>>;

impl Rows<'_> {
    /// The cases under one reading, or the count that does not fit it.
    pub fn cases(&self, reading: Reading) -> Result<Spans, Error> {
        let rows = self.rows_of(reading.total);
        let (header, rows) = match rows {
            [header, rows @ ..] if reading.headed && header.is_lone() && !rows.is_empty() => {
                (Some((header, self.first_of(header))), rows)
            }
            _ if reading.headed => return Err(self.without_count(&rows[0])),
            _ => (None, rows),
        };
        let has_closing_zero = rows.len() > 1 && self.is_closing_zero(&rows[rows.len() - 1..]);
        let is_all_counted = header.is_some_and(|(_, said)| said == rows.len() as u64);
        let cases: Spans = match reading.layout {
            Layout::Counted => self.counted(rows)?,
            Layout::Lines => {
                let count = rows.len() - usize::from(has_closing_zero && !is_all_counted);
                rows[..count].iter().map(|row| row.span.clone()).collect()
            }
            Layout::List => Vec::from_iter(Some(rows[0].span.start..rows[rows.len() - 1].span.end)),
        };
        match header {
            Some((header, said)) if said != cases.len() as u64 => {
                Err(self
                    .on_line_of(header.text, Cause::WrongCaseCount { said, found: cases.len() }))
            }
            _ => Ok(cases),
        }
    }

    /// The counts all stand on lines of their own, or none does.
    fn counted(&self, mut rows: &[TextRow]) -> Result<Spans, Error> {
        let (counts_stand_alone, mut cases) = (rows[0].is_lone(), Spans::new());
        while let Some(first) = rows.first() {
            if !cases.is_empty() && self.is_closing_zero(rows) {
                break;
            } else if first.is_bracketed || (counts_stand_alone && !first.is_lone()) {
                return Err(self.without_count(first));
            }
            let (said, start) = (self.first_of(first), first.span.start + 1);
            let ends_the_case = |row: &TextRow| {
                !counts_stand_alone || row.is_bracketed || (row.span.end - start) as u64 >= said
            };
            let last = rows.iter().position(ends_the_case).unwrap_or(rows.len() - 1);
            let found = rows[last].span.end - start;
            if said != found as u64 || found == 0 {
                let cause =
                    if said == 0 { Cause::NoHeaps } else { Cause::WrongHeapCount { said, found } };
                return Err(self.on_line_of(first.text, cause));
            }
            cases.push(start..start + found);
            rows = &rows[last + 1..];
        }
        Ok(cases)
    }

    /// Every reading that the text may have. If there is just one, it is settled.
    /// `case_size` is how many heaps each case has, if the game fixes that.
    pub fn readings(&self, case_size: Option<usize>) -> Result<Vec<(Reading, Spans)>, Error> {
        let mut readings = self.layouts(false, case_size)?;
        if self.without_total().is_some() {
            readings.splice(..0, self.layouts(true, case_size)?);
        }
        let mut distinct: Vec<(Reading, Spans)> = Vec::new();
        for (reading, cases) in readings {
            if distinct.iter().all(|(_, other)| *other != cases) {
                distinct.push((reading, cases));
            }
        }
        Ok(distinct)
    }

    fn layouts(
        &self,
        total: bool,
        case_size: Option<usize>,
    ) -> Result<Vec<(Reading, Spans)>, Error> {
        let rows = self.rows_of(total);
        let fitting = |layout, headed: &[bool]| -> Vec<(Reading, Spans)> {
            let readings =
                headed.iter().map(|&headed| Reading { headed, total, ..Reading::from(layout) });
            readings.filter_map(|reading| Some((reading, self.cases(reading).ok()?))).collect()
        };
        let list = fitting(Layout::List, &[false]);
        if rows.len() == 1 {
            return Ok(list);
        }
        if rows[1..].iter().all(|row| row.is_bracketed) {
            let bracketed = fitting(Layout::Lines, &[!rows[0].is_bracketed]);
            if !bracketed.is_empty() {
                return Ok(bracketed);
            }
        } else if self.unwrapped.is_one_list {
            return Ok(list);
        }
        let is_a_column = rows.iter().all(TextRow::is_lone);
        let counted = fitting(Layout::Counted, &[false, true]);
        if let Some(size) = case_size {
            let mut suiting =
                [counted.clone(), fitting(Layout::Lines, &[true, false]), list.clone()].concat();
            suiting.retain(|(_, cases)| cases.iter().all(|case| case.len() == size));
            if !suiting.is_empty() {
                return Ok(suiting);
            }
        }
        let columns = self.unwrapped.heading.filter(|heading| heading.contains([',', ';', '\t']));
        if let Some(heading) = columns.filter(|_| !rows[0].is_lone()) {
            return Err(Cause::Table { text: excerpt(heading) }.into());
        }
        let runs_on = rows[..rows.len() - 1].iter().all(|row| self.runs_on(row));
        Ok(match (counted.is_empty(), is_a_column, runs_on) {
            (true, true, _) | (true, _, true) | (_, true, true) => list,
            (true, false, false) => [fitting(Layout::Lines, &[true, false]), list].concat(),
            (false, false, false) => counted,
            (false, false, true) => [counted, list].concat(),
            // In a column, counts can fit by chance.
            (false, true, false) => [counted, fitting(Layout::Lines, &[true]), list].concat(),
        })
    }

    /// If the text starts as counted cases do and is not such, the line at which it stops being so.
    pub fn miscount(&self) -> Option<(usize, Box<Cause>)> {
        let [first, second, ..] = &*self.rows else { return None };
        let reading = Reading { headed: second.is_lone(), ..Layout::Counted.into() };
        let looks_counted = first.is_lone() && !self.rows.iter().all(TextRow::is_lone);
        let is_headed_lines = self.first_of(first) == self.rows.len() as u64 - 1;
        let error = self.cases(reading).err().filter(|_| looks_counted && !is_headed_lines)?;
        let Place::Line { line } = error.place()? else { return None };
        Some((line, error.cause().clone().into()))
    }

    fn rows_of(&self, total: bool) -> &[TextRow<'_>] {
        self.without_total().filter(|_| total).unwrap_or(&self.rows)
    }

    fn first_of(&self, row: &TextRow) -> u64 {
        self.numbers[row.span.start]
    }

    fn is_closing_zero(&self, rows: &[TextRow]) -> bool {
        matches!(rows, [last] if last.is_lone() && self.first_of(last) == 0)
    }

    fn without_count(&self, row: &TextRow) -> Error {
        self.on_line_of(row.text, Cause::MissingCount { text: excerpt(row.text) })
    }
}

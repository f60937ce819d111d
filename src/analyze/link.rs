//! An analysis as the settings of a link.

use super::case::Case;
use super::cases::{CaseFile, written};
use super::list::{List, ListEdit};
use super::starts::Starts;
use super::state::{Analysis, Change};
use crate::board::{EditableSum, View};
use crate::games::{Error, Mode, parse_heaps, parse_number};
use crate::play::settings::{SOLVER_LIMITS, Settings};
use crate::text::list::joined;
use crate::text::{Choice, Fields, MAX_LINK_BYTES, Refusal};
use crate::variants::{explained, read_variant};

/// Holds a text that is refused or asked about, for which there are no heaps to write.
const TEXT: &str = "text";

impl Analysis {
    /// Reads a game's settings, or its rules with `cases`. Both modes are shown, so it has no use
    /// for `mode`.
    pub fn read(fields: &Fields) -> Result<Self, Refusal> {
        let mut analysis = Self::example_of(read_variant(fields)?);
        fields.choice::<Mode>("mode")?;
        let game =
            |mode: Mode| Settings::read(&fields.clone().with("mode", mode.name()), SOLVER_LIMITS);
        let (normal, variant) = (game(Mode::Normal)?, analysis.variant);
        analysis.rules = explained(&normal.start).settings().without(variant.parameters[0].name);
        let starts = match variant.reader(SOLVER_LIMITS) {
            Some(_) => {
                fields.parse("cases", read_cases)?.map(|cases| Starts::Numbers(cases.into()))
            }
            None => fields.text("cases")?.map(|text| {
                Starts::Lines(text.split(',').map(|case| case.replace('-', " ")).collect())
            }),
        };
        if let Some(starts) = starts {
            analysis.list = match &starts {
                Starts::Numbers(cases) => List::of(cases),
                Starts::Lines(lines) => List::of_text(lines.join("\n").into()),
            };
            let file = starts.solve(variant, &analysis.rules);
            analysis.file = file.map_err(|refusal| Refusal::new("cases", refusal.problem))?;
        } else if analysis.sum.is_none() {
            analysis.list = List::of_text(written(&normal.start, usize::MAX).into());
            let misere = game(Mode::Misere).map_err(|refusal| refusal.problem.message);
            analysis.file = CaseFile::Games([Case { normal, misere }].into());
        } else if !fields.only(&["heaps", "moves"]).is_empty() {
            let cases = vec![normal.position().heaps().to_vec()];
            (analysis.list, analysis.file) = (List::of(&cases), CaseFile::Heaps(cases.into()));
        }
        let case = fields.parse("case", |text| parse_number(text, analysis.file.count() as u64))?;
        analysis.case = (case.unwrap_or(1) as usize).saturating_sub(1);
        if analysis.sum.is_some() {
            analysis.sum = Some(EditableSum::read(analysis.game().start.heaps().to_vec(), fields)?);
        }
        // A link to a `<nim-sum>` names the view as its attribute does.
        analysis.view =
            fields.choice("figure")?.or(fields.choice("view").ok().flatten()).unwrap_or_default();
        if let Some(text) = fields.typed(TEXT) {
            analysis.apply(Change::List(ListEdit::Replace(text.into())));
        }
        Ok(analysis)
    }

    /// The settings for the page's address, unless they are too long for one.
    pub fn link(&self) -> Option<Fields> {
        // A huge list need not be written out to be measured.
        if self.list.text.len() > 2 * MAX_LINK_BYTES {
            return None;
        }
        let (game, count) = (self.file.case(0).normal.write(), self.file.count());
        let rules = [self.variant.parameters[0].name, "moves", "at"]
            .into_iter()
            .fold(game.clone(), Fields::without);
        let case =
            |index| written(&self.file.case(index).normal.start, usize::MAX).replace(' ', "-");
        let mut fields = match count {
            _ if self.list.problem.is_some() => rules.with(TEXT, &self.list.text),
            _ if self.is_example() => rules,
            1 => game,
            _ => rules.with("cases", &joined((0..count).map(case), ",")),
        };
        if self.case > 0 && self.list.problem.is_none() {
            fields.push("case", &(self.case + 1).to_string());
        }
        fields = self.sum.iter().fold(fields, |fields, sum| fields.and(&sum.write()));
        // Not `view`, which in a bare frame asks for the figure without the page.
        if self.view != View::default() {
            fields.push("figure", self.view.name());
        }
        Some(fields).filter(Fields::fits_a_link)
    }
}

/// Reads `1-2-3,4-7`.
fn read_cases(text: &str) -> Result<Vec<Vec<u64>>, Error> {
    text.split(',').map(|case| parse_heaps(case, SOLVER_LIMITS)).collect()
}

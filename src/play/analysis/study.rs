//! Positions of one variant under analysis, and the edits that change them.

use super::case::{Case, FEW_HEAPS};
use super::cases::{CaseFile, written};
use super::link::{read_cases, read_count};
use super::list::{ANALYSIS_LIMITS, List, ListEdit};
use super::state::Edit;
use super::study_cases::Starts;
use crate::games::{Game, Mode};
use crate::play::settings::Settings;
use crate::play::working::Working;
use crate::text::list::joined;
use crate::text::{Choice, Fields, MAX_LINK_BYTES, Message, Refusal, msg};
use crate::variants::{Diagram, Spotlight, Variant, explained, read_variant};

#[derive(Clone, PartialEq)]
pub struct Study {
    pub variant: &'static Variant,
    pub list: List,
    /// The settings after the first, as they are typed.
    pub rules: Fields,
    /// The one of those that is refused. Its problem is the list's.
    pub refused_rule: Option<&'static str>,
    /// The last cases that could be read.
    pub file: CaseFile,
    pub case: usize,
}

/// How the verdict in normal play is reached.
#[derive(Default)]
pub struct Reasoning {
    pub columns: Option<Working>,
    pub diagram: Option<Diagram>,
    pub paragraphs: Vec<Message>,
}

impl Study {
    /// Reads a game's settings, or its rules with `cases` and `case`. Both modes are shown, so it
    /// has no use for `mode`.
    pub fn read(fields: &Fields) -> Result<Self, Refusal> {
        let variant = read_variant(fields)?;
        fields.choice::<Mode>("mode")?;
        let game =
            |mode: Mode| Settings::read(&fields.clone().with("mode", mode.name()), ANALYSIS_LIMITS);
        let linked = Case {
            normal: game(Mode::Normal)?,
            misere: game(Mode::Misere).map_err(|refusal| refusal.problem.message),
        };
        let rules = explained(&linked.normal.start).settings().without(variant.parameters[0].name);
        let starts = match variant.reader(ANALYSIS_LIMITS).is_some() {
            true => fields.parse("cases", read_cases)?.map(|cases| Starts::Numbers(cases.into())),
            false => fields.text("cases")?.map(|text| {
                Starts::Lines(text.split(',').map(|case| case.replace('-', " ")).collect())
            }),
        };
        let list = match &starts {
            Some(Starts::Numbers(cases)) => List::of(cases),
            Some(Starts::Lines(lines)) => List::of_text(lines.join("\n").into()),
            None => List::of_text(written(&linked.normal.start, usize::MAX).into()),
        };
        let cases = match starts {
            Some(starts) => starts
                .solve(variant, &rules)
                .map_err(|refusal| Refusal::new("cases", refusal.problem))?,
            None => vec![linked],
        };
        let case = read_count(fields, "case", cases.len())?.saturating_sub(1);
        Ok(Self {
            variant,
            list,
            rules,
            refused_rule: None,
            file: CaseFile::Games(cases.into()),
            case,
        })
    }

    /// The settings for the page's address, unless they are too long for one.
    pub fn link(&self) -> Option<Fields> {
        if self.list.text.len() > 2 * MAX_LINK_BYTES {
            return None;
        }
        let mut fields = self.file.case(0).normal.write();
        if self.file.count() > 1 {
            let case =
                |index| written(&self.file.case(index).normal.start, usize::MAX).replace(' ', "-");
            fields = fields
                .without(self.variant.parameters[0].name)
                .with("cases", &joined((0..self.file.count()).map(case), ","));
        }
        if self.case > 0 {
            fields.push("case", &(self.case + 1).to_string());
        }
        Some(fields).filter(Fields::fits_a_link)
    }

    /// What was read.
    pub fn summary(&self) -> Message {
        let game = self.file.case(self.case).normal;
        let read = match (self.file.count(), game.start.heaps().len()) {
            (1, count) if self.variant.is_set_up_by_heaps() => self.list.summary(1, count),
            (count, _) => msg!("analyze-read-positions", count),
        };
        read.then(
            (game.at > 0)
                .then(|| msg!("analyze-after-moves", moves = joined(&game.moves[..game.at], ", "))),
        )
    }

    pub fn reasoning(&self) -> Reasoning {
        let position = self.file.case(self.case).normal.position();
        let game = explained(&position);
        if position.is_over() {
            return Reasoning { paragraphs: vec![msg!("analyze-no-move")], ..Reasoning::default() };
        } else if position.heaps().len() > FEW_HEAPS {
            return Reasoning {
                paragraphs: vec![game.reason(), msg!("analyze-too-many-to-draw")],
                ..Reasoning::default()
            };
        }
        let steps = game.why();
        let second_picture = game.diagram(position.heaps(), Spotlight::default().with_marks());
        Reasoning {
            columns: Working::of(&position),
            diagram: second_picture
                .or_else(|| steps.iter().rev().find_map(|step| step.diagram.clone())),
            paragraphs: steps.into_iter().map(|step| step.text).collect(),
        }
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::List(edit) => self.edit_list(edit),
            Edit::ShowCase(case) => self.case = case.min(self.file.count() - 1),
            // The other edits are made in Nim's figure.
            _ => {}
        }
    }

    /// One of the game's other settings is typed.
    pub fn type_rule(&mut self, field: &str, text: &str) {
        self.rules = self.variant.type_in(std::mem::take(&mut self.rules), field, text);
        self.solve();
    }

    fn edit_list(&mut self, edit: ListEdit) {
        if self.list.edit(edit) {
            self.solve();
        }
    }

    fn solve(&mut self) {
        (self.refused_rule, self.list.problem) = (None, None);
        let Some(starts) = Starts::read(self.variant, &mut self.list) else { return };
        match starts.solve(self.variant, &self.variant.filled_in(self.rules.clone())) {
            Ok(cases) => (self.file, self.case) = (CaseFile::Games(cases.into()), 0),
            Err(Refusal { field, problem }) => {
                self.refused_rule =
                    Some(field).filter(|&field| field != self.variant.parameters[0].name);
                self.list.problem = Some(problem);
            }
        }
    }
}

//! Positions of one variant under analysis, and the edits that change them.

use std::rc::Rc;

use super::case::{Case, FEW_HEAPS};
use super::cases::{CaseFile, written};
use super::link::{read_cases, read_count};
use super::list::{ANALYSIS_LIMITS, List, Origin};
use super::state::Edit;
use super::study_cases::Starts;
use crate::games::{Game, Mode};
use crate::play::settings::Settings;
use crate::play::typed_heaps::Reading;
use crate::play::working::Working;
use crate::text::list::joined;
use crate::text::{Choice, Fields, MAX_LINK_BYTES, Message, Refusal, msg};
use crate::variants::{Diagram, Spotlight, Variant, explained, read_variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// An edit of the list, or a turn to another case.
    List(Edit),
    /// One of the game's other settings is typed.
    Rule(&'static str, String),
}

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
        let starts = match variant.is_set_up_by_heaps() {
            true => fields.parse("cases", read_cases)?.map(|cases| Starts::Heaps(cases.into())),
            false => fields.text("cases")?.map(|text| {
                Starts::Lines(text.split(',').map(|case| case.replace('-', " ")).collect())
            }),
        };
        let cases = match starts {
            Some(starts) => starts
                .solve(variant, &rules)
                .map_err(|refusal| Refusal::new("cases", refusal.problem))?,
            None => vec![linked],
        };
        let case = read_count(fields, "case", cases.len())?.saturating_sub(1);
        let list = if variant.is_set_up_by_heaps() && variant.cases.heaps.is_none() {
            List::of(
                &cases.iter().map(|case| case.normal.start.heaps().to_vec()).collect::<Vec<_>>(),
            )
        } else {
            let text: Rc<str> =
                joined(cases.iter().map(|case| written(&case.normal.start, usize::MAX)), "\n")
                    .into();
            List { source: text.clone(), text, origin: Origin::Page, ..List::default() }
        };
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
            (1, count)
                if self.variant.is_set_up_by_heaps()
                    && self.list.reading == Some(Reading::Counted) =>
            {
                msg!("analyze-read-counted", count)
            }
            (1, count) if self.variant.is_set_up_by_heaps() => msg!("analyze-read", count),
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

    pub fn apply(&mut self, change: Change) {
        let (source, folded, reading) =
            (self.list.source.clone(), self.list.folded, self.list.reading.unwrap_or_default());
        match change {
            Change::List(Edit::List(text)) => self.read_list(text.into(), Reading::Counted, false),
            Change::List(Edit::FoldedList(text)) => {
                self.read_list(text.into(), Reading::Counted, true)
            }
            Change::List(Edit::Read(way)) => self.read_list(source, way, folded),
            Change::List(Edit::Unfold) => self.list.folded = false,
            Change::List(Edit::ShowCase(case)) => self.case = case.min(self.file.count() - 1),
            // The other edits are made in Nim's figure.
            Change::List(_) => {}
            Change::Rule(field, text) => {
                let origin = self.list.origin;
                self.rules = self.variant.type_in(std::mem::take(&mut self.rules), field, &text);
                self.read_list(source, reading, folded);
                self.list.origin = origin;
            }
        }
    }

    fn read_list(&mut self, text: Rc<str>, preferred: Reading, folded: bool) {
        let (list, starts) = Starts::read(self.variant, text, preferred);
        (self.list, self.refused_rule) = (List { folded, ..list }, None);
        match starts
            .map(|starts| starts.solve(self.variant, &self.variant.filled_in(self.rules.clone())))
        {
            Some(Ok(cases)) => (self.file, self.case) = (CaseFile::Games(cases.into()), 0),
            Some(Err(Refusal { field, problem })) => {
                self.refused_rule =
                    Some(field).filter(|&field| field != self.variant.parameters[0].name);
                self.list.problem = Some(problem);
            }
            None => {}
        }
    }
}

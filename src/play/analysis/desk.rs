//! The Analyze page's one state: the game in hand, and what was typed for the others.

use super::list::{List, ListEdit};
use super::state::{Analysis, Edit};
use super::study::Study;
use crate::text::{Fields, MAX_LINK_BYTES, Refusal};
use crate::variants::{VARIANTS, Variant, read_variant};

/// Holds a text that is refused or asked about, for which there are no heaps to write.
const TEXT: &str = "text";

#[derive(Clone, PartialEq)]
pub enum Subject {
    Classic(Analysis),
    Variant(Study),
}

#[derive(Clone, PartialEq)]
pub enum Change {
    Edit(Edit),
    /// One of the game's other settings is typed.
    Rule(&'static str, String),
    Game(&'static Variant),
}

#[derive(Clone, PartialEq)]
pub struct Desk {
    pub subject: Subject,
    /// What was given in the games that have been left, by the name of its setting.
    kept: Fields,
}

impl Subject {
    fn read(fields: &Fields) -> Result<Self, Refusal> {
        Ok(match read_variant(fields)? == VARIANTS[0] {
            true => Self::Classic(Analysis::read(fields)?),
            false => Self::Variant(Study::read(fields)?),
        })
    }

    fn example_of(variant: &Variant) -> Self {
        let example = Self::read(&Fields::default().with("variant", variant.name));
        example.expect("the tests open every game")
    }

    pub fn variant(&self) -> &'static Variant {
        match self {
            Self::Classic(_) => VARIANTS[0],
            Self::Variant(study) => study.variant,
        }
    }

    fn list(&self) -> &List {
        match self {
            Self::Classic(analysis) => &analysis.list,
            Self::Variant(study) => &study.list,
        }
    }

    fn apply(&mut self, edit: Edit) {
        match self {
            Self::Classic(analysis) => analysis.apply(edit),
            Self::Variant(study) => study.apply(edit),
        }
    }
}

impl Desk {
    pub fn read(fields: &Fields) -> Result<Self, Refusal> {
        let mut subject = Subject::read(fields)?;
        if let Some(text) = fields.typed(TEXT) {
            subject.apply(Edit::List(ListEdit::Replace(text.into())));
        }
        Ok(Self { subject, kept: Fields::default() })
    }

    /// The settings for the page's address, unless they are too long for one.
    pub fn link(&self) -> Option<Fields> {
        let fields = match &self.subject {
            Subject::Classic(analysis) => analysis.link(),
            Subject::Variant(study) => study.link(),
        };
        let list = self.subject.list();
        if list.problem.is_none() {
            return fields;
        }
        let pieces = self.subject.variant().parameters[0].name;
        let rules = fields.filter(|_| list.text.len() < MAX_LINK_BYTES)?;
        let rules =
            [pieces, "cases", "case", "moves", "at"].into_iter().fold(rules, Fields::without);
        Some(rules.with(TEXT, &list.text)).filter(Fields::fits_a_link)
    }

    pub fn apply(&mut self, change: Change) {
        match (change, &mut self.subject) {
            (Change::Edit(edit), subject) => subject.apply(edit),
            (Change::Rule(field, text), Subject::Variant(study)) => study.type_rule(field, &text),
            (Change::Rule(..), Subject::Classic(_)) => {}
            (Change::Game(variant), _) => {
                self.keep();
                self.take_up(variant);
            }
        }
    }

    fn keep(&mut self) {
        let (variant, list) = (self.subject.variant(), self.subject.list());
        let (pieces, mut kept) = (variant.parameters[0].name, std::mem::take(&mut self.kept));
        // An example is not carried into a game that has its own.
        if kept.typed(pieces).is_some() || list.text != Subject::example_of(variant).list().text {
            kept = kept.with(pieces, &list.text);
        }
        self.kept = match &self.subject {
            Subject::Variant(study) => kept.and(&study.rules),
            Subject::Classic(_) => kept,
        };
    }

    fn take_up(&mut self, variant: &Variant) {
        self.subject = Subject::example_of(variant);
        if let Subject::Variant(study) = &mut self.subject {
            for rule in &variant.parameters[1..] {
                self.kept.typed(rule.name).inspect(|text| study.type_rule(rule.name, text));
            }
        }
        if let Some(text) = self.kept.typed(variant.parameters[0].name) {
            self.subject.apply(Edit::List(ListEdit::Replace(text.into())));
        }
    }
}

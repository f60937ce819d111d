//! Named text values, from a link, an element or a form, before they are understood.

use super::list;
use super::message::msg;
use super::problem::{Problem, Refusal};
use crate::games::{ErrorKind, Mode, excerpt};

/// A setting with a fixed list of values.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each value, under its name in links. A value that is listed twice is written as the first.
    const ALL: &'static [(&'static str, Self)];

    fn name(self) -> &'static str {
        Self::ALL.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }

    /// The value with exactly this name.
    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|(other, _)| *other == name).map(|&(_, value)| value)
    }
}

impl Choice for bool {
    const ALL: &'static [(&'static str, Self)] =
        &[("on", true), ("off", false), ("true", true), ("false", false)];
}

impl Choice for Mode {
    const ALL: &'static [(&'static str, Self)] =
        &[("normal", Self::Normal), ("misere", Self::Misere)];
}

/// Names ignore case and outer spaces. Values are kept as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// Reads what [`Self::to_query`] wrote.
    pub fn decode(query: &str) -> Self {
        let mut fields = Self::default();
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            fields.push(&name, &value);
        }
        fields
    }

    /// The fields as one word of a record. For an address there is [`Self::to_link`].
    pub fn to_query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(&self.0).finish().replace("%2C", ",")
    }

    pub fn push(&mut self, name: &str, value: &str) {
        self.0.push((name.trim().to_ascii_lowercase(), value.to_owned()));
    }

    /// Sets a value, in the place of any that the name had.
    pub fn with(mut self, name: &str, value: &str) -> Self {
        match self.0.iter().position(|(other, _)| other == name) {
            Some(first) => {
                self = self.without(name);
                self.0.insert(first, (name.to_owned(), value.to_owned()));
            }
            None => self.push(name, value),
        }
        self
    }

    /// Adds the values of `more`, which win over any of the same name.
    pub fn and(self, more: &Self) -> Self {
        more.iter().fold(self, |fields, (name, value)| fields.with(name, value))
    }

    pub fn only(&self, names: &[&str]) -> Self {
        Self(self.0.iter().filter(|(name, _)| names.contains(&name.as_str())).cloned().collect())
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|(other, _)| other != name);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The first value under this name, as typed.
    pub fn typed(&self, field: &str) -> Option<&str> {
        self.iter().find(|(name, _)| *name == field).map(|(_, value)| value)
    }

    /// The value under this name. Two that differ are refused, since picking one would be a guess.
    pub fn text(&self, field: &'static str) -> Result<Option<&str>, Refusal> {
        let mut values = self.iter().filter(|(name, _)| *name == field).map(|(_, v)| v.trim());
        let first = values.next();
        match (first, values.find(|other| Some(*other) != first)) {
            (Some(first), Some(second)) => {
                let (first, second) = (excerpt(first), excerpt(second));
                let message = msg!("field-given-twice", field, first, second);
                Err(Refusal::new(field, Problem::new(ErrorKind::BadValue, message)))
            }
            _ => Ok(first),
        }
    }

    /// Parses the value under this name, if there is one.
    pub fn parse<T, E: Into<Problem>>(
        &self,
        field: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Refusal> {
        self.text(field)?.map(parse).transpose().map_err(|error| Refusal::new(field, error))
    }

    pub fn choice<T: Choice>(&self, field: &'static str) -> Result<Option<T>, Refusal> {
        let names: Vec<&str> = T::ALL.iter().map(|(name, _)| *name).collect();
        Ok(self.index_among(field, &names)?.map(|index| T::ALL[index].1))
    }

    /// Which of `names` the value is, ignoring case and the accent in “misère”.
    pub fn index_among(
        &self,
        field: &'static str,
        names: &[&str],
    ) -> Result<Option<usize>, Refusal> {
        const COMBINING_GRAVE: char = '\u{300}';
        let Some(text) = self.text(field)? else {
            return Ok(None);
        };
        let plain = text.replace(COMBINING_GRAVE, "").replace(['è', 'È'], "e").to_ascii_lowercase();
        names.iter().position(|name| *name == plain).map(Some).ok_or_else(|| {
            let choices = list::or(names.iter().copied());
            let message = msg!("field-not-a-choice", field, text = excerpt(text), choices);
            Refusal::new(field, Problem::new(ErrorKind::BadValue, message))
        })
    }
}

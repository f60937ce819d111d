//! What a writer adds to the XOR figure: names for its rows, and columns to look at.

use super::sum::columns_for;
use crate::games::{ErrorKind, HeapName, bundles, excerpt, parse_number, split_items};
use crate::text::{Fields, Problem, Refusal, list, msg};

/// In characters. A longer label would crowd the bits out of a phone's column.
const LONGEST_LABEL: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup {
    /// For each heap, and then for the sum. Any may be empty, and the last ones missing.
    labels: Vec<String>,
    /// The columns to single out, as the sum of their bundles.
    pub highlight: u64,
}

impl Markup {
    pub fn read(fields: &Fields, heaps: &[u64]) -> Result<Self, Refusal> {
        let labels = fields.parse("labels", |text| read_labels(text, heaps.len()))?;
        let highlight =
            fields.parse("highlight", |text| read_highlight(text, columns_for(heaps, 0)))?;
        Ok(Self { labels: labels.unwrap_or_default(), highlight: highlight.unwrap_or(0) })
    }

    /// As much of it as these heaps have rows and columns for.
    pub fn write(&self, heaps: &[u64]) -> Fields {
        let labels = self.labels.iter().take(heaps.len() + 1).map(|label| list::item(label));
        let labels = list::joined(labels, ",");
        let highlight = list::joined(bundles(self.highlight & columns_for(heaps, 0)), ",");
        let mut fields = Fields::default();
        for (name, value) in [("labels", labels.trim_end_matches(',')), ("highlight", &highlight)] {
            if !value.is_empty() {
                fields.push(name, value);
            }
        }
        fields
    }

    /// The writer's name for a row. The sum's comes after the last heap's.
    pub fn label(&self, row: usize) -> Option<&str> {
        self.labels.get(row).map(String::as_str).filter(|label| !label.is_empty())
    }

    /// A heap's label, or else its letter.
    pub fn name_of(&self, heap: usize) -> String {
        self.label(heap).map_or_else(|| HeapName(heap).to_string(), str::to_owned)
    }

    /// In characters.
    pub fn longest_label(&self) -> usize {
        self.labels.iter().map(|label| label.chars().count()).max().unwrap_or(0)
    }
}

fn read_labels(text: &str, heaps: usize) -> Result<Vec<String>, Problem> {
    let labels = split_items(text.trim_end_matches([',', ' '])).into_iter();
    let labels: Vec<String> =
        labels.map(|label| list::joined(label.split_whitespace(), " ")).collect();
    let message = match labels.iter().find(|label| label.chars().count() > LONGEST_LABEL) {
        Some(label) => msg!("labels-too-long", label = excerpt(label), limit = LONGEST_LABEL),
        None if labels.len() > heaps + 1 => {
            msg!("labels-too-many", count = labels.len(), limit = heaps + 1)
        }
        None => return Ok(labels),
    };
    Err(Problem::new(ErrorKind::TooLong, message))
}

fn read_highlight(text: &str, columns: u64) -> Result<u64, Problem> {
    let mut words = text.split([',', ' ']).filter(|word| !word.is_empty());
    words.try_fold(0, |highlight, word| match parse_number(word, columns) {
        Ok(bundle) if bundle.is_power_of_two() => Ok(highlight | bundle),
        _ => {
            let largest = columns / 2 + 1;
            let message = msg!("highlight-not-a-column", text = excerpt(word), largest);
            Err(Problem::new(ErrorKind::BadValue, message))
        }
    })
}

//! `<nim-sum>`: an XOR that the reader can edit.

use super::exhibit::{Event, Exhibit, Reaction, figure_page};
use crate::board::{Edit, EditableSum, Markup};
use crate::games::{Mode, Nim, nim_sum};
use crate::play::settings::{BOARD_LIMITS, SOLVER_LIMITS, Settings};
use crate::play::state::Match;
use crate::text::{Choice, Fields, Message, Refusal, list};
use crate::variants::Sight;

pub(super) const ATTRIBUTES: &[&str] =
    &["heaps", "layout", "moves", "at", "view", "sum", "revealed", "labels", "highlight"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SumView {
    #[default]
    Columns,
    Pairs,
    TruthTable,
    /// An equation in a sentence, which opens into columns.
    Inline,
    /// The search for winning moves, heap by heap.
    Moves,
    /// The stones alone.
    Heaps,
}

impl Choice for SumView {
    const ALL: &'static [(&'static str, Self)] = &[
        ("columns", Self::Columns),
        ("pairs", Self::Pairs),
        ("truth-table", Self::TruthTable),
        ("inline", Self::Inline),
        ("moves", Self::Moves),
        ("heaps", Self::Heaps),
    ];
}

impl SumView {
    pub fn has_columns(self) -> bool {
        matches!(self, Self::Columns | Self::Pairs | Self::Inline)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SumWidget {
    pub figure: EditableSum,
    pub view: SumView,
    pub markup: Markup,
}

impl SumWidget {
    pub(super) fn read(attributes: &Fields) -> Result<Self, Refusal> {
        let view = attributes.choice("view")?.unwrap_or_default();
        let limits = if view == SumView::Heaps { BOARD_LIMITS } else { SOLVER_LIMITS };
        let figure = EditableSum::read(
            Settings::read(attributes, limits)?.position().heaps().to_vec(),
            attributes,
        )?;
        let drawn: &[&str] = match view {
            SumView::Heaps => &[],
            SumView::Moves | SumView::TruthTable => &["labels"],
            SumView::Columns | SumView::Pairs | SumView::Inline => &["labels", "highlight"],
        };
        let markup = Markup::read(&attributes.only(drawn), figure.heaps())?;
        Ok(Self { figure, view, markup })
    }

    /// `3 ⊕ 4 ⊕ 5 = 2`.
    pub fn equation(&self) -> String {
        let figure = self.figure.figure();
        let more = if figure.rest.is_some() { " ⊕ …" } else { "" };
        // Only columns can hide their sum.
        let sum =
            if self.view.has_columns() { figure.sum } else { Some(nim_sum(self.figure.heaps())) };
        let sum = sum.map_or_else(|| "?".into(), |sum| sum.to_string());
        format!("{}{more} = {sum}", list::joined(&figure.heaps, " ⊕ "))
    }

    /// The heaps as a game that gives nothing away. Only the view of heaps keeps them to a board's limits.
    pub fn picture(&self) -> Match {
        let start = Nim::new(self.figure.heaps(), Mode::Normal).into();
        Match::new(Settings { hints: false, binary: Sight::Stones, ..Settings::new(start) })
    }

    /// Each pair of bits, and its XOR.
    pub fn truth_table() -> [[u64; 3]; 4] {
        [[0, 0], [0, 1], [1, 0], [1, 1]].map(|bits| [bits[0], bits[1], nim_sum(&bits)])
    }

    /// The headings of the truth table's columns.
    pub fn truth_headings(&self) -> [String; 3] {
        let [first, second] = [0, 1].map(|index| self.markup.name_of(index));
        let sum = self.markup.label(2).map_or_else(|| format!("{first} ⊕ {second}"), str::to_owned);
        [first, second, sum]
    }

    pub(super) fn apply(&mut self, edit: Edit) -> Option<Event> {
        let before = self.figure.heaps().to_vec();
        self.figure.apply(edit);
        let heaps = self.figure.heaps();
        (heaps != before).then(|| Event::Changed { heaps: heaps.to_vec(), sum: nim_sum(heaps) })
    }

    /// Takes one attribute's value from `fresh`.
    pub(super) fn follow(&mut self, attribute: &str, fresh: &Self) -> Reaction {
        match attribute {
            // A reader's own heaps may be too large to draw as stones.
            "view" if fresh.view != SumView::Heaps => {
                (self.view, self.markup) = (fresh.view, fresh.markup.clone())
            }
            "labels" | "highlight" => self.markup = fresh.markup.clone(),
            _ => return Reaction::StartsOver,
        }
        Reaction::KeepsPlace
    }
}

impl Exhibit for SumWidget {
    fn write(&self) -> Fields {
        let heaps = self.figure.heaps();
        let mut fields = Fields::default();
        if self.view != SumView::TruthTable || heaps != Settings::default().start.heaps() {
            fields.push("heaps", &list::joined(heaps, ","));
        }
        let fields = fields.with("view", self.view.name());
        let asking = if self.view.has_columns() { self.figure.write() } else { Fields::default() };
        fields.and(&asking).and(&self.markup.write(heaps))
    }

    /// The Analyze page, if that shows all there is to it.
    fn page(&self) -> Fields {
        if matches!(self.view, SumView::Columns | SumView::Pairs)
            && self.markup == Markup::default()
        {
            Fields::default().with("page", "analyze")
        } else {
            figure_page("nim-sum")
        }
    }

    fn fault(&self) -> Option<Message> {
        Some(self.figure.draft.as_ref()?.problem.as_ref()?.message.clone())
    }
}

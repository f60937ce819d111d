//! `<nim-sum>`: an XOR that the reader can edit.

use super::exhibit::{Event, Exhibit, Reaction, figure_page};
use super::still::Still;
use crate::games::nim_sum;
use crate::play::analysis::{Analysis, Edit, Markup, View};
use crate::text::{Catalogue, Choice, Fields, Message, Refusal, list, msg};

pub(super) const ATTRIBUTES: &[&str] =
    &["heaps", "layout", "moves", "at", "view", "sum", "revealed", "labels", "highlight"];

/// The heights of a figure's parts on a phone, in CSS pixels.
const SUM_HEIGHT: u32 = 115;
const REVEAL_HEIGHT: u32 = 55;
const COLUMNS_LINE_HEIGHT: u32 = 46;
const PAIRS_LINE_HEIGHT: u32 = 56;
const TRUTH_TABLE_HEIGHT: u32 = 240;
/// How many of a heap's bundles fit on one line of a phone.
const BUNDLES_PER_LINE: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SumView {
    #[default]
    Columns,
    Pairs,
    TruthTable,
    /// An equation in a sentence, which opens into columns.
    Inline,
}

impl Choice for SumView {
    const ALL: &'static [(&'static str, Self)] = &[
        ("columns", Self::Columns),
        ("pairs", Self::Pairs),
        ("truth-table", Self::TruthTable),
        ("inline", Self::Inline),
    ];
}

impl SumView {
    /// How the heaps are drawn, if they are.
    pub fn of_heaps(self) -> Option<View> {
        match self {
            Self::Columns | Self::Inline => Some(View::Columns),
            Self::Pairs => Some(View::Pairs),
            Self::TruthTable => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SumWidget {
    pub analysis: Box<Analysis>,
    pub view: SumView,
    pub markup: Markup,
}

impl SumWidget {
    pub(super) fn read(attributes: &Fields) -> Result<Self, Refusal> {
        let view = attributes.choice("view")?.unwrap_or_default();
        let analysis = Analysis::read(attributes)?;
        let markup = Markup::read(attributes, analysis.heaps())?;
        Ok(Self { analysis: analysis.into(), view, markup })
    }

    /// `3 ⊕ 4 ⊕ 5 = 2`.
    pub fn equation(&self) -> String {
        let figure = self.analysis.figure();
        let more = if figure.rest.is_some() { " ⊕ …" } else { "" };
        let sum = figure.sum.map_or_else(|| "?".into(), |sum| sum.to_string());
        format!("{}{more} = {sum}", list::joined(&figure.heaps, " ⊕ "))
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
        let before = self.analysis.heaps().to_vec();
        self.analysis.apply(edit);
        let heaps = self.analysis.heaps();
        (heaps != before).then(|| Event::Changed { heaps: heaps.to_vec(), sum: nim_sum(heaps) })
    }

    /// Takes one attribute's value from `fresh`.
    pub(super) fn follow(&mut self, attribute: &str, fresh: &Self) -> Reaction {
        match attribute {
            "view" => self.view = fresh.view,
            "labels" | "highlight" => self.markup = fresh.markup.clone(),
            _ => return Reaction::StartsOver,
        }
        Reaction::KeepsPlace
    }
}

impl Exhibit for SumWidget {
    fn write(&self) -> Fields {
        let heaps = self.analysis.heaps();
        let mut fields = Fields::default();
        if self.view != SumView::TruthTable || !self.analysis.is_example() {
            fields.push("heaps", &list::joined(heaps, ","));
        }
        let fields = fields.with("view", self.view.name());
        fields.and(&self.analysis.write().only(&["sum", "revealed"])).and(&self.markup.write(heaps))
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

    fn title(&self) -> Message {
        msg!("widget-title.sum")
    }

    fn still(&self, catalogue: &dyn Catalogue) -> Option<Still> {
        let (figure, markup) = (&self.analysis.figure(), &self.markup);
        Some(match self.view.of_heaps() {
            Some(View::Columns) => Still::of_columns(figure, markup, catalogue),
            Some(View::Pairs) => Still::of_pairs(figure, markup, catalogue),
            None => Still::of_truth_table(self.truth_headings(), &Self::truth_table(), catalogue),
        })
    }

    fn frame_height(&self) -> u32 {
        let Some(view) = self.view.of_heaps() else { return TRUTH_TABLE_HEIGHT };
        let row = |size: u64| match view {
            View::Columns => COLUMNS_LINE_HEIGHT,
            View::Pairs => PAIRS_LINE_HEIGHT * size.count_ones().div_ceil(BUNDLES_PER_LINE).max(1),
        };
        let rows: u32 = self.analysis.figure().rows().into_iter().map(row).sum();
        rows + SUM_HEIGHT + if self.analysis.asking { REVEAL_HEIGHT } else { 0 }
    }

    fn fault(&self) -> Option<Message> {
        Some(self.analysis.draft.as_ref()?.problem.as_ref()?.message.clone())
    }
}

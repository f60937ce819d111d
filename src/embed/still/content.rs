//! What a still shows.

use super::table::{Align, Table, TableCell};
use crate::board::{Bits, Cell, Cells, Emphasis, Face, Frame, Scene, Tie};
use crate::text::{Catalogue, list, msg};
use crate::variants::Sight;
use crate::variants::{Diagram, Heading};

pub struct Still {
    /// The alt text.
    pub description: String,
    pub heading: Option<String>,
    /// What the picture shows, from the top down.
    pub parts: Vec<Part>,
    /// What stands for the picture in Markdown and HTML.
    pub table: Table,
    /// Paragraphs that go under either.
    pub notes: Vec<String>,
}

pub enum Part {
    Board(Box<Board>),
    Columns(Sum),
    /// With the line that says what is left over.
    Pairs(Sum, String),
    /// The table's rows are two bits and their XOR.
    TruthTable,
    Table,
}

pub struct Board {
    pub frame: Frame,
    pub scene: Scene,
    /// There is none with Binary off, or where a nim-sum would mislead.
    pub sum: Option<Sum>,
    pub diagram: Option<Diagram>,
    pub sight: Sight,
}

/// Numbers in columns, over their total.
pub struct Sum {
    pub bits: Bits,
    pub headings: Vec<String>,
    pub rows: Vec<SumRow>,
    pub total: SumRow,
}

pub struct SumRow {
    pub label: String,
    pub number: String,
}

impl Still {
    /// Its picture is the table itself.
    pub fn of_table(table: Table, description: String) -> Self {
        Self { description, heading: None, parts: vec![Part::Table], table, notes: Vec::new() }
    }
}

impl Sum {
    pub fn new(bits: Bits, rows: Vec<SumRow>, total: SumRow, catalogue: &dyn Catalogue) -> Self {
        let heading = |&column: &u64| match bits.scale.heading(column) {
            Heading::Largest => catalogue.format(&msg!("column-largest")),
            Heading::Number(worth) => worth.to_string(),
            Heading::PowerOfTwo(power) => list::power_of_two(power),
        };
        Self { headings: bits.bundles.iter().map(heading).collect(), bits, rows, total }
    }

    /// Each row with its digits, and the total last.
    pub fn lines(&self) -> impl Iterator<Item = (&SumRow, Cells)> {
        let rows = self.rows.iter().enumerate().map(|(index, row)| (row, self.bits.row(index)));
        rows.chain([(&self.total, self.bits.sum())])
    }

    /// `label` and `number` head the columns before the digits.
    pub fn table(&self, label: String, number: String) -> Table {
        let mut table = Table::default().column(label, Align::Start).column(number, Align::End);
        for heading in &self.headings {
            table = table.column(heading.clone(), Align::Centre);
        }
        let digit = |cell: &Cell| {
            let stands_out = match self.bits.singled_out {
                0 => cell.tie == Tie::Loose && cell.face != Face::Unknown,
                _ => cell.emphasis != Emphasis::Faded,
            };
            TableCell::plain(cell.face.symbol()).strong_if(stands_out)
        };
        for (index, (row, digits)) in self.lines().enumerate() {
            let lead = [&row.label, &row.number]
                .map(|text| TableCell::plain(text).strong_if(index == self.rows.len()));
            table.rows.push(lead.into_iter().chain(digits.cells.iter().map(digit)).collect());
        }
        table
    }
}

//! The stills of the XOR figure. A hidden sum stays hidden in them.

use super::content::{Part, Still, Sum, SumRow};
use super::table::{Align, Table, TableCell};
use crate::board::{Bits, Figure, Markup, Tie};
use crate::games::bundles;
use crate::text::{Catalogue, Message, list, msg};
use crate::variants::Layer;

const UNKNOWN: &str = "?";

impl Still {
    pub fn of_columns(figure: &Figure, markup: &Markup, catalogue: &dyn Catalogue) -> Self {
        let say = |message: Message| catalogue.format(&message);
        let sum = sum(figure, markup, catalogue);
        Self {
            description: say(msg!("still-columns", equation = equation(figure))),
            heading: None,
            table: sum.table(say(label_heading(markup)), say(number_heading(markup))),
            parts: vec![Part::Columns(sum)],
            notes: rest_note(figure, catalogue),
        }
    }

    pub fn of_pairs(figure: &Figure, markup: &Markup, catalogue: &dyn Catalogue) -> Self {
        let say = |message: Message| catalogue.format(&message);
        let sum = sum(figure, markup, catalogue);
        let left_over = match figure.sum {
            Some(0) => say(msg!("figure-left-over.nothing")),
            Some(total) => list::bundles_added_up(total),
            None => UNKNOWN.into(),
        };
        let last_line = match total_label(figure, markup) {
            Some(label) => msg!("still-left-over.labelled", label, total = left_over),
            None => msg!("still-left-over", total = left_over),
        };
        Self {
            description: say(msg!("still-pairs", equation = equation(figure))),
            heading: None,
            table: pairs_table(figure, markup, &sum, catalogue),
            parts: vec![Part::Pairs(sum, say(last_line))],
            notes: rest_note(figure, catalogue),
        }
    }

    /// Each line is two bits and their XOR.
    pub fn of_truth_table(
        headings: [String; 3],
        lines: &[[u64; 3]],
        catalogue: &dyn Catalogue,
    ) -> Self {
        let mut table = Table::default();
        for heading in headings {
            table = table.column(heading, Align::Centre);
        }
        for &[first, second, xor] in lines {
            table.rows.push(vec![
                TableCell::plain(first),
                TableCell::plain(second),
                TableCell::plain(xor).strong_if(true),
            ]);
        }
        let equations = list::joined(lines.iter().map(|line| list::equation(&line[..2])), ", ");
        let description = catalogue.format(&msg!("still-truth-table", equations));
        Self { parts: vec![Part::TruthTable], ..Self::of_table(table, description) }
    }
}

/// Rows that a writer has named need not be heaps.
fn label_heading(markup: &Markup) -> Message {
    if markup.longest_label() == 0 { msg!("still-column.heap") } else { msg!("still-column.name") }
}

fn number_heading(markup: &Markup) -> Message {
    if markup.longest_label() == 0 {
        msg!("still-column.size")
    } else {
        msg!("still-column.number")
    }
}

fn total_label<'a>(figure: &Figure, markup: &'a Markup) -> Option<&'a str> {
    markup.label(figure.heaps.len() + figure.rest.map_or(0, |rest| rest.count))
}

fn total(figure: &Figure) -> String {
    figure.sum.map_or_else(|| UNKNOWN.to_owned(), |sum| sum.to_string())
}

fn equation(figure: &Figure) -> String {
    format!("{} = {}", list::joined(figure.rows(), " ⊕ "), total(figure))
}

fn sum(figure: &Figure, markup: &Markup, catalogue: &dyn Catalogue) -> Sum {
    let numbers = figure.rows();
    let label = |index: usize| match figure.heaps.get(index) {
        Some(_) => markup.name_of(index),
        None => catalogue.format(&msg!("figure-rest")),
    };
    let row =
        |(index, number): (usize, &u64)| SumRow { label: label(index), number: number.to_string() };
    let bits = Bits {
        hidden: figure.hidden,
        singled_out: markup.highlight & figure.columns,
        ..Bits::new(&numbers, figure.columns, Layer::Sum)
    };
    let named = total_label(figure, markup).map(str::to_owned);
    let total = SumRow {
        label: named.unwrap_or_else(|| catalogue.format(&msg!("figure-nim-sum"))),
        number: total(figure),
    };
    Sum::new(bits, numbers.iter().enumerate().map(row).collect(), total, catalogue)
}

fn rest_note(figure: &Figure, catalogue: &dyn Catalogue) -> Vec<String> {
    let note = figure.rest.map(|rest| msg!("figure-rest.note", count = rest.count));
    note.iter().map(|note| catalogue.format(note)).collect()
}

fn pairs_table(figure: &Figure, markup: &Markup, sum: &Sum, catalogue: &dyn Catalogue) -> Table {
    let say = |message: Message| catalogue.format(&message);
    let mut table = Table::default()
        .column(say(label_heading(markup)), Align::Start)
        .column(say(number_heading(markup)), Align::End)
        .column(say(msg!("still-column.bundles")), Align::Start)
        .column(say(msg!("still-column.left-over")), Align::Start);
    let left_over = |stones: u64| match figure.sum {
        Some(_) => TableCell::plain(list::sum_of_bundles(stones)),
        None => TableCell::plain(UNKNOWN),
    };
    for (index, (row, size)) in sum.rows.iter().zip(figure.rows()).enumerate() {
        let is_unpaired = |&bundle: &u64| sum.bits.tie(index, bundle) == Tie::Loose;
        table.rows.push(vec![
            TableCell::plain(&row.label),
            TableCell::plain(size),
            TableCell::plain(list::sum_of_bundles(size)),
            left_over(bundles(size).filter(is_unpaired).sum()),
        ]);
    }
    table.rows.push(vec![
        TableCell::plain(&sum.total.label).strong_if(true),
        TableCell::plain(&sum.total.number).strong_if(true),
        TableCell::plain(""),
        left_over(sum.bits.sum).strong_if(true),
    ]);
    table
}

//! A still's numbers and words, as Markdown and as HTML.

use super::content::Still;
use super::table::{Align, Column, Table, TableCell};
use crate::text::escape::{for_any_processor, for_markdown};

impl Still {
    pub fn markdown(&self) -> String {
        let heading = self.heading.iter().map(|heading| format!("**{}**", for_markdown(heading)));
        let blocks: Vec<String> = heading
            .chain(self.table.caption.as_deref().map(for_markdown))
            .chain([markdown_table(&self.table)])
            .chain(self.notes.iter().map(|note| for_markdown(note)))
            .collect();
        blocks.join("\n\n") + "\n"
    }

    /// It has no styles, and no line end, which Markdown and WordPress would make something of.
    pub fn html(&self) -> String {
        let heading = self.heading.iter().map(|heading| tagged("b", &for_any_processor(heading)));
        let lines: Vec<String> = heading
            .chain(self.table.caption.as_deref().map(for_any_processor))
            .map(|line| tagged("p", &line))
            .chain([html_table(&self.table)])
            .chain(self.notes.iter().map(|note| tagged("p", &for_any_processor(note))))
            .collect();
        lines.concat()
    }
}

fn markdown_table(table: &Table) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let heading = |column: &Column| for_markdown(&column.heading);
    let rule = |column: &Column| match column.align {
        Align::Start => "---".to_owned(),
        Align::Centre => ":-:".to_owned(),
        Align::End => "--:".to_owned(),
    };
    let entry = |entry: &TableCell| match for_markdown(&entry.text) {
        text if entry.is_strong && !text.is_empty() => format!("**{text}**"),
        text => text,
    };
    let mut lines = vec![
        line(table.columns.iter().map(heading).collect()),
        line(table.columns.iter().map(rule).collect()),
    ];
    lines.extend(table.rows.iter().map(|row| line(row.iter().map(entry).collect())));
    lines.join("\n")
}

fn html_table(table: &Table) -> String {
    let heading = |column: &Column| tagged("th", &for_any_processor(&column.heading));
    let entry = |entry: &TableCell| {
        let text = for_any_processor(&entry.text);
        tagged("td", &if entry.is_strong { tagged("b", &text) } else { text })
    };
    let line = |cells: String| tagged("tr", &cells);
    let headings = line(table.columns.iter().map(heading).collect());
    let rows: String = table.rows.iter().map(|row| line(row.iter().map(entry).collect())).collect();
    format!("<table><thead>{headings}</thead><tbody>{rows}</tbody></table>")
}

fn tagged(tag: &str, markup: &str) -> String {
    format!("<{tag}>{markup}</{tag}>")
}

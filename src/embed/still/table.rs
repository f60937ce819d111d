//! A table of text.

#[derive(Clone, Default)]
pub struct Table {
    /// What a picture shows and the rows do not.
    pub caption: Option<String>,
    pub columns: Vec<Column>,
    /// Each has an entry for every column.
    pub rows: Vec<Vec<TableCell>>,
}

#[derive(Clone)]
pub struct Column {
    pub heading: String,
    pub align: Align,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Start,
    Centre,
    End,
}

#[derive(Clone)]
pub struct TableCell {
    pub text: String,
    pub is_strong: bool,
}

impl Table {
    pub fn column(mut self, heading: String, align: Align) -> Self {
        self.columns.push(Column { heading, align });
        self
    }

    /// With its first column on the right. HTML and Markdown leave that to their page.
    pub fn mirrored(mut self) -> Self {
        self.columns.reverse();
        self.rows.iter_mut().for_each(|row| row.reverse());
        for Column { align, .. } in &mut self.columns {
            *align = match align {
                Align::Start => Align::End,
                Align::Centre => Align::Centre,
                Align::End => Align::Start,
            };
        }
        self
    }
}

impl TableCell {
    pub fn plain(text: impl ToString) -> Self {
        Self { text: text.to_string(), is_strong: false }
    }

    /// Empty if there is none.
    pub fn number(number: Option<u64>) -> Self {
        number.map_or(Self::plain(""), Self::plain)
    }

    pub fn strong_if(self, is_strong: bool) -> Self {
        Self { is_strong, ..self }
    }
}

//! `<nim-table>`: a writer's positions, each judged by the solver.

use std::rc::Rc;

use super::exhibit::{Exhibit, figure_page};
use crate::board::{Working, sum_heading, sum_of};
use crate::games::{ErrorKind, Game, Limits, Position, parse_number, split_positions};
use crate::play::status;
use crate::text::{Fields, Message, Problem, Refusal, list, msg};
use crate::variants::{HEAPS, VARIANTS, Variant, explained, read_start, verdict, write_start};

pub const POSITIONS: &str = "positions";
pub const OPEN_ROW: &str = "open-row";
/// What a table of classic Nim shows when it is given no positions.
const EXAMPLE: &str = "1-2-3,1-4-5,2-4-7";
/// Some games take a search for each.
const MOST_POSITIONS: usize = 40;
const LIMITS: Limits = Limits::new(16, u64::MAX);

/// A position stands for a game's first parameter. The others are the same for the whole table.
pub(super) fn attributes() -> Vec<&'static str> {
    let shared = VARIANTS.iter().flat_map(|variant| &variant.parameters[1..]);
    ["variant", "mode", POSITIONS, OPEN_ROW]
        .into_iter()
        .chain(shared.map(|shared| shared.name))
        .collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableWidget {
    /// There is at least one.
    pub rows: Rc<[TableRow]>,
    /// The row that shows its columns.
    pub open: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    position: Position,
    /// The position in a few characters, as `1 2 3`.
    pub name: String,
    pub sum: Option<u64>,
    /// Whether whoever moves from it loses.
    pub is_safe: bool,
}

impl TableRow {
    fn new(position: Position) -> Self {
        let game = explained(&position);
        let parameter = game.variant().parameters[0].name;
        let name = game.settings().typed(parameter).unwrap_or_default().replace(',', " ");
        Self { name, sum: sum_of(&position), is_safe: !position.mover_wins(), position }
    }

    pub fn verdict(&self) -> Message {
        if self.is_safe { msg!("table-verdict.safe") } else { msg!("table-verdict.unsafe") }
    }

    /// The winning moves, and why.
    pub fn reason(&self) -> Message {
        let game = explained(&self.position);
        if game.is_over() {
            msg!("analyze-nothing-to-take")
        } else {
            verdict(game).then(game.reason())
        }
    }

    pub fn working(&self) -> Option<Working> {
        Working::of(&self.position)
    }
}

impl TableWidget {
    pub(super) fn read(attributes: &Fields) -> Result<Self, Refusal> {
        let default = read_start(attributes, LIMITS)?;
        let variant = explained(&default).variant();
        let example = (variant == VARIANTS[0]).then_some(EXAMPLE);
        let rows = match attributes.text(POSITIONS)?.or(example) {
            Some(positions) => read_rows(positions, variant, attributes)
                .map_err(|problem| Refusal::new(POSITIONS, problem))?,
            None => vec![TableRow::new(default)],
        };
        let open = attributes.parse(OPEN_ROW, |text| parse_number(text, rows.len() as u64))?;
        Ok(Self { rows: rows.into(), open: open.and_then(|row| (row as usize).checked_sub(1)) })
    }

    fn first(&self) -> &Position {
        &self.rows[0].position
    }

    pub fn variant(&self) -> &'static Variant {
        explained(self.first()).variant()
    }

    /// Names the game and its rules, and says what the verdicts mean.
    pub fn caption(&self) -> Message {
        msg!("table-caption", game = status::title(self.first()))
            .then(status::chosen_rules(self.first()))
    }

    pub fn position_heading(&self) -> Message {
        let parameter = &self.variant().parameters[0];
        if parameter.name == HEAPS.name { msg!("moves-heaps") } else { (parameter.label)() }
    }

    pub fn sum_heading(&self) -> Option<Message> {
        sum_heading(self.first())
    }
}

fn read_rows(text: &str, variant: &Variant, shared: &Fields) -> Result<Vec<TableRow>, Problem> {
    let positions = split_positions(text);
    if positions.is_empty() {
        return Err(Problem::new(ErrorKind::BadValue, msg!("table-no-positions")));
    }
    if positions.len() > MOST_POSITIONS {
        let message = msg!("table-too-many-positions", limit = MOST_POSITIONS);
        return Err(Problem::new(ErrorKind::TooLong, message));
    }
    let parameter = variant.parameters[0].name;
    let row = |(index, text): (usize, &str)| {
        // Heaps are read as they are written, so that a minus sign is refused as one.
        let value = if parameter == HEAPS.name { text.to_owned() } else { text.replace('-', ",") };
        let position = read_start(&shared.clone().with(parameter, &value), LIMITS);
        let in_position = |problem| msg!("table-in-position", number = index + 1, problem);
        position.map(TableRow::new).map_err(|refusal| refusal.problem.within(in_position))
    };
    positions.into_iter().enumerate().map(row).collect()
}

impl Exhibit for TableWidget {
    fn write(&self) -> Fields {
        let positions = list::joined(self.rows.iter().map(|row| row.name.replace(' ', "-")), ",");
        let mut fields = write_start(self.first()).only(&attributes()).with(POSITIONS, &positions);
        self.open.inspect(|row| fields.push(OPEN_ROW, &(row + 1).to_string()));
        fields
    }

    fn page(&self) -> Fields {
        figure_page("nim-table")
    }
}

//! `<nim-table>`: a writer's positions, each judged by the solver.

use std::rc::Rc;

use super::exhibit::{Exhibit, figure_page};
use super::pattern::{LARGEST, LETTERS, Pattern};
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
/// What the letters of patterns start as. They differ, so that `n n m m` is not four of a kind.
const FIRST_NUMBERS: [u64; 2] = [3, 5];
const LIMITS: Limits = Limits::new(16, u64::MAX);

/// A position stands for a game's first parameter. The others are the same for the whole table.
pub(super) fn attributes() -> Vec<&'static str> {
    let shared = VARIANTS.iter().flat_map(|variant| &variant.parameters[1..]);
    ["variant", "mode", POSITIONS, OPEN_ROW]
        .into_iter()
        .chain(LETTERS)
        .chain(shared.map(|shared| shared.name))
        .collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableWidget {
    /// There is at least one.
    pub rows: Rc<[TableRow]>,
    /// The row that shows its columns.
    pub open: Option<usize>,
    numbers: [u64; LETTERS.len()],
    /// The letter whose box was last typed in, with its text, which stays as it is.
    typed: Option<(usize, String)>,
    /// Why that text is not in use.
    pub problem: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableInput {
    Open(Option<usize>),
    /// A number for the letter with this index.
    Type(usize, String),
}

/// A letter that some row uses.
pub struct Letter {
    pub index: usize,
    pub name: &'static str,
    pub text: String,
    pub is_refused: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    position: Position,
    pub pattern: Option<Pattern>,
    /// The position in a few characters, as `1 2 3`.
    pub name: String,
    pub sum: Option<u64>,
    /// Whether whoever moves from it loses.
    pub is_safe: bool,
    winning_moves: usize,
}

impl TableRow {
    fn new(position: Position, pattern: Option<Pattern>) -> Self {
        let game = explained(&position);
        let parameter = game.variant().parameters[0].name;
        let name = game.settings().typed(parameter).unwrap_or_default().replace(',', " ");
        let (is_safe, winning_moves) = (!position.mover_wins(), position.count_winning_moves());
        Self { name, sum: sum_of(&position), is_safe, winning_moves, position, pattern }
    }

    /// As the writer gave it.
    fn written(&self) -> String {
        self.pattern.as_ref().map_or_else(|| self.name.clone(), Pattern::name)
    }

    pub fn winning_moves(&self) -> Message {
        match self.winning_moves {
            usize::MAX => msg!("table-moves.countless"),
            count => msg!("table-moves.count", count),
        }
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
        let mut numbers = FIRST_NUMBERS;
        for (number, letter) in numbers.iter_mut().zip(LETTERS) {
            *number =
                attributes.parse(letter, |text| parse_number(text, LARGEST))?.unwrap_or(*number);
        }
        let rows = match attributes.text(POSITIONS)?.or(example) {
            Some(positions) => read_rows(positions, variant, attributes, numbers)
                .map_err(|problem| Refusal::new(POSITIONS, problem))?,
            None => vec![TableRow::new(default, None)],
        };
        let open = attributes.parse(OPEN_ROW, |text| parse_number(text, rows.len() as u64))?;
        let open = open.and_then(|row| (row as usize).checked_sub(1));
        Ok(Self { rows: rows.into(), open, numbers, typed: None, problem: None })
    }

    pub(super) fn apply(&mut self, input: TableInput) {
        match input {
            TableInput::Open(row) => self.open = row,
            TableInput::Type(letter, text) => {
                match Self::read(&self.write().with(LETTERS[letter], &text)) {
                    Ok(table) => *self = table,
                    Err(refusal) => self.problem = Some(refusal.problem.message),
                }
                self.typed = Some((letter, text));
            }
        }
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        let is_used = |&letter: &usize| {
            self.rows.iter().flat_map(|row| &row.pattern).any(|pattern| pattern.uses(letter))
        };
        (0..LETTERS.len()).filter(is_used).map(|index| {
            let typed = self.typed.clone().filter(|&(letter, _)| letter == index);
            let is_refused = typed.is_some() && self.problem.is_some();
            let text = typed.map_or_else(|| self.numbers[index].to_string(), |(_, text)| text);
            Letter { index, name: LETTERS[index], text, is_refused }
        })
    }

    fn first(&self) -> &Position {
        &self.rows[0].position
    }

    pub fn variant(&self) -> &'static Variant {
        explained(self.first()).variant()
    }

    /// Names the game and its rules, and says what the verdicts mean.
    pub fn caption(&self) -> Message {
        let (start, game) = (self.first(), explained(self.first()));
        let rule = status::chosen_rules(start).unwrap_or_else(|| game.rule());
        msg!("table-caption", game = status::title(start), rule = rule.then(game.goal()))
    }

    pub fn position_heading(&self) -> Message {
        let parameter = &self.variant().parameters[0];
        if parameter.name == HEAPS.name { msg!("moves-heaps") } else { (parameter.label)() }
    }

    pub fn sum_heading(&self) -> Option<Message> {
        sum_heading(self.first())
    }
}

fn read_rows(
    text: &str,
    variant: &Variant,
    shared: &Fields,
    numbers: [u64; LETTERS.len()],
) -> Result<Vec<TableRow>, Problem> {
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
        let in_position = |problem| msg!("table-in-position", number = index + 1, problem);
        let pattern = if parameter == HEAPS.name { Pattern::read(text) } else { Ok(None) };
        let pattern = pattern.map_err(|problem| problem.within(in_position))?;
        let value = pattern.as_ref().map_or(value, |pattern| pattern.filled_in(numbers));
        let position = read_start(&shared.clone().with(parameter, &value), LIMITS);
        position
            .map(|position| TableRow::new(position, pattern))
            .map_err(|refusal| refusal.problem.within(in_position))
    };
    positions.into_iter().enumerate().map(row).collect()
}

impl Exhibit for TableWidget {
    fn write(&self) -> Fields {
        let positions =
            list::joined(self.rows.iter().map(|row| row.written().replace(' ', "-")), ",");
        let mut fields = write_start(self.first()).only(&attributes()).with(POSITIONS, &positions);
        for Letter { index, name, .. } in self.letters() {
            fields.push(name, &self.numbers[index].to_string());
        }
        self.open.inspect(|row| fields.push(OPEN_ROW, &(row + 1).to_string()));
        fields
    }

    fn page(&self) -> Fields {
        figure_page("nim-table")
    }

    fn fault(&self) -> Option<Message> {
        self.problem.clone()
    }
}

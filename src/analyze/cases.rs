//! The answers to a file of cases, a row each.

use std::rc::Rc;

use super::case::Case;
use crate::board::{sum_heading, sum_of};
use crate::games::{Game, Mode, Position, excerpt};
use crate::text::list::joined;
use crate::text::{Catalogue, Message, msg};
use crate::variants::explained;

/// More heaps than fit in an excerpt.
const HEAPS_IN_EXCERPT: usize = 20;
const MODES: [Mode; 2] = [Mode::Normal, Mode::Misere];

/// Every case that was read. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaseFile {
    /// The heaps of games of classic Nim.
    Heaps(Rc<Vec<Vec<u64>>>),
    Games(Rc<[Case]>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseRow {
    /// The start of the position as it is written.
    pub position: String,
    /// The winner and how many first moves win: in normal play, then in misère play.
    pub outcomes: [Message; 2],
}

impl CaseFile {
    pub fn count(&self) -> usize {
        match self {
            Self::Heaps(cases) => cases.len(),
            Self::Games(cases) => cases.len(),
        }
    }

    pub fn case(&self, index: usize) -> Case {
        match self {
            Self::Heaps(cases) => Case::of_nim(&cases[index]),
            Self::Games(cases) => cases[index].clone(),
        }
    }

    /// Says which case is drawn, if there are several.
    pub fn title(&self, index: usize) -> Option<Message> {
        (self.count() > 1).then(|| msg!("cases-drawn", number = index + 1, count = self.count()))
    }

    /// The heading over the positions.
    pub fn heading(&self) -> Message {
        match self {
            Self::Heaps(_) => msg!("cases-heap-count"),
            Self::Games(_) => msg!("cases-position"),
        }
    }

    /// It is solved when it is asked for.
    pub fn row(&self, index: usize) -> CaseRow {
        let case = self.case(index);
        let in_brief = |mode| match outcome(&case, mode) {
            Some((true, usize::MAX)) => msg!("cases-first.countless"),
            Some((true, count)) => msg!("cases-first.with-moves", count),
            Some((false, _)) => msg!("cases-second"),
            None => msg!("cases-unsolved"),
        };
        CaseRow {
            position: excerpt(&written(&case.normal.start, HEAPS_IN_EXCERPT)),
            outcomes: MODES.map(in_brief),
        }
    }

    /// Every row as tab-separated text, which pastes into a spreadsheet.
    pub fn as_text(&self, catalogue: &dyn Catalogue) -> String {
        let mut headings = vec![msg!("cases-case"), self.heading()];
        headings.extend(sum_heading(&self.case(0).normal.start));
        headings.extend([
            msg!("cases-normal.winner"),
            msg!("cases-normal.moves"),
            msg!("cases-misere.winner"),
            msg!("cases-misere.moves"),
        ]);
        let mut text =
            joined(headings.iter().map(|heading| catalogue.format(heading)), "\t") + "\n";
        // There may be 100,000 rows, so these words are translated only once.
        let [first, second, countless] =
            [msg!("cases-first"), msg!("cases-second"), msg!("cases-countless")]
                .map(|word| catalogue.format(&word));
        for index in 0..self.count() {
            let case = self.case(index);
            let start = &case.normal.start;
            let position = if matches!(self, Self::Heaps(_)) {
                start.heaps().len().to_string()
            } else {
                written(start, usize::MAX)
            };
            let mut cells = vec![(index + 1).to_string(), exact(position)];
            cells.extend(sum_of(start).map(|sum| exact(sum.to_string())));
            cells.extend(MODES.map(|mode| match outcome(&case, mode) {
                Some((_, usize::MAX)) => format!("{first}\t{countless}"),
                Some((first_wins, count)) => {
                    format!(
                        "{}\t{}",
                        if first_wins { &first } else { &second },
                        exact(count.to_string())
                    )
                }
                None => "\t".into(),
            }));
            text += &(cells.join("\t") + "\n");
        }
        text
    }
}

/// Marks a cell as text if a spreadsheet would round it, or take `1 200` for one number.
fn exact(cell: String) -> String {
    const DIGITS_KEPT: usize = 15;
    let would_change = match cell.split_once(' ') {
        Some((_, later)) => later.split(' ').all(|word| word.len() == 3),
        None => cell.len() > DIGITS_KEPT,
    };
    if would_change { format!("'{cell}") } else { cell }
}

/// Whether the first player wins, and with how many moves.
fn outcome(case: &Case, mode: Mode) -> Option<(bool, usize)> {
    let position = case.game(mode).ok()?.position();
    Some((position.mover_wins(), position.count_winning_moves()))
}

/// The value of the game's first setting, with at most this many heaps.
pub(super) fn written(start: &Position, most_heaps: usize) -> String {
    let game = explained(start);
    match game.variant().is_set_up_by_heaps() {
        true => joined(start.heaps().iter().take(most_heaps), " "),
        false => game
            .settings()
            .typed(game.variant().parameters[0].name)
            .unwrap_or_default()
            .replace(',', " "),
    }
}

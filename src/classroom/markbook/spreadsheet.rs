//! A class's marks as CSV.

use super::class::{Class, Pupil};
use crate::text::{Message, msg};

pub const FILE_NAME: &str = "nimsum-marks.csv";
/// Without it, Excel takes the file for one of the system's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A row for each pupil: the totals, a 1 or a 0 for each question, and then each answer.
pub fn csv(class: &Class, say: &dyn Fn(&Message) -> String) -> Result<Vec<u8>, csv::Error> {
    let Class { assignment, pupils } = class;
    let numbered = || assignment.questions().zip(1usize..);
    let totals =
        [msg!("marks-name"), msg!("marks-right"), msg!("marks-out-of"), msg!("marks-steps")];
    let questions = numbered()
        .map(|(question, number)| msg!("marks-question", number, question = question.given()));
    let answers = numbered().map(|(_, number)| msg!("marks-answer", number));
    let row = |pupil: &Pupil| {
        let (card, marks) = (&pupil.card, pupil.card.marks(assignment));
        let (score, steps) = (card.score(assignment), card.steps_done(assignment));
        let rights = marks.iter().map(|mark| usize::from(mark.is_right));
        let numbers = [score.count, score.all, steps.count]
            .into_iter()
            .chain(rights)
            .map(|number| number.to_string());
        let answers = marks.iter().map(|mark| say(&mark.question.describe(mark.given)));
        let name = card.shown_name().unwrap_or_else(|| say(&pupil.name()));
        Vec::from_iter([as_text(name)].into_iter().chain(numbers).chain(answers))
    };
    let mut writer = csv::WriterBuilder::new()
        // So that a spreadsheet which splits at semicolons can't cut a formula out of a name.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(
        totals.into_iter().chain(questions).chain(answers).map(|heading| say(&heading)),
    )?;
    pupils.iter().try_for_each(|pupil| writer.write_record(row(pupil)))?;
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

/// A spreadsheet makes a formula, a number or a date of much that does not begin with a letter.
fn as_text(name: String) -> String {
    if name.starts_with(char::is_alphabetic) { name } else { format!("'{name}") }
}

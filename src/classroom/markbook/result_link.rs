//! What one link says.

use crate::classroom::plans::read_assignment;
use crate::course::assignment::{Assignment, Card};
use crate::text::{Fields, Problem};

/// There is none in a link that only opens an assignment or Practice.
pub fn read_result(link: &str) -> Result<Option<(Assignment, Card)>, Problem> {
    let fields = Fields::from_link(link)?;
    if fields.only(&["answers", "name"]).is_empty() {
        return Ok(None);
    }
    let assignment = read_assignment(&fields).map_err(|refusal| refusal.problem)?;
    let card = Card::read(&fields, &assignment).map_err(|refusal| refusal.problem)?;
    Ok(card.map(|card| (assignment, card)))
}

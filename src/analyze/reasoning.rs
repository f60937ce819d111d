//! How a verdict in normal play is reached, in any game.

use super::case::FEW_HEAPS;
use crate::board::Working;
use crate::games::{Game, Position};
use crate::text::{Message, msg};
use crate::variants::{Diagram, Spotlight, diagram, explained, why};

#[derive(Default)]
pub struct Reasoning {
    pub columns: Option<Working>,
    pub diagram: Option<Diagram>,
    pub paragraphs: Vec<Message>,
}

impl Reasoning {
    pub fn of(position: &Position) -> Self {
        let game = explained(position);
        if position.is_over() {
            return Self { paragraphs: vec![msg!("analyze-no-move")], ..Self::default() };
        } else if position.heaps().len() > FEW_HEAPS {
            return Self {
                paragraphs: vec![game.reason(), msg!("analyze-too-many-to-draw")],
                ..Self::default()
            };
        }
        let steps = why(position);
        let second_picture = diagram(position, position.heaps(), Spotlight::default().with_marks());
        Self {
            columns: Working::of(position),
            diagram: second_picture
                .or_else(|| steps.iter().rev().find_map(|step| step.diagram.clone())),
            paragraphs: steps.into_iter().map(|step| step.text).collect(),
        }
    }
}

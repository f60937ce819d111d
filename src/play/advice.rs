//! The solver's verdict on a position, in words that a newcomer follows.

use super::words::{list, order};
use crate::games::Game;

/// The reason for the verdict when columns may not be mentioned and there is nothing plainer.
pub fn plain_reason(game: &dyn Game) -> String {
    match game.count_winning_moves() {
        0 => "The other player has an answer to every move. Play on, and hope for a slip.",
        1 => "After it, you have an answer to every reply.",
        _ => "After any of these, you have an answer to every reply.",
    }
    .into()
}

pub fn verdict(game: &dyn Game) -> String {
    const MOST_LISTED: usize = 3;
    const MOST_LETTERS: usize = 54;
    let orders: Vec<String> = game.each_winning_move().take(MOST_LISTED).map(order).collect();
    let listed = list(&orders, "or");
    match game.count_winning_moves() {
        0 => "No winning move.".into(),
        1 => format!("One winning move: {listed}."),
        count @ ..=MOST_LISTED if listed.len() <= MOST_LETTERS => {
            format!("{count} winning moves: {listed}.")
        }
        count => format!("{count} winning moves. Here is one: {}.", orders[0]),
    }
}

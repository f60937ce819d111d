//! The verdict on a move that gets no second try, in terms of bundles.

use super::feedback::{Feedback, Pause, Verdict};
use crate::games::{Game, Mode, Move, Position};
use crate::text::{Message, msg};
use crate::variants::{Phrasing, explained};

/// A wrong move gets Nimatron's answer as its preview. There is none of an illegal move.
pub fn judge(position: &Position, mv: Move) -> Option<Feedback> {
    let left = position.after(mv).ok()?;
    Some(match left.each_winning_move().next() {
        Some(reply) => {
            let text =
                with_reason(msg!("only-try-answered", reply = name(&left, reply)), &left, reply)?;
            Feedback { preview: Some(reply), ..Feedback::wrong(text) }.pausing(Pause::Answered)
        }
        None if left.mover_wins() => {
            Feedback::wrong(msg!("drill-took-the-last")).pausing(Pause::Answered)
        }
        None => {
            let text =
                with_reason(msg!("only-try-right", winning = name(position, mv)), position, mv)?;
            Feedback { preview: Some(mv), ..Feedback::new(Verdict::Done, text) }
        }
    })
}

/// What should have been played.
pub fn right_move(position: &Position) -> Option<Feedback> {
    let mv = position.each_winning_move().next()?;
    let text = with_reason(msg!("only-try-missed", winning = name(position, mv)), position, mv)?;
    Some(Feedback { preview: Some(mv), ..Feedback::wrong(text) }.pausing(Pause::Spent))
}

fn name(position: &Position, mv: Move) -> Message {
    explained(position).describe_move(mv, Phrasing::Advice)
}

/// Adds why a winning move in Nim wins.
fn with_reason(text: Message, position: &Position, winning: Move) -> Option<Message> {
    let left = position.after(winning).ok()?;
    let heaps = left.heaps();
    Some(text.then(if left.is_over() {
        msg!("only-try-leaves.nothing")
    } else if left.mode() == Mode::Misere && heaps.iter().all(|&size| size <= 1) {
        msg!("only-try-leaves.singles", count = heaps.iter().sum::<u64>())
    } else {
        let but = (left.mode() == Mode::Misere).then(|| msg!("only-try-leaves.but-misere"));
        msg!("only-try-leaves.twins").then(but)
    }))
}

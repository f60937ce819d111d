//! Questions with a reply for each answer. The solver writes the answers to two kinds.

use super::run::{Feedback, Verdict};
use crate::games::{Game, Position, bundles, nim_sum};
use crate::play::advice::verdict;
use crate::play::words::{capitalised, columns};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub label: String,
    pub reply: String,
    pub right: bool,
    /// The columns that the reply is about.
    pub columns: u64,
}

impl Answer {
    pub(super) fn feedback(&self) -> Feedback {
        let verdict = if self.right { Verdict::Done } else { Verdict::Wrong };
        Feedback { columns: self.columns, ..Feedback::new(verdict, &*self.reply) }
    }
}

pub(super) fn safe_or_not(position: &Position) -> Vec<Answer> {
    let sum = nim_sum(position.heaps());
    let even_total = position.heaps().iter().sum::<u64>() % 2 == 0;
    let answer = |(label, says_safe): (&str, bool)| {
        let right = says_safe != position.mover_wins();
        let lead = match (right, says_safe) {
            (true, _) => "",
            (false, true) if even_total => "An even number of stones is not enough. ",
            (false, true) => "Look for a 1 with no partner. ",
            (false, false) => "The heaps don’t have to be equal, only the bundles. ",
        };
        let reply = match sum {
            0 => format!("{lead}Every 1 has a partner, so the nim-sum is 0."),
            _ => format!(
                "{lead}{} can’t be paired off, so the nim-sum is {sum}.",
                capitalised(&columns(sum))
            ),
        };
        Answer { label: label.into(), reply, right, columns: sum }
    };
    [("Safe", true), ("Not safe", false)].map(answer).into()
}

pub(super) fn how_many_moves(position: &Position) -> Vec<Answer> {
    let (sum, winning) = (nim_sum(position.heaps()), position.winning_moves());
    let leftmost = bundles(sum).next().unwrap_or(0);
    let answer = |count: usize| {
        let right = count == winning.len();
        let advice = format!("Count the 1s in the leftmost odd column, {}.", columns(leftmost));
        let reply = match count {
            _ if right => verdict(&winning),
            _ if sum == 0 => "No column is odd, so there is nothing for a move to mend.".into(),
            0 => format!("The nim-sum is {sum}, so some move wins. {advice}"),
            _ if count == sum.count_ones() as usize => {
                format!("That is how many columns are odd. {advice}")
            }
            _ if count as u64 == sum => format!("That is the nim-sum. {advice}"),
            _ if count > winning.len() => {
                format!("Too many: some heaps would have to grow. {advice}")
            }
            _ => format!("There are more: other heaps work too. {advice}"),
        };
        Answer { label: count.to_string(), reply, right, columns: leftmost }
    };
    (0..=position.heaps().len()).map(answer).collect()
}

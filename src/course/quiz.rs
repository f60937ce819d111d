//! Questions with a reply for each answer. The solver writes the answers to three kinds.

use super::run::{Feedback, Verdict};
use crate::games::{Game, Move, Position, bundles, mex, nim_sum};
use crate::play::advice::verdict;
use crate::play::variants::explained;
use crate::play::words::{capitalised, columns, order};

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
            (false, false) => "Look again at the bundles of each size. ",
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
            _ if right => verdict(position),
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

/// The Nim heap that a move leaves the position equal to.
pub(super) fn value_after(position: &Position, mv: Move) -> u64 {
    position.after(mv).ok().and_then(|next| explained(&next).tally()).map_or(0, |tally| tally.total)
}

/// The values that one move can leave, as a bit for each.
pub(super) fn reachable_values(position: &Position) -> u32 {
    position.legal_moves().fold(0, |set, mv| set | 1 << value_after(position, mv))
}

pub(super) fn which_mex(position: &Position) -> Vec<Answer> {
    let mex = u64::from(mex(reachable_values(position)));
    let answer = |value: u64| {
        let reply = match position.legal_moves().find(|&mv| value_after(position, mv) == value) {
            Some(mv) => format!("It can reach {value}: {}.", order(mv)),
            None if value == mex => {
                format!("No move leaves {value}, and it is the smallest such number.")
            }
            None => format!("It can’t reach {value}, but a smaller number is missing too."),
        };
        Answer { label: value.to_string(), reply, right: value == mex, columns: 0 }
    };
    (0..=5).map(answer).collect()
}

//! What rings and graphs share: they fall into parts, and in normal play each equals a Nim heap.

use crate::games::{Game, Mode, Nimber, Position, nim_sum};
use crate::play::advice::plain_reason;
use crate::play::tally::Tally;
use crate::play::why::{Layer, Spotlight, Step, answered, conclusion, step};
use crate::play::words::{capitalised, columns, list, order};

/// In a lost misère position Show me why answers this many moves; previews answer the rest.
const MOST_ANSWERED: usize = 12;

pub struct Parts {
    pub position: Position,
    /// What one is called.
    pub noun: &'static str,
    /// A label and a value each.
    pub parts: Vec<(String, Nimber)>,
}

impl Parts {
    fn values(&self) -> Vec<Nimber> {
        self.parts.iter().map(|&(_, value)| value).collect()
    }

    fn by_search(&self) -> bool {
        self.position.mode() == Mode::Misere
    }

    pub fn tally(self, widest: Nimber) -> Option<Tally> {
        let mut tally = Tally { widest: widest | 1, ..Tally::binary(&self.values()) };
        let by_search = self.by_search();
        tally.rows.iter_mut().zip(self.parts).for_each(|(row, (label, _))| row.label = label);
        (!by_search).then_some(tally)
    }

    pub fn reason(&self, binary: bool) -> String {
        let noun = self.noun;
        match self.position.mover_wins() {
            _ if self.by_search() => "No nim-sum decides this game in misère, so only search can tell. Preview a move to see its reply.".into(),
            _ if !binary => plain_reason(&self.position),
            true => format!("Each {noun} equals a Nim heap. Bring their nim-sum to 0."),
            false => format!("Each {noun} equals a Nim heap. Their nim-sum is 0, and any move spoils it."),
        }
    }

    pub fn why(&self) -> Vec<Step> {
        let Self { position, noun, .. } = self;
        if self.by_search() {
            let mut steps = vec![step(
                "Only search knows",
                Spotlight::default(),
                format!(
                    "When the last move loses, {noun}s no longer behave like Nim heaps, and a nim-sum would mislead. So the solver tries every line of play."
                ),
            )];
            match position.mover_wins() {
                true => steps.extend(conclusion(position)),
                false => steps.extend(
                    position.legal_moves().take(MOST_ANSWERED).map(|mv| answered(position, mv)),
                ),
            }
            if !position.mover_wins() && position.legal_moves().nth(MOST_ANSWERED).is_some() {
                let text = "The other moves lose too. Preview any of them to see its reply.";
                steps.push(step(
                    "And so on",
                    Spotlight { marks: true, ..Spotlight::default() },
                    text,
                ));
            }
            return steps;
        }
        let values = self.values();
        let sum = nim_sum(&values);
        let outcome = match sum {
            1.. => format!(
                "{} can’t be paired off, so the nim-sum is {sum}. As in Nim, some move makes it 0.",
                capitalised(&columns(sum))
            ),
            0 => {
                "Nothing is left over, so the nim-sum is 0. As in Nim, every move spoils it.".into()
            }
        };
        let mut steps = vec![
            step(
                "See the parts",
                Spotlight::up_to(Layer::Bundles),
                format!(
                    "A move changes only one {noun}, just as a Nim move changes only one heap."
                ),
            ),
            step(
                "Swap each for a heap",
                Spotlight::up_to(Layer::Bits),
                format!(
                    "Each equals the smallest Nim heap that none of its moves can turn it into. Here that gives {}.",
                    list(&values, "and")
                ),
            ),
            step("Cancel pairs", Spotlight::default(), outcome),
        ];
        steps.extend(conclusion(position));
        steps
    }
}

/// Where only search knows, the answer to the move that led to `game`.
pub fn winning_reply(game: &dyn Game, hints: bool) -> Option<String> {
    (hints && game.mode() == Mode::Misere).then(|| match game.each_winning_move().next() {
        Some(reply) => format!("The winning reply: {}.", order(reply)),
        None if game.is_over() => "That is the last move, so it loses.".into(),
        None => "There is no winning reply to this.".into(),
    })
}

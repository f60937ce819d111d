//! What a game tells the page about a position. The defaults suit a game on heaps.

use super::diagram::Diagram;
use super::naming::{Phrasing, describe_takes};
use super::picture::{Picture, Target};
use super::player::Player;
use super::spotlight::{Spotlight, Step};
use super::tally::Tally;
use super::variant::{Variant, write_heaps};
use crate::games::{Game, HeapName, Mode, Move, Moves};
use crate::text::{Fields, Message, list, msg};

/// How a move is put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    /// One target is a whole move, so picking it twice plays it.
    One,
    /// Targets are switched in and out, and a button plays them.
    Several,
}

pub trait Explained: Game {
    fn variant(&self) -> &'static Variant;

    /// The heap sizes. A ring or a graph has none.
    fn sizes(&self) -> &[u64];

    /// The columns. There are none where a nim-sum would mislead.
    fn tally(&self) -> Option<Tally>;

    /// Why the verdict is what it is, in terms of the columns.
    fn reason(&self) -> Message;

    /// Show me why, for a game that is not over. The bound keeps it out of `dyn Explained`, and so
    /// out of the first download.
    fn why(&self) -> Vec<Step>
    where
        Self: Sized;

    /// The heaps, if their own nim-sum is the explanation, so that a film of it can open that.
    fn filmed_heaps(&self) -> Option<&[u64]> {
        None
    }

    /// The settings that start at this position, but for the variant and the mode.
    fn settings(&self) -> Fields {
        write_heaps(self.sizes())
    }

    /// What a move is.
    fn rule(&self) -> Message {
        (self.variant().summary)()
    }

    /// How the game is won.
    fn goal(&self) -> Message {
        let piece = self.variant().piece.key();
        match self.mode() {
            Mode::Normal => msg!("rule-last-wins", piece),
            Mode::Misere => msg!("rule-last-loses", piece),
        }
    }

    /// Whether the Binary switch has any working to hide.
    fn has_working(&self) -> bool {
        self.tally().is_some()
    }

    /// Whether it can have a [`Self::diagram`], for the board to know before that has loaded.
    fn has_diagram(&self) -> bool {
        false
    }

    /// A second picture, beside the heaps. `start` is the heaps that the game began with.
    fn diagram(&self, _start: &[u64], _spotlight: Spotlight) -> Option<Diagram>
    where
        Self: Sized,
    {
        None
    }

    /// The moves that a computer weighs when it is not winning: all, unless they are too many.
    fn plausible_moves(&self) -> Moves<'_> {
        self.legal_moves()
    }

    /// Why the verdict is what it is, for a player who has switched the columns off.
    fn reason_without_columns(&self) -> Message {
        msg!("reason-plain", count = self.count_winning_moves())
    }

    /// The same for a player in goggles, where those tell the whole story.
    fn reason_in_bundles(&self) -> Option<Message> {
        None
    }

    /// Whether Show me why goes on to answer every move, for want of a shorter proof.
    fn is_proved_move_by_move(&self) -> bool {
        false
    }

    /// What players need to know that the stones do not show. The mover is named first.
    fn banner(&self, _players: [Player; 2]) -> Option<Message> {
        None
    }

    /// What more to say about the move that led here, while it is only previewed.
    fn remark(&self, _players: [Player; 2], _hints: bool) -> Option<Message> {
        None
    }

    /// Narrows moves that are equally good for winning, by any second aim.
    fn prefer(&self, moves: Vec<Move>) -> Vec<Move> {
        moves
    }

    /// How many more moves the game can last.
    fn longest_game(&self) -> u64 {
        self.sizes().iter().sum()
    }

    /// The position in a few characters, for a table, and the heading over it.
    fn brief(&self) -> String {
        list::joined(self.sizes(), " ")
    }

    fn brief_heading(&self) -> Message {
        msg!("moves-heaps")
    }

    /// The position, for those who cannot see the board.
    fn describe(&self) -> Message {
        let sizes = self.sizes().iter().enumerate();
        let each = sizes.map(|(heap, &size)| msg!("position-heap", heap = HeapName(heap), size));
        let heaps = each.reduce(|first, next| msg!("list-comma", first, next));
        heaps.map_or(msg!("position-empty"), |heaps| msg!("position-heaps", heaps))
    }

    fn describe_move(&self, mv: Move, phrasing: Phrasing) -> Message {
        describe_takes(mv, phrasing)
    }

    fn picture(&self) -> Picture {
        Picture::rows(self.sizes(), self.legal_moves())
    }

    /// The winning moves to tick: the first, and as many others as can be told apart.
    fn ticks(&self) -> Vec<Move> {
        match self.picking() {
            Picking::One => self.winning_moves(),
            Picking::Several => self.each_winning_move().take(1).collect(),
        }
    }

    fn picking(&self) -> Picking {
        Picking::One
    }

    /// What is picked after a player picks `target`.
    fn pick(&self, _picked: &[Target], target: Target) -> Vec<Target> {
        vec![target]
    }

    /// What is picked after a slider or a bar is set to `target`, which is not picked yet.
    fn adjust(&self, picked: &[Target], target: Target) -> Vec<Target> {
        self.pick(picked, target)
    }

    /// Further targets that the picks so far open up, which the board offers as buttons.
    fn choices(&self, _picked: &[Target]) -> Vec<Target> {
        Vec::new()
    }

    /// The move that the picks add up to, if they do. It need not be legal.
    fn picked_move(&self, picked: &[Target]) -> Option<Move> {
        let take = |target: &Target| match *target {
            Target::Stones { heap, count } => Some((heap, count)),
            _ => None,
        };
        match *picked {
            [Target::Stack(stack)] => Some(Move::Place { stack }),
            _ => Move::taking(picked.iter().map(take).collect::<Option<Vec<_>>>()?),
        }
    }

    /// The picks that add up to a move.
    fn targets_of(&self, mv: Move) -> Vec<Target> {
        match mv {
            Move::Place { stack } => vec![Target::Stack(stack)],
            _ => mv.takes().map(|(heap, count)| Target::Stones { heap, count }).collect(),
        }
    }

    /// What to pick next, if there is more to it than picking a stone.
    fn instruction(&self, _picked: &[Target]) -> Option<Message> {
        None
    }
}

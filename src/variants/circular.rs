//! Circular Nim: a ring whose stones are picked one by one, and each arc as the heap that it equals.

use super::advice::concluded;
use super::explained::{Explained, Picking};
use super::naming::Phrasing;
use super::parts::{self, Part};
use super::picture::{Picture, Target};
use super::player::Player;
use super::spotlight::Step;
use super::tally::Tally;
use super::variant::{CaseLimits, Icon, Parameter, Piece, Preset, Starter, Variant, within_limits};
use crate::games::{Circular, Game, MOST_TAKEN, Move, Stretch};
use crate::text::{Fields, Message, list, msg};

const RING: Parameter = Parameter::new("ring", || msg!("circular.ring"));

pub static VARIANT: Variant = Variant {
    name: "circular",
    title: || msg!("circular"),
    summary: || msg!("circular.summary"),
    piece: Piece::Stone,
    icon: Icon {
        dots: "M24 4h0M32.5 7.5h0M36 16h0M32.5 24.5h0M24 28h0M15.5 24.5h0M12 16h0M15.5 7.5h0",
        lines: "",
    },
    parameters: &[RING],
    starter: Starter::Computer,
    no_misere: None,
    cases: CaseLimits { heaps: Some(1), ..CaseLimits::BY_SEARCH },
    presets: |mode| {
        let preset = |ring: u64| Preset {
            label: msg!("circular.preset", ring),
            start: within_limits(Circular::new(ring, mode)),
        };
        vec![preset(10), preset(13), preset(20)]
    },
    random: |mode, rng| within_limits(Circular::new(rng.u64(7..=16), mode)),
    read: |given| RING.check(Circular::new(given.number_or(&RING, 10)?, given.mode)),
};

/// The indexes of `length` neighbours, clockwise from `start`.
fn run(game: &Circular, start: usize, length: usize) -> Vec<usize> {
    (start..start + length).map(|stone| stone % game.ring()).collect()
}

fn stones_taken(game: &Circular, mv: Move) -> Vec<usize> {
    match mv {
        Move::Arc { start, length } => run(game, start, length),
        _ => Vec::new(),
    }
}

impl Explained for Circular {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn sizes(&self) -> &[u64] {
        &[]
    }

    fn settings(&self) -> Fields {
        Fields::default().with(RING.name, &self.ring().to_string())
    }

    fn tally(&self) -> Option<Tally> {
        let part = |Stretch { length, value, .. }| {
            let whole = length == self.ring();
            let label = if whole { msg!("circular.whole") } else { msg!("circular.arc", length) };
            Part { label, value }
        };
        let parts = self.stretches().into_iter().map(part).collect();
        (!parts::needs_search(self)).then(|| parts::tally(parts, self.largest_value()))
    }

    fn reason(&self) -> Message {
        parts::reason(self, msg!("circular.each"))
    }

    fn why(&self) -> Vec<Step> {
        let steps = parts::why(self, msg!("circular.why-parts"));
        if self.is_proved_move_by_move() { steps } else { concluded(self, steps) }
    }

    fn is_proved_move_by_move(&self) -> bool {
        parts::needs_search(self) && !self.mover_wins()
    }

    fn remark(&self, _: [Player; 2], hints: bool) -> Option<Message> {
        parts::winning_reply(self, hints)
    }

    fn longest_game(&self) -> u64 {
        self.stretches().iter().map(|stretch| stretch.length as u64).sum()
    }

    fn brief(&self) -> String {
        list::joined(self.stretches().iter().map(|stretch| stretch.length), " ")
    }

    fn brief_heading(&self) -> Message {
        msg!("circular.heading")
    }

    fn describe(&self) -> Message {
        let left: Vec<usize> = (1..=self.ring()).filter(|number| self.has(number - 1)).collect();
        msg!("circular.position", count = left.len(), stones = list::joined(left, ", "))
    }

    fn describe_move(&self, mv: Move, phrasing: Phrasing) -> Message {
        let taken = stones_taken(self, mv);
        let (count, stones) = (taken.len(), list::and(taken.iter().map(|stone| stone + 1)));
        match phrasing {
            Phrasing::Advice => msg!("move-arc", count, stones),
            Phrasing::Button => msg!("move-arc.button", count, stones),
            Phrasing::Outcome => msg!("parts-outcome"),
            Phrasing::PlayedBy(player) => {
                msg!("move-arc.played", who = player.who(), name = player.name(), count, stones)
            }
        }
    }

    fn picture(&self) -> Picture {
        Picture::Ring((0..self.ring()).map(|stone| self.has(stone)).collect())
    }

    fn ticks(&self) -> Vec<Move> {
        let (mut ticks, mut covered) = (Vec::new(), Vec::new());
        for mv in self.each_winning_move() {
            let Move::Arc { start, length } = mv else { continue };
            // One stone more than is taken, so that two marks never run together.
            let stones = run(self, start, length + 1);
            if !stones.iter().any(|stone| covered.contains(stone)) {
                covered.extend(stones);
                ticks.push(mv);
            }
        }
        ticks
    }

    fn picking(&self) -> Picking {
        Picking::Several
    }

    /// A neighbour joins the run, and an end leaves it. Any other stone starts a new run.
    fn pick(&self, picked: &[Target], target: Target) -> Vec<Target> {
        let (Some(Move::Arc { start, length }), Target::RingStone(stone)) =
            (self.picked_move(picked), target)
        else {
            return vec![target];
        };
        let has_room = length < MOST_TAKEN;
        let (start, length) = match (stone + self.ring() - start) % self.ring() {
            0 => (start + 1, length - 1),
            offset if offset == length - 1 => (start, length - 1),
            offset if offset == length && has_room => (start, length + 1),
            offset if offset == self.ring() - 1 && has_room => (stone, length + 1),
            _ => (stone, 1),
        };
        self.targets_of(Move::Arc { start, length })
    }

    fn picked_move(&self, picked: &[Target]) -> Option<Move> {
        let &Target::RingStone(start) = picked.first()? else { return None };
        Some(Move::Arc { start, length: picked.len() })
    }

    fn targets_of(&self, mv: Move) -> Vec<Target> {
        stones_taken(self, mv).into_iter().map(Target::RingStone).collect()
    }

    fn instruction(&self, _: &[Target]) -> Option<Message> {
        Some(msg!("circular.instruction"))
    }
}

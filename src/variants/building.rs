//! Building Nim: the columns as they are built, and then Nim.

use super::advice::concluded;
use super::explained::Explained;
use super::naming::Phrasing;
use super::picture::{Heap, Offer, Picture, Target};
use super::player::Player;
use super::spotlight::{Spotlight, Step};
use super::tally::Tally;
use super::variant::{CaseLimits, Icon, Parameter, Piece, Preset, Starter, Variant, within_limits};
use crate::games::{Building, Game, HeapName, Mode, Move};
use crate::text::{Fields, Message, msg};

const TOKENS: Parameter = Parameter::new("tokens", || msg!("building.tokens"));
const STACKS: Parameter = Parameter::new("stacks", || msg!("building.stacks"));

pub static VARIANT: Variant = Variant {
    name: "building",
    title: || msg!("building"),
    summary: || msg!("building.summary"),
    piece: Piece::Token,
    icon: Icon {
        dots: "M12 27h0m0-8h0M24 27h0M36 27h0m0-8h0m0-8h0",
        lines: "M24 4v12m-4-4l4 4 4-4",
    },
    parameters: &[TOKENS, STACKS],
    starter: Starter::Person,
    no_misere: None,
    cases: CaseLimits { heaps: Some(1), ..CaseLimits::BY_SEARCH },
    presets: |mode| {
        let preset = |tokens: u64, stacks: u64| Preset {
            label: msg!("building.preset", tokens, stacks),
            start: within_limits(Building::new(tokens, stacks, mode)),
        };
        vec![preset(8, 3), preset(14, 3), preset(12, 5)]
    },
    random: |mode, rng| within_limits(Building::new(rng.u64(7..=15), rng.u64(3..=5), mode)),
    read: |given| {
        let tokens = given.number_or(&TOKENS, 8)?;
        // One stack is always allowed, so any error here is about the tokens.
        TOKENS.check(Building::new(tokens, 1, given.mode))?;
        STACKS.check(Building::new(tokens, given.number_or(&STACKS, 3)?, given.mode))
    },
};

fn is_placing(game: &Building) -> bool {
    game.to_place() > 0
}

/// What the mover wants of the finished stacks.
fn aim(game: &Building) -> Message {
    let places_last = game.to_place() % 2 == 1;
    match game.mode() {
        Mode::Normal if places_last => msg!("building-places-last"),
        Mode::Normal => msg!("building-takes-first"),
        Mode::Misere if places_last => msg!("building-places-last.misere"),
        Mode::Misere => msg!("building-takes-first.misere"),
    }
}

impl Explained for Building {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn sizes(&self) -> &[u64] {
        self.heaps()
    }

    fn settings(&self) -> Fields {
        Fields::default()
            .with(TOKENS.name, &self.to_place().to_string())
            .with(STACKS.name, &self.heaps().len().to_string())
    }

    fn tally(&self) -> Option<Tally> {
        let tally = Tally::binary(self.heaps());
        Some(Tally { widest: tally.widest | self.to_place(), ..tally })
    }

    fn reason(&self) -> Message {
        match self.mover_wins() {
            _ if !is_placing(self) => Explained::reason(&self.as_nim()),
            true => aim(self).then(msg!("building-won")),
            false => aim(self).then(msg!("building-lost")),
        }
    }

    fn why(&self) -> Vec<Step> {
        if !is_placing(self) {
            return self.as_nim().why();
        }
        let turns = msg!("building-why-turns", count = self.to_place()).then(aim(self));
        let search = msg!("building-why-search", count = self.count_winning_moves());
        let steps = vec![
            Step::new(Spotlight::default(), turns),
            Step::new(Spotlight::default().with_marks(), search),
        ];
        concluded(self, steps)
    }

    fn banner(&self, _: [Player; 2]) -> Option<Message> {
        (!self.is_over()).then(|| msg!("building-phase", count = self.to_place()))
    }

    fn longest_game(&self) -> u64 {
        // Each token still to come is placed once and taken once.
        self.heaps().iter().sum::<u64>() + 2 * self.to_place()
    }

    fn describe_move(&self, mv: Move, phrasing: Phrasing) -> Message {
        let Move::Place { stack } = mv else { return self.as_nim().describe_move(mv, phrasing) };
        let stack = HeapName(stack);
        match phrasing {
            Phrasing::Advice => msg!("move-place", stack),
            Phrasing::Button => msg!("move-place.button", stack),
            Phrasing::Outcome => msg!("move-place.outcome", stack),
            Phrasing::PlayedBy(player) => {
                msg!("move-place.played", who = player.who(), name = player.name(), stack)
            }
        }
    }

    fn picture(&self) -> Picture {
        if !is_placing(self) {
            return self.as_nim().picture();
        }
        let stack = |&size| Heap { size, room: size + self.to_place(), offer: Offer::Place };
        Picture::Rows(self.heaps().iter().map(stack).collect())
    }

    fn instruction(&self, _: &[Target]) -> Option<Message> {
        is_placing(self).then(|| msg!("building.instruction"))
    }
}

//! Subtraction: whole groups are set aside, and the remainders go in the columns.

use super::{Explained, Variant, built, nim, random_heaps};
use crate::games::{Game, HeapName, Move, Nim, NimReason, Subtraction};
use crate::play::advice::plain_reason;
use crate::play::settings::Side;
use crate::play::tally::{Group, Tally};
use crate::play::why::{Layer, Spotlight, Step, conclusion, step};
use crate::play::words::{joined, list};

pub const VARIANT: Variant = Variant {
    name: "subtraction",
    title: "Subtraction",
    summary: "Take just a few stones a turn, as in the game of 21.",
    piece: "stone",
    picture: ["M4 14h0m8 0h0m8 0h0m8 0h0m8 0h0m8 0h0", "M24 21v4h23v-4"],
    settings: &[["heaps", "Your own heaps", "21"], ["max-take", "Most in one move", "3"]],
    first: Side::You,
    no_misere: None,
    presets: &[
        ["21", "heaps=21"],
        ["21 misère", "heaps=21&mode=misere"],
        ["7 10 13", "heaps=7,10,13"],
    ],
    random: |rng| vec![random_heaps(rng.usize(2..=3), 15, rng), rng.u64(2..=4).to_string()],
    build: |start| {
        built("max-take", Subtraction::new(start.heaps()?, start.number("max-take")?, start.mode))
    },
};

fn as_nim(game: &Subtraction) -> Nim {
    Nim::new(game.remainders(), game.mode())
}

fn is_misere_ending(game: &Subtraction) -> bool {
    matches!(as_nim(game).reason(), NimReason::LastBigHeap { .. } | NimReason::OnlySingles { .. })
}

impl Explained for Subtraction {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn values(&self) -> Vec<String> {
        vec![joined(self.heaps(), ","), self.max_take().to_string()]
    }

    fn rule(&self) -> String {
        format!("Take up to {} from one heap.", self.max_take())
    }

    fn tally(&self) -> Option<Tally> {
        let mut tally =
            Tally { sum_label: "Nim-sum of remainders", ..Tally::binary(&self.remainders()) };
        let stones = self.max_take().saturating_add(1);
        for (row, &size) in tally.rows.iter_mut().zip(self.heaps()) {
            tally.widest |= size.min(self.max_take());
            if size >= stones {
                row.groups.insert(0, Group { stones, repeat: size / stones, column: None });
            }
        }
        Some(tally)
    }

    fn reason(&self, binary: bool) -> String {
        let group = self.max_take().saturating_add(1);
        let rest = match self.mover_wins() {
            _ if !binary => return plain_reason(self),
            _ if is_misere_ending(self) => {
                "The rule has changed: the winner leaves an odd number of remainders of 1."
            }
            true => "Bring the nim-sum of the remainders to 0.",
            false => "The nim-sum of the remainders is 0, and any move spoils it.",
        };
        format!("Groups of {group} don’t count. {rest}")
    }

    fn why(&self) -> Vec<Step> {
        let (group, remainders) = (self.max_take().saturating_add(1), self.remainders());
        let sum = as_nim(self).nim_sum();
        let mut steps = vec![step(
            "Set whole groups aside",
            Spotlight::up_to(Layer::Bundles),
            format!(
                "Whatever one player takes, the other can make it up to {group}. So only what is left after groups of {group} matters: {}.",
                list(&remainders, "and")
            ),
        )];
        steps.extend(nim::working(&as_nim(self)).into_iter().skip(1));
        let aim = if is_misere_ending(self) {
            "The last stone loses and at most one remainder is above 1, so the rule has changed: leave an odd number of 1s.".into()
        } else {
            format!("Their nim-sum is {sum}, and as in Nim you win by leaving 0.")
        };
        steps.push(step("Play Nim on the remainders", Spotlight::default(), aim));
        if let Some(mv @ Move::Take { heap, count }) = self.each_winning_move().next() {
            let (from, to) = (remainders[heap], (self.heaps()[heap] - count) % group);
            let how = if to > from { " Breaking into a group makes a remainder grow." } else { "" };
            let spotlight =
                Spotlight { heap: Some(heap), preview: Some(mv), ..Spotlight::default() };
            steps.push(step(
                "Change one remainder",
                spotlight,
                format!("{}’s must go from {from} to {to}.{how}", HeapName(heap)),
            ));
        }
        steps.extend(conclusion(&self.clone().into()));
        steps
    }
}

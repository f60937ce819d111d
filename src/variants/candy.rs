//! Candy Nim: Nim's columns, and the haul that each move leads to.

use super::explained::Explained;
use super::naming::Phrasing;
use super::player::Player;
use super::spotlight::{Spotlight, Step};
use super::tally::Tally;
use super::variant::{
    CaseLimits, HEAPS, Icon, Piece, Preset, Starter, Variant, random_heaps, within_limits,
};
use crate::games::{Candy, Game, Move};
use crate::text::{Message, msg};

pub static VARIANT: Variant = Variant {
    name: "candy",
    title: || msg!("candy"),
    summary: || msg!("candy.summary"),
    piece: Piece::Candy,
    icon: Icon {
        dots: "M24 16h0",
        lines: "M16 16a8 8 0 1016 0 8 8 0 10-16 0L7 10v12zM32 16l9-6v12z",
    },
    parameters: &[HEAPS],
    starter: Starter::Person,
    no_misere: Some(|| msg!("candy.no-misere")),
    cases: CaseLimits::BY_FORMULA,
    presets: |_| {
        let preset = |heaps: &[u64]| Preset::of_heaps(within_limits(Candy::new(heaps)));
        vec![preset(&[3, 5, 7]), preset(&[1, 4, 5]), preset(&[1, 2, 4, 8])]
    },
    random: |_, rng| within_limits(Candy::new(random_heaps(rng.usize(3..=4), 9, rng))),
    read: |given| HEAPS.check(Candy::new(given.heaps_or(&[3, 5, 7]))),
};

/// What the mover and the opponent end up with under best play.
fn final_haul(game: &Candy) -> [u64; 2] {
    let (eaten, to_come) = (game.eaten(), game.still_to_eat());
    [eaten[0] + to_come[0], eaten[1] + to_come[1]]
}

/// Reorders a pair that has the mover first, so that scores do not swap places every turn.
fn in_listed_order<T>(mover: Player, [movers, others]: [T; 2]) -> [T; 2] {
    if mover.is_listed_first() { [movers, others] } else { [others, movers] }
}

/// The move that eats most, of those that keep the best result.
fn tastiest(game: &Candy) -> Option<Move> {
    let moves = if game.mover_wins() { game.each_winning_move() } else { game.legal_moves() };
    game.prefer(moves.collect()).first().copied()
}

fn best_haul(game: &Candy) -> Option<Message> {
    let advice = game.describe_move(tastiest(game)?, Phrasing::Advice);
    Some(msg!("candy-best-haul", haul = final_haul(game)[0], advice))
}

impl Explained for Candy {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn sizes(&self) -> &[u64] {
        self.heaps()
    }

    fn tally(&self) -> Option<Tally> {
        Some(Tally::binary(self.heaps()))
    }

    fn reason(&self) -> Message {
        if self.mover_wins() { msg!("candy-won") } else { msg!("candy-lost") }.then(best_haul(self))
    }

    fn reason_without_columns(&self) -> Message {
        msg!("candy-plain").then(best_haul(self))
    }

    fn why(&self) -> Vec<Step> {
        let count_the_candy = |mv| {
            let ([mine, theirs], advice) =
                (final_haul(self), self.describe_move(mv, Phrasing::Advice));
            let text = if self.mover_wins() {
                msg!("candy-why-won", advice, mine, theirs)
            } else {
                msg!("candy-why-lost", advice, mine, theirs)
            };
            Step::new(Spotlight::on_move(mv).with_marks(), text)
        };
        let mut steps = self.as_nim().why();
        steps.extend(tastiest(self).map(count_the_candy));
        steps
    }

    fn banner(&self, players @ [mover, _]: [Player; 2]) -> Option<Message> {
        let [first, second] = in_listed_order(mover, players).map(Player::name);
        let [first_ate, second_ate] = in_listed_order(mover, self.eaten());
        Some(msg!("candy-eaten", first, first_ate, second, second_ate))
    }

    fn remark(&self, [mover, _]: [Player; 2], hints: bool) -> Option<Message> {
        let [first, second] = in_listed_order(mover, hints.then(|| final_haul(self))?);
        Some(msg!("candy-final-haul", first, second))
    }

    fn prefer(&self, mut moves: Vec<Move>) -> Vec<Move> {
        let haul = |mv: Move| {
            let mut next = self.clone();
            next.play(mv).map_or(0, |()| final_haul(&next)[1])
        };
        let most = moves.iter().map(|&mv| haul(mv)).max();
        moves.retain(|&mv| Some(haul(mv)) == most);
        moves
    }
}

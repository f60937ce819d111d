//! Candy Nim: Nim's columns, and the haul that each move leads to.

use super::{Explained, Variant, built, random_heaps};
use crate::games::{Candy, Game, Move};
use crate::play::settings::Side;
use crate::play::tally::Tally;
use crate::play::why::{Spotlight, Step, step};
use crate::play::words::{joined, order};

pub const VARIANT: Variant = Variant {
    name: "candy",
    title: "Candy Nim",
    summary: "Play Nim and eat what you take: win first, then eat all you can.",
    piece: "candy",
    picture: ["M24 16h0", "M16 16a8 8 0 1016 0 8 8 0 10-16 0L7 10v12zM32 16l9-6v12z"],
    settings: &[["heaps", "Your own heaps", "3,5,7"]],
    first: Side::You,
    no_misere: Some("with the last candy losing, nobody has agreed what the aim would be"),
    presets: &[["3 5 7", "heaps=3,5,7"], ["1 4 5", "heaps=1,4,5"], ["1 2 4 8", "heaps=1,2,4,8"]],
    random: |rng| vec![random_heaps(rng.usize(3..=4), 9, rng)],
    build: |start| built("heaps", Candy::new(start.heaps()?)),
};

/// What the mover and the opponent end up with under best play.
fn final_haul(game: &Candy) -> [u64; 2] {
    let (eaten, to_come) = (game.eaten(), game.still_to_eat());
    [eaten[0] + to_come[0], eaten[1] + to_come[1]]
}

/// Puts you or Player 1 first, so that the numbers do not swap places every turn.
fn in_seat_order<T>([_, waiting]: [&str; 2], [movers, others]: [T; 2]) -> [T; 2] {
    if waiting == "You" || waiting == "Player 1" { [others, movers] } else { [movers, others] }
}

/// The move that eats most, of those that keep the best result.
fn tastiest(game: &Candy) -> Option<Move> {
    let moves = if game.mover_wins() { game.each_winning_move() } else { game.legal_moves() };
    game.prefer(moves.collect()).first().copied()
}

impl Explained for Candy {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn values(&self) -> Vec<String> {
        vec![joined(self.heaps(), ",")]
    }

    fn tally(&self) -> Option<Tally> {
        Some(Tally::binary(self.heaps()))
    }

    fn reason(&self, binary: bool) -> String {
        let decides = match (binary, self.mover_wins()) {
            (true, true) => ", so make the nim-sum 0",
            (true, false) => ", and the nim-sum is 0",
            (false, _) => "",
        };
        let best = tastiest(self).map(order).unwrap_or_default();
        format!(
            "The last candy decides the game{decides}. For the best haul, {}, {best}.",
            final_haul(self)[0]
        )
    }

    fn why(&self) -> Vec<Step> {
        let mut steps = self.as_nim().why();
        let [mine, theirs] = final_haul(self);
        let free = if self.mover_wins() {
            "Of the winning moves"
        } else {
            "You can’t force a win, so of all the moves"
        };
        steps.extend(tastiest(self).map(|mv| {
            let text = format!("{free}, search shows that you eat most if you {}. You end with {mine} to their {theirs}.", order(mv));
            step("Then count the candy", Spotlight { preview: Some(mv), marks: true, ..Spotlight::default() }, text)
        }));
        steps
    }

    fn banner(&self, players: [&str; 2]) -> Option<String> {
        let ([first, second], [mine, theirs]) =
            (in_seat_order(players, players), in_seat_order(players, self.eaten()));
        Some(format!("Eaten: {first} ({mine}), {second} ({theirs})."))
    }

    fn remark(&self, players: [&str; 2], hints: bool) -> Option<String> {
        let [mine, theirs] = in_seat_order(players, hints.then(|| final_haul(self))?);
        Some(format!("Final haul: {mine} to {theirs}."))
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

use fastrand::Rng;

use super::small_positions;
use crate::games::{Game, Mode, Nim, Position};
use crate::play::opponent::Opponent;

fn reply(level: Opponent, position: &Position, rng: &mut Rng) -> Position {
    position.after(level.choose(position, rng).unwrap()).unwrap()
}

#[test]
fn nimatron_keeps_every_win_and_when_lost_leaves_the_fewest_winning_replies() {
    let mut rng = Rng::with_seed(3);
    for position in small_positions() {
        let next = reply(Opponent::Perfect, &position, &mut rng);
        assert_eq!(next.mover_wins(), !position.mover_wins(), "{position:?}");
        if !position.mover_wins() {
            let options = position.legal_moves().map(|mv| position.after(mv).unwrap());
            let fewest = options.map(|option| option.count_winning_moves()).min();
            assert_eq!(Some(next.count_winning_moves()), fewest, "{position:?}");
        }
    }
}

#[test]
fn weak_levels_never_miss_a_win_in_one() {
    let mut rng = Rng::with_seed(4);
    for level in [Opponent::Beginner, Opponent::Casual] {
        for size in 2..=127 {
            for (heaps, mode, stones_left) in [
                ([0, size], Mode::Normal, 0),
                ([0, size], Mode::Misere, 1),
                ([1, size], Mode::Misere, 1),
            ] {
                let next = reply(level, &Nim::new(heaps, mode).into(), &mut rng);
                assert_eq!(next.heaps().iter().sum::<u64>(), stones_left, "{heaps:?} {mode:?}");
            }
        }
    }
}

#[test]
fn each_level_errs_more_than_the_one_above() {
    let mut rng = Rng::with_seed(5);
    let [beginner, casual, perfect] = [Opponent::Beginner, Opponent::Casual, Opponent::Perfect]
        .map(|level| {
            let won = small_positions().filter(Game::mover_wins);
            won.filter(|position| reply(level, position, &mut rng).mover_wins()).count()
        });
    assert!(beginner > casual * 5 / 4 && casual > 100 && perfect == 0, "{beginner} {casual}");
}

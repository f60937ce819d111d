//! What every variant must do, through the same code.

use fastrand::Rng;

use super::read;
use crate::games::{Game, Mode, Move, Position, nim_sum};
use crate::play::opponent::Opponent;
use crate::play::presets::{first_for_a_win, preset, random_start};
use crate::play::settings::{Settings, Side};
use crate::play::tally::Scale;
use crate::play::variants::{VARIANTS, explained};

/// Presets, and random starts in each mode.
fn starts(rng: &mut Rng) -> Vec<Position> {
    let mut starts = Vec::new();
    for variant in VARIANTS {
        starts.extend(variant.presets.iter().map(|[_, query]| preset(variant, query)));
        let misere = if variant.no_misere.is_none() { Mode::Misere } else { Mode::Normal };
        for mode in [Mode::Normal, misere].repeat(6) {
            starts.push(random_start(variant, &variant.random, mode, variant.first, rng));
        }
    }
    starts
}

/// The unfinished positions of a random game from each start.
fn positions() -> Vec<Position> {
    let mut rng = Rng::with_seed(20);
    let starts = starts(&mut rng).into_iter();
    let mut next = move |position: &Position| {
        position.after(rng.choice(position.legal_moves().collect::<Vec<_>>())?).ok()
    };
    starts
        .flat_map(|start| std::iter::successors(Some(start), &mut next).collect::<Vec<_>>())
        .filter(|position| !position.is_over())
        .collect()
}

#[test]
fn you_can_win_every_default_and_random_start() {
    let mut rng = Rng::with_seed(21);
    for variant in VARIANTS {
        let settings = read(&format!("variant={}", variant.name)).unwrap();
        assert_eq!(first_for_a_win(&settings.start), settings.first, "{}", variant.name);
        for _ in 0..20 {
            assert_eq!(
                first_for_a_win(&random_start(
                    variant,
                    &variant.random,
                    Mode::Normal,
                    settings.first,
                    &mut rng
                )),
                settings.first
            );
        }
    }
    let nim = VARIANTS[0];
    assert!(!random_start(nim, &nim.random, Mode::Misere, Side::Opponent, &mut rng).mover_wins());
}

#[test]
fn a_game_between_any_levels_is_legal_and_survives_its_link() {
    let mut rng = Rng::with_seed(22);
    for start in starts(&mut rng) {
        let mut settings = Settings::new(start);
        while let Some(mv) = [Opponent::Beginner, Opponent::Casual][settings.at % 2]
            .choose(&settings.position(), &mut rng)
        {
            settings.moves.push(mv);
            settings.at += 1;
        }
        assert!(settings.position().is_over());
        assert_eq!(read(&settings.write().to_query()), Ok(settings));
    }
}

#[test]
fn nimatron_keeps_every_win_and_eats_the_most_candy() {
    let mut rng = Rng::with_seed(23);
    for position in positions() {
        let mv = Opponent::Perfect.choose(&position, &mut rng).unwrap();
        let next = position.after(mv).unwrap();
        assert_eq!(next.mover_wins(), !position.mover_wins(), "{position:?}");
        if let (Position::Candy(before), Position::Candy(after), Move::Take { count, .. }) =
            (&position, &next, mv)
        {
            assert_eq!(count + after.still_to_eat()[1], before.still_to_eat()[0], "{before:?}");
        }
    }
}

#[test]
fn a_nim_sum_is_shown_only_where_it_agrees_with_the_solver() {
    for position in positions() {
        let searched = position.heaps().is_empty() && position.mode() == Mode::Misere;
        let Some(tally) = explained(&position).tally() else {
            assert!(searched);
            continue;
        };
        assert!(
            !searched
                && tally
                    .rows
                    .iter()
                    .all(|row| row.digits.leading_zeros() >= tally.widest.leading_zeros())
        );
        let placing = matches!(&position, Position::Building(game) if game.to_place() > 0);
        if tally.scale != Scale::Fibonacci && position.mode() == Mode::Normal && !placing {
            assert_eq!(
                (tally.sum, tally.sum != 0),
                (nim_sum(&tally.digits()), position.mover_wins()),
                "{position:?}"
            );
        }
        for (row, &size) in
            tally.rows.iter().zip(position.heaps()).filter(|(row, _)| !row.groups.is_empty())
        {
            assert_eq!(
                row.groups.iter().map(|group| group.stones * group.repeat).sum::<u64>(),
                size
            );
        }
    }
}

#[test]
fn show_me_why_previews_legal_moves_and_ends_on_a_winning_one_if_there_is_one() {
    for position in positions() {
        let steps = explained(&position).why();
        assert!(
            steps
                .iter()
                .filter_map(|step| step.spotlight.preview)
                .all(|mv| position.after(mv).is_ok())
        );
        let last = steps.last().unwrap().spotlight.preview;
        assert_eq!(
            last.is_some_and(|mv| position.winning_moves().contains(&mv)),
            position.mover_wins(),
            "{position:?}"
        );
    }
}

#[test]
fn advice_without_binary_gives_no_columns_or_sums() {
    for position in positions().iter().filter(|position| explained(position).tally().is_some()) {
        let reason = explained(position).reason(false);
        assert!(
            !["column", "sum", "zero", "bundle"].iter().any(|word| reason.contains(word)),
            "{reason}"
        );
    }
}

#[test]
fn settings_that_a_variant_cannot_have_are_refused_with_the_reason() {
    for (query, field, words) in [
        ("variant=fibonacci&mode=misere", "mode", "too easy"),
        ("variant=candy&mode=misere", "mode", "no misère play"),
        ("variant=fibonacci&heaps=3,4", "heaps", "one heap, not 2"),
        ("variant=circular&heaps=3", "heaps", "does not apply to Circular Nim"),
        ("variant=circular&ring=x", "ring", "“ring”: “x” is not a number"),
        ("variant=subtraction&max-take=0", "max-take", "1 or more"),
        ("variant=building&stacks=8", "stacks", "1 to 7"),
        ("variant=building&tokens=41", "tokens", "1 to 40"),
        ("variant=graph&edges=ab,cc", "edges", "joins a vertex to itself"),
        ("variant=graph&edges=ab,ba", "edges", "given twice"),
    ] {
        let refusal = read(query).unwrap_err();
        assert!(refusal.field == field && refusal.error.to_string().contains(words), "{refusal:?}");
    }
}

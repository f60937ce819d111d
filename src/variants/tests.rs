//! What every variant must do, through the same code.

use fastrand::Rng;

use super::{Scale, VARIANTS, explained, read_start, why, write_start};
use crate::games::{Game, Limits, Mode, Nim, Position, nim_sum};
use crate::text::Fields;

/// Every unfinished game of three heaps of up to 7, in both modes.
pub fn small_positions() -> impl Iterator<Item = Position> {
    let with_mode = |mode| (0..512).map(move |n| Nim::new([n >> 6, n >> 3 & 7, n & 7], mode));
    let games = with_mode(Mode::Normal).chain(with_mode(Mode::Misere));
    games.filter(|game| !game.is_over()).map(Position::from)
}

/// Presets and random starts, in each mode.
pub fn starts(rng: &mut Rng) -> Vec<Position> {
    let mut starts = Vec::new();
    for variant in VARIANTS {
        for mode in [Mode::Normal, Mode::Misere] {
            starts.extend((variant.presets)(mode).into_iter().map(|preset| preset.start));
            starts.extend((0..6).map(|_| (variant.random)(mode, rng)));
        }
    }
    starts
}

/// The unfinished positions of a random game from each start.
pub fn positions() -> Vec<Position> {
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
fn every_start_reads_back_as_written() {
    for start in starts(&mut Rng::with_seed(19)) {
        assert_eq!(read_start(&write_start(&start), Limits::NONE), Ok(start));
    }
}

#[test]
fn the_picks_of_every_move_add_up_to_that_move() {
    for position in positions() {
        let game = explained(&position);
        assert!(game.legal_moves().all(|mv| game.picked_move(&game.targets_of(mv)) == Some(mv)));
    }
}

#[test]
fn a_nim_sum_is_shown_only_where_it_agrees_with_the_solver() {
    for position in positions() {
        let searched = match position {
            Position::Circular(_) | Position::Graph(_) | Position::SubtractionSet(_) => {
                position.mode() == Mode::Misere
            }
            _ => matches!(position, Position::Wythoff(_)),
        };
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
                (tally.sum != 0, tally.total != 0),
                (position.mover_wins(), position.mover_wins()),
                "{position}"
            );
            assert!(tally.scale.group() > 2 || tally.sum == nim_sum(&tally.digits()), "{position}");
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
        let steps = why(&position);
        assert!(steps.iter().all(|step| step.text.to_string().starts_with('*')));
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
        let reason = explained(position).reason_without_columns().to_string();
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
        ("variant=subtraction&max-take=2&takes=1,3", "takes", "not both"),
        ("variant=subtraction&takes=1,x", "takes", "not a list of takes"),
        ("variant=subtraction&takes=0,2", "takes", "use 1 to 10000"),
        ("variant=subtraction&takes=1,3&heaps=4,5&mode=misere", "heaps", "one heap only"),
        ("variant=wythoff&heaps=1,2,3", "heaps", "two heaps, not 3"),
        ("variant=moore&max-heaps=4", "max-heaps", "use 2 to 3"),
        ("variant=building&stacks=8", "stacks", "1 to 7"),
        ("variant=building&tokens=41", "tokens", "1 to 40"),
        ("variant=graph&edges=ab,cc", "edges", "joins a vertex to itself"),
        ("variant=graph&edges=ab,ba", "edges", "given twice"),
    ] {
        let refusal = read_start(&Fields::decode(query), Limits::NONE).unwrap_err();
        let message = refusal.problem.message.to_string();
        assert!(refusal.field == field && message.contains(words), "{message}");
    }
}

#[test]
fn show_me_why_works_through_3_4_5() {
    let steps = why(&VARIANTS[0].default_start());
    let facts = [
        "5 is 4 + 1",
        "5 is 101",
        "One 2 is left",
        "2s column",
        "Only A",
        "A goes from 3 to 1",
        "take 2 from A",
    ];
    assert_eq!(steps.len(), facts.len());
    for (step, fact) in steps.iter().zip(facts) {
        assert!(step.text.to_string().contains(fact), "{}", step.text);
    }
}

#[test]
fn the_rule_changes_exactly_in_misere_endings() {
    for position in small_positions() {
        let big_heaps = position.heaps().iter().filter(|&&size| size > 1).count();
        let ending = position.mode() == Mode::Misere && big_heaps <= 1;
        assert_eq!(explained(&position).reason().to_string().contains("rule has changed"), ending);
        assert_eq!(
            why(&position)
                .iter()
                .any(|step| step.text.to_string().starts_with("*The rule has changed")),
            ending
        );
    }
}
